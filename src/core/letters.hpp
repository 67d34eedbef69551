// What unicode.cpp and text_encoding.cpp need of the platform's tables of letters.
#pragma once

#include <string>
#include <string_view>

namespace vedette {

// Unicode's NFKC_Casefold, with plain marks. Text that is not UTF-8 is given back as it is.
std::string fold_letters(std::string_view text, bool without_accents);
bool is_letter_or_digit(char32_t letter);
// Whether it is of Unicode's category Zs.
bool is_space_separator(char32_t letter);
// `encoding` is iconv's name. Gives as much as is sound, and says whether that was all.
bool convert_to_utf8(std::string bytes, const std::string& encoding, std::string& text);

}  // namespace vedette
