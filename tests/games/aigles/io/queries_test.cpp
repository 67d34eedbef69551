// What a client is told, and why it is refused.
#include "games/aigles/battle.hpp"
#include "games/aigles/io/rulings.hpp"

namespace vedette::aigles {
namespace {

using testing::Contains;
using testing::ElementsAre;

Json preview(const Battle& battle, const std::string& action, Side side = 0) {
  return battle.ask({{"cmd", "preview"}, {"action", action}}, side);
}

std::string brigade() {
  return "[[brigade]]\nid = 'bb'\nside = 'blue'\norder = 'retire'\n" +
         unit("b1", "infantry 12 line", 940, 1500, 0, "brigade = 'bb'") +
         unit("b2", "infantry 12 line", 1060, 1500, 0, "brigade = 'bb'");
}

TEST(Preview, EndsWhereTheUnitReallyEnds) {
  Battle battle(brigade() + area("marsh", 800, 1400, 1200, 1470));
  const Json seen = preview(battle, "advance b1 800 1200");
  battle.period("advance b1 800 1200");
  for (const char* field : {"x", "y", "facing"}) EXPECT_EQ(seen["units"]["b1"]["end"][field], battle["b1"][field]);
  EXPECT_EQ(seen["units"]["b1"]["path"].size(), 9);
  EXPECT_EQ(seen["units"]["b1"]["arrives"], false);
  EXPECT_THAT(warning_codes(seen, "b1"), ElementsAre("ground"));
}

TEST(Preview, ShowsWhereAChargeBecomesEffectiveAndWhoWouldBeCaught) {
  const Battle battle(unit("r", "infantry 18 line", 1000, 1000, 180) +
                      unit("b", "light-cavalry 6 line", 1000, 1200, 0));
  const Json charge = preview(battle, "charge b r")["units"]["b"];
  EXPECT_EQ(charge["charge"]["effective_from"], Json::array({1000, 1053}));
  EXPECT_EQ(charge["contact"]["impetus"], "effective");
  const Json column = preview(battle, "form r column", 1)["units"]["r"];
  EXPECT_EQ(column["warnings"][0]["rule"], "A8.2");
  EXPECT_EQ(column["change"]["pose"]["width"], 60);
  EXPECT_THAT(warning_codes(preview(battle, "form r square", 1), "r"), ElementsAre());
}

TEST(Preview, WarnsOfFriendsAndOfALateSquare) {
  const Battle friends(unit("b", "infantry 12 column", 1000, 1060, 0) + unit("b2", "infantry 12 line", 1000, 1000, 0));
  EXPECT_THAT(warning_codes(preview(friends, "advance b 1000 900"), "b"), ElementsAre("blocked-friend"));
  EXPECT_THAT(warning_codes(preview(friends, "advance b 1000 900 through"), "b"), ElementsAre("pass-through"));

  Battle charged(unit("r", "infantry 18 line", 1000, 1000, 180) + unit("b", "light-cavalry 6 line", 1000, 1250, 0));
  charged.seal("charge b r");
  EXPECT_THAT(warning_codes(preview(charged, "form r square", 1), "r"), Contains("caught"));
}

TEST(Preview, ListsWhatItCouldFireAt) {
  const Battle battle(unit("r", "infantry 18 column", 1000, 1000, 180) + unit("b", "infantry 12 line", 1000, 1090, 0));
  EXPECT_EQ(preview(battle, "")["units"]["b"]["shots"][0]["expected"], 34.5);
}

TEST(Group, KeepsItsLayoutAndRepeats) {
  Battle battle(brigade());
  const Json moved = battle.ask({{"cmd", "group"}, {"brigade", "bb"}, {"x", 1010}, {"y", 1440}});
  EXPECT_EQ(moved["action"], "advance b1 950 1440 0; advance b2 1070 1440 0");
  battle.period(moved["action"]);
  EXPECT_EQ(battle.ask({{"cmd", "repeat"}})["action"], "advance b1 960 1380 0; advance b2 1080 1380 0");
  EXPECT_EQ(battle.ask({{"cmd", "group"}, {"units", {"b1", "b2"}}, {"x", 1010}, {"y", 1600}})["actions"][0],
            "fall-back b1 950 1600 0");
  EXPECT_EQ(battle.ask({{"cmd", "group"}, {"brigade", "bb"}, {"x", 1300}, {"y", 1200}, {"facing", 90}})["action"],
            "advance b1 1300 1140 90; advance b2 1300 1260 90");
}

TEST(Actions, AreRefusedWholeWithTheirCode) {
  const Battle battle(brigade() + unit("bg", "foot-artillery 8 unlimbered", 500, 1500, 0) +
                      unit("bc", "light-cavalry 6 line", 1500, 1500, 0) + unit("r", "infantry 12 line", 1500, 1700, 0));
  const std::vector<std::pair<std::string, std::string>> cases{{"", "syntax"},
                                                               {"advance b1 3", "syntax"},
                                                               {"done; hold b1", "syntax"},
                                                               {"advance b1 1.5 2", "syntax"},
                                                               {"hold b{}", "unknown-id"},
                                                               {"hold b1; hold r", "not-yours"},
                                                               {"advance b1 99999999 0", "off-table"},
                                                               {"advance bg 500 1400", "unlimbered"},
                                                               {"advance b1 940 1500", "not-forward"},
                                                               {"fall-back b1 940 1400", "not-backward"},
                                                               {"turn b1 360", "no-turn"},
                                                               {"forced-march b1 940 900", "not-march-column"},
                                                               {"form bc square", "bad-formation"},
                                                               {"form b1 line", "already-formed"},
                                                               {"charge bg r", "cannot-charge"},
                                                               {"charge bc b1", "bad-target"},
                                                               {"charge bc rz", "out-of-reach"},
                                                               {"charge bc r", "out-of-arc"},
                                                               {"hold bc r", "cannot-fire"},
                                                               {"evade bc", "not-charged"},
                                                               {"preset bc square", "bad-preset"},
                                                               {"cancel bb", "no-message"},
                                                               {"HOLD b1 ;  Form B2 Square; clear b1;", ""}};
  for (const auto& [action, code] : cases) EXPECT_EQ(battle.refusal(action), code) << action;
  EXPECT_EQ(battle["bg"]["refused"]["advance"]["code"], "unlimbered");
  EXPECT_EQ(battle["bg"]["kinds"], Json::array({"hold", "rest", "form", "turn"}));
}

TEST(Rulings, NameTheirRuleOrTheFieldAtFault) {
  const Json answer = ruling(
      {{"question", "pass-through"}, {"mover_figures", 6}, {"crossed_figures", 24}, {"crossed_status", "militia"}});
  EXPECT_EQ(answer["rule"], "A7.3");
  EXPECT_THAT([] { ruling({{"question", "form-time"}, {"from", "lien"}, {"to", "square"}}); },
              testing::ThrowsMessage<BadInput>(testing::HasSubstr("`from` must be line")));
}

}  // namespace
}  // namespace vedette::aigles
