#include "core/letters.hpp"

#include <fmt/format.h>
#include <iconv.h>
#include <utf8proc.h>

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <stdexcept>

#include "core/unicode.hpp"

namespace vedette {
namespace {

std::string mapped_by(std::string_view text, int options) {
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                             &mapped, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
  return size < 0 ? std::string(text) : std::string(reinterpret_cast<const char*>(mapped), size);
}

}  // namespace

char32_t take_letter(std::string_view& rest) {
  utf8proc_int32_t point = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest), &point);
  rest.remove_prefix(size > 0 ? size : 1);
  return size > 0 ? static_cast<char32_t>(point) : U'\ufffd';
}

std::string with_plain_marks(std::string_view text) { return mapped_by(text, UTF8PROC_LUMP); }

std::string fold_letters(std::string_view text, bool without_accents) {
  constexpr int kFold = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP;
  return mapped_by(text, without_accents ? kFold | UTF8PROC_STRIPMARK : kFold);
}

bool is_letter_or_digit(char32_t letter) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(letter));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

bool is_space_separator(char32_t letter) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(letter)) == UTF8PROC_CATEGORY_ZS;
}

bool convert_to_utf8(std::string bytes, const std::string& encoding, std::string& text) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw std::runtime_error(fmt::format("this machine's iconv cannot read {}", encoding));
  }
  text.resize(bytes.size() * (encoding == "UTF-8" ? 1 : 3));
  char* from = bytes.data();
  char* to = text.data();
  std::size_t from_left = bytes.size();
  std::size_t to_left = text.size();
  iconv(converter, &from, &from_left, &to, &to_left);
  // Some converters hold the last letter back, in case an accent follows.
  iconv(converter, nullptr, nullptr, &to, &to_left);
  iconv_close(converter);
  text.resize(text.size() - to_left);
  return from_left == 0;
}

}  // namespace vedette
