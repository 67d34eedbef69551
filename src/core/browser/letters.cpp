#include "core/letters.hpp"

#include <algorithm>
#include <cctype>
#include <clocale>
#include <cuchar>

#include "core/browser/script.hpp"
#include "core/unicode.hpp"

namespace vedette {
namespace {

bool is_of_class(const char* function, char32_t letter) {
  return call_script(function, {std::to_string(static_cast<unsigned>(letter))}).has_value();
}

}  // namespace

char32_t take_letter(std::string_view& rest) {
  [[maybe_unused]] static const char* const locale = std::setlocale(LC_CTYPE, "C.UTF-8");
  char32_t letter = 0;
  std::mbstate_t state{};
  const auto size = static_cast<int>(std::mbrtoc32(&letter, rest.data(), rest.size(), &state));
  rest.remove_prefix(std::max(size, 1));
  return size >= 0 ? letter : U'\ufffd';
}

std::string with_plain_marks(std::string_view text) {
  return call_script("withPlainMarks", {text}).value_or(std::string(text));
}

std::string fold_letters(std::string_view text, bool without_accents) {
  return call_script(without_accents ? "foldWithoutAccents" : "fold", {text}).value_or(std::string(text));
}

bool is_letter_or_digit(char32_t letter) {
  return letter < 0x80 ? std::isalnum(static_cast<int>(letter)) != 0 : is_of_class("letterOrDigit", letter);
}

bool is_space_separator(char32_t letter) {
  return letter < 0x80 ? letter == ' ' : is_of_class("spaceSeparator", letter);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the native one needs a copy.
bool convert_to_utf8(std::string bytes, const std::string& encoding, std::string& text) {
  text = call_script("decode", {bytes, encoding}).value();
  const bool whole = !text.ends_with('\0');
  if (!whole) text.pop_back();
  return whole;
}

}  // namespace vedette
