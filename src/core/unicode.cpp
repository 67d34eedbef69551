#include "core/unicode.hpp"

#include <algorithm>

#include "core/letters.hpp"
#include "core/text.hpp"

namespace vedette {
namespace {

std::string fold_with(std::string_view text, bool without_accents) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return lower_case(text);
  return fold_letters(text, without_accents);
}

// Putting a run of accents in order takes quadratic time, so a long text is folded piece by piece.
std::string fold_pieces(std::string_view text, bool without_accents) {
  constexpr std::size_t kPieceBytes = 256;
  std::string whole;
  while (!text.empty()) {
    const std::string_view piece = first_letters(text, kPieceBytes);
    whole += fold_with(piece, without_accents);
    text.remove_prefix(std::max<std::size_t>(piece.size(), 1));
  }
  return whole;
}

bool is_space(char32_t letter) {
  return std::u32string_view(U"\t\n\u200b\ufeff").find(letter) != std::u32string_view::npos ||
         is_space_separator(letter);
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  std::size_t size = 0;
  for (std::string_view rest = text; !rest.empty();) {
    if (!is_space(take_letter(rest))) size = text.size() - rest.size();
    if (size == 0) text = rest;
  }
  return text.substr(0, size);
}

std::string folded(std::string_view text) {
  const std::string lower = fold_pieces(text, false);
  std::string joined;
  for (const std::string_view word : split_words(lower)) joined.append(joined.empty() ? "" : " ").append(word);
  return joined;
}

std::string plain_words(std::string_view text, char joint) {
  const std::string plain = fold_pieces(text, true);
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
