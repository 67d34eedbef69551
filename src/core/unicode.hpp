// Comparing people's words in any script. Text that is not UTF-8 is taken as it is.
#pragma once

#include <string>
#include <string_view>

namespace vedette {

// Takes the first letter off `rest`, which must not be empty. A byte that is no part of one gives U+FFFD.
char32_t take_letter(std::string_view& rest);
// Without blanks at either end, the no-break and zero-width ones too.
std::string_view trimmed(std::string_view text);
// With every kind of space, dash and apostrophe as the plain one.
std::string with_plain_marks(std::string_view text);
// The same for every way to type one name: any letter case, accents joined or apart, any blanks or apostrophes.
std::string folded(std::string_view text);
// Its runs of letters and digits, in small letters and without accents, with `joint` between them.
std::string plain_words(std::string_view text, char joint);

}  // namespace vedette
