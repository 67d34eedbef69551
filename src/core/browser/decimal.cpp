#include "core/decimal.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>

namespace vedette {

// Emscripten has no from_chars for a double. strtod would also take blanks, a plus sign, hexadecimal and `inf`.
std::optional<double> parse_decimal(std::string_view text) {
  if (text.empty() || text[0] == '+' || text.find_first_not_of("0123456789+-.eE") != text.npos) return std::nullopt;
  const std::string ended(text);
  char* end = nullptr;
  errno = 0;
  const double value = std::strtod(ended.c_str(), &end);
  if (errno != 0 || *end != '\0') return std::nullopt;
  return value;
}

}  // namespace vedette
