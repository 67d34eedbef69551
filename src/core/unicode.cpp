#include "core/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "core/text.hpp"

namespace vedette {
namespace {

std::string mapped_by(std::string_view text, int options) {
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                             &mapped, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
  return size < 0 ? std::string(text) : std::string(reinterpret_cast<const char*>(mapped), size);
}

std::string fold_with(std::string_view text, int more_options) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return lower_case(text);
  return mapped_by(
      text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP | more_options);
}

// Putting a run of accents in order takes quadratic time, so a long text is folded piece by piece.
std::string fold_pieces(std::string_view text, int more_options) {
  constexpr std::size_t kPieceBytes = 256;
  std::string whole;
  while (!text.empty()) {
    const std::string_view piece = first_letters(text, kPieceBytes);
    whole += fold_with(piece, more_options);
    text.remove_prefix(std::max<std::size_t>(piece.size(), 1));
  }
  return whole;
}

bool is_letter_or_digit(char32_t letter) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(letter));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

bool is_space(char32_t letter) {
  return std::u32string_view(U"\t\n\u200b\ufeff").find(letter) != std::u32string_view::npos ||
         utf8proc_category(static_cast<utf8proc_int32_t>(letter)) == UTF8PROC_CATEGORY_ZS;
}

}  // namespace

char32_t take_letter(std::string_view& rest) {
  utf8proc_int32_t point = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest), &point);
  rest.remove_prefix(size > 0 ? size : 1);
  return size > 0 ? static_cast<char32_t>(point) : U'\ufffd';
}

std::string_view trimmed(std::string_view text) {
  std::size_t size = 0;
  for (std::string_view rest = text; !rest.empty();) {
    if (!is_space(take_letter(rest))) size = text.size() - rest.size();
    if (size == 0) text = rest;
  }
  return text.substr(0, size);
}

std::string with_plain_marks(std::string_view text) { return mapped_by(text, UTF8PROC_LUMP); }

std::string folded(std::string_view text) {
  const std::string lower = fold_pieces(text, 0);
  std::string joined;
  for (const std::string_view word : split_words(lower)) joined.append(joined.empty() ? "" : " ").append(word);
  return joined;
}

std::string plain_words(std::string_view text, char joint) {
  const std::string plain = fold_pieces(text, UTF8PROC_STRIPMARK);
  std::string joined;
  bool apart = false;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::string_view before = rest;
    const bool in_word = is_letter_or_digit(take_letter(rest));
    if (in_word && apart && !joined.empty()) joined += joint;
    if (in_word) joined += before.substr(0, before.size() - rest.size());
    apart = !in_word;
  }
  return joined;
}

}  // namespace vedette
