#include "core/reader.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

using testing::HasSubstr;

template <class Read>
std::string problems_of(std::string_view text, Read read) {
  Problems problems("f.toml");
  const Node node = parse_document(normalise_text(text), problems);
  if (!problems.has_errors()) {
    TomlTable root(&node, {}, problems);
    read(root);
  }
  return problems.report();
}

void read_morale(TomlTable& root) { root["morale"].integer(1, 9, 5); }

TEST(Reader, SuggestsTheKeyThatWasMeant) {
  EXPECT_EQ(problems_of("\nmoral = 4\n", read_morale), "f.toml:2:1: unknown key `moral` (did you mean `morale`?)\n");
}

TEST(Reader, NamesThePlaceAndRangeOfABadNumber) {
  EXPECT_EQ(problems_of("morale = 40", read_morale), "f.toml:1:10: `morale` must be a whole number from 1 to 9\n");
}

TEST(Reader, ExplainsCurlyQuotesOutsideStringsOnly) {
  EXPECT_THAT(problems_of("a = 1\nname = “x”\n", read_morale), HasSubstr("f.toml:2:8: this is a curly quote"));
  EXPECT_EQ(problems_of("name = \"l’Adige\" # “so”", [](TomlTable& root) { root["name"].string(); }), "");
}

TEST(Reader, RefusesAKeyDeepEnoughToOverflowTheParser) {
  std::string key = "a";
  for (int part = 0; part < 50'000; ++part) key += ".\"a\"";
  EXPECT_THAT(problems_of(key + " = 1", read_morale), HasSubstr("at most 32 dotted parts"));
}

}  // namespace
}  // namespace vedette
