#include "core/browser/script.hpp"

#include <vector>

// In web/engine/imports.js. The call gives the size of its result, or -1.
extern "C" int vedette_call_script(const char* function, const char* const* bounds, std::size_t arguments);
extern "C" void vedette_take_result(char* room);

namespace vedette {

std::optional<std::string> call_script(const char* function, std::initializer_list<std::string_view> arguments) {
  std::vector<const char*> bounds;
  for (const std::string_view bytes : arguments)
    bounds.insert(bounds.end(), {bytes.data(), bytes.data() + bytes.size()});
  const int size = vedette_call_script(function, bounds.data(), arguments.size());
  if (size < 0) return std::nullopt;
  std::string result(size, '\0');
  vedette_take_result(result.data());
  return result;
}

}  // namespace vedette
