#include <gmock/gmock.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/text_encoding.hpp"
#include "core/unicode.hpp"

namespace vedette {
namespace {

using namespace std::string_view_literals;

std::string refusal_of(std::string_view bytes, const std::string& encoding = "utf-8") {
  try {
    return "read as " + decode_text(bytes, {encoding});
  } catch (const ProblemError& error) {
    return line_of(error.problem().code, error.problem());
  }
}

TEST(Decoding, ReadsTheEncodingThatIsNamed) {
  EXPECT_EQ(decode_text("x\xc3\xa0\r"), "xà\n");
  EXPECT_EQ(decode_text("\xef\xbb\xbfx\xc3\xa0\r\n"), "xà\n");
  EXPECT_EQ(decode_text("\xff\xfex\0\xe0\0"sv, {"UTF-16"}), "xà");
  EXPECT_EQ(decode_text("\xfe\xff\0x\0\xe0"sv, {"utf16"}), "xà");
  EXPECT_EQ(decode_text("\xff\xfex\0\xe0\0"sv, {"utf-16le"}), "xà");
  EXPECT_EQ(decode_text("\0x\0\xe0"sv, {"utf_16_be"}), "xà");
  EXPECT_EQ(decode_text("\x8e\xb3", {"Windows-1250"}), "Žł");
  EXPECT_EQ(decode_text("\x8e\xb3", {"MacRoman"}), "é≥");
  EXPECT_EQ(decode_text("\x92\x80", {"ISO_8859-1:1987"}), "’€");
  EXPECT_EQ(decode_text("a", {"windows-1258"}), "a");
}

TEST(Letters, AreNeverCutInTwo) {
  EXPECT_EQ(count_letters("é€\xff"), 3);
  EXPECT_EQ(first_letters("é€a", 4), "é");
  EXPECT_EQ(first_letters("é€a", 5), "é€");
  EXPECT_EQ(trimmed("\ufeff\u00a0 é\u00a0a\u202f\n"), "é\u00a0a");
  EXPECT_EQ(trimmed(" \u200b"), "");
  EXPECT_EQ(with_plain_marks("−1\u202f200 – l’4²"), "-1 200 - l'4²");
}

TEST(Decoding, NeverGuesses) {
  using testing::StartsWith;
  EXPECT_THAT(refusal_of("a\r\n\xc3\xa0 \xe0"), StartsWith("encoding:2:3: this is not UTF-8 text: save the file as"));
  EXPECT_THAT(refusal_of("a\xc3"), StartsWith("encoding:1:2:"));
  EXPECT_THAT(refusal_of("a\0b\0"sv), StartsWith("encoding:1:2:"));
  EXPECT_THAT(refusal_of("a\0b\0"sv, "latin1"), StartsWith("encoding:1:2:"));
  EXPECT_THAT(refusal_of("\xff\xfex\0"sv), testing::HasSubstr("the mark of utf-16, so name that with --encoding"));
  EXPECT_THAT(refusal_of("\xff\xfex\0"sv, "utf-16be"), StartsWith("encoding:1:1:"));
  EXPECT_THAT(refusal_of("\xef\xbb\xbfx", "cp1252"), testing::HasSubstr("the mark of utf-8"));
  for (const char* name : {"", "utf-8//IGNORE", "auto"})
    EXPECT_THAT(refusal_of("a", name), StartsWith("unknown-encoding"));
}

TEST(Unicode, FoldsEveryWayToTypeAName) {
  EXPECT_EQ(folded(" ЛЕЙБ\u00a0 Гусары "), "лейб гусары");
  EXPECT_EQ(folded("Garde d’E\u0301LITE"), folded("garde d'élite"));
  EXPECT_NE(folded("Müller"), folded("Muller"));
  EXPECT_EQ(plain_words("Force (Réduite) – Straße", '-'), "force-reduite-strasse");
}

TEST(Text, CutsAnExcerptByLettersInAnyScript) {
  EXPECT_EQ(quote("Лейб-гвардии Преображенский полк"), "`Лейб-гвардии Преображенский полк`");
  EXPECT_EQ(excerpt(std::string(41, 'a')), std::string(40, 'a') + "...");
}

}  // namespace
}  // namespace vedette
