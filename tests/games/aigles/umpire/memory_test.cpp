// The umpire uses what it has been told, and asks for what only the table can tell.
#include "games/aigles/umpire/fixture.hpp"

namespace vedette {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

class UmpireMemory : public UmpireTest {
 protected:
  static int modifier_in(const Json& event, int blow, std::string_view cause) {
    for (const Json& modifier : event["workings"][blow]["modifiers"]) {
      if (modifier["cause"] == cause) return modifier["value"];
    }
    return 0;
  }
  static std::vector<std::string> listed(const Json& list, const char* field) {
    std::vector<std::string> values;
    for (const Json& one : list) values.push_back(one[field]);
    return values;
  }
  Json foresee(const std::string& entry) const {
    return match->answer(0, {{"cmd", "preview"}, {"action", entry}})["faces"][0];
  }
  std::vector<std::string> warnings(const std::string& entry) const {
    return listed(foresee(entry)["remarks"], "code");
  }
};

TEST_F(UmpireMemory, AStrengthCorrectedBeforeAnyActionIsTheFullStrength) {
  enter("set u4 figures=12");
  EXPECT_EQ(unit("u4")["full_figures"], 12);
  EXPECT_EQ(view()["armies"][1]["men_gone"], 0);
  EXPECT_EQ(modifier_in(enter("morale u4"), 0, "losses"), 0);
  enter("set u1 men=300 full-men=396");
  EXPECT_EQ(unit("u1")["full_men"], 396);
  enter("fire u1 u3 range=75 lost=0");
  enter("set u3 figures=10");
  EXPECT_EQ(unit("u3")["full_figures"], 12);
  go_to("markers");
  enter("enlist side=blue name=Late figures=21");
  enter("set u6 men=396");
  EXPECT_EQ(unit("u6")["full_figures"], 12);
  enter("set u2 figures=5");
  EXPECT_EQ(unit("u2")["full_figures"], 6);
}

TEST_F(UmpireMemory, AnEffectiveChargeThatCaughtAUnitIsEffectiveInTheMelee) {
  enter("form u4 formation=line");
  enter("charge u2 u4");
  EXPECT_EQ(unit("u2")["charges"], Json({{"u4", "plain"}}));
  enter("caught u4 cavalry effective");
  go_to("melee");
  EXPECT_EQ(unit("u2")["charges"], Json({{"u4", "effective"}}));
  EXPECT_EQ(modifier_in(foresee("melee u2 u4"), 0, "effective-charge"), 6);
  EXPECT_EQ(modifier_in(foresee("melee u2 u4 charge=none"), 0, "effective-charge"), 0);
  EXPECT_THAT(foresee("melee u2 u4")["questions"], IsEmpty());
}

TEST_F(UmpireMemory, TheMeleeAsksWhetherAChangeWasOverInTime) {
  enter("upset u4 cohesion=unformed");
  enter("form u4 formation=line");
  enter("charge u2 u4");
  go_to("melee");
  EXPECT_EQ(unit("u4")["may_be_caught"], true);
  EXPECT_THAT(listed(foresee("melee u2 u4")["questions"], "code"), ElementsAre("caught"));
  EXPECT_THAT(warnings("melee u2 u4"), ElementsAre("was-changing"));
  EXPECT_EQ(modifier_in(foresee("melee u2 u4 caught=no"), 1, "unformed"), 0);
  EXPECT_EQ(modifier_in(foresee("melee u2 u4 caught=yes"), 1, "unformed"), -3);
  EXPECT_EQ(modifier_in(foresee("melee u2 u4 caught=yes charge=effective"), 1, "disordered"), -5);
  EXPECT_EQ(enter("caught u4 cavalry")["units"]["u4"]["cohesion"], "unformed");
  go_to("markers");
  EXPECT_EQ(unit("u4")["may_be_caught"], false);
}

TEST_F(UmpireMemory, AUnitCaughtRestoringOrderIsStillDisordered) {
  enter("upset u3 cohesion=disordered");
  enter("form u3");
  go_to("markers");
  go_to("melee");
  EXPECT_EQ(modifier_in(enter("melee u1 u3 caught=yes"), 1, "disordered"), -5);
}

TEST_F(UmpireMemory, InfantryThatJoinsCavalryIsJudged) {
  enter("set u1 figures=24");
  const Json asked = foresee("melee u2 u4 charge=effective; u1 u4");
  ASSERT_THAT(listed(asked["questions"], "code"), ElementsAre("enter-melee"));
  EXPECT_EQ(asked["questions"][0]["riders"], 4);
  EXPECT_EQ(modifier_in(asked, 1, "disordered"), -5);
  EXPECT_EQ(modifier_in(asked, 1, "moved"), -1);
  EXPECT_THAT(listed(foresee("melee u2 u4; u1 u4")["remarks"], "rule"), ElementsAre("A9.1"));
  EXPECT_THAT(listed(foresee("melee u2 u4; u1 u4 sides=opposite")["remarks"], "rule"), ElementsAre("A9.3"));
  EXPECT_THAT(listed(foresee("melee u2 u4; u1 u4 riders=7")["remarks"], "rule"), ElementsAre("A9.4"));
  EXPECT_THAT(listed(foresee("melee u2 u3; u1 u3 riders=3 gap=90")["remarks"], "rule"), ElementsAre("A9.5"));
  EXPECT_THAT(foresee("melee u2 u4")["questions"], IsEmpty());
}

TEST_F(UmpireMemory, NoFigureStrikesTwice) {
  const Json round = enter("melee u3 u2; u4 u2");
  EXPECT_EQ(round["workings"][2]["figures"].get<int>() + round["workings"][3]["figures"].get<int>(), 6);
}

TEST_F(UmpireMemory, ItKnowsWhoAttackedAndLetsAWinnerStay) {
  enter("melee u1 u3 flank cover=light lost=1; u3 u1 lost=0");
  EXPECT_EQ(unit("u1")["melee"][0]["flank"], true);
  EXPECT_EQ(unit("u3")["in_cover"], true);
  go_to("markers");
  enter("melee u3 u1 lost=0; u1 u3 lost=1");
  go_to("markers");
  EXPECT_THAT(warnings("melee u3 u1 lost=0; u1 u3 lost=1"), IsEmpty());
  EXPECT_THAT(listed(enter("melee u3 u1 lost=1; u1 u3 lost=0")["remarks"], "unit"), ElementsAre("u1"));
  go_to("markers");
  EXPECT_THAT(warnings("charge u1 u3"), ElementsAre("compelled"));
}

TEST_F(UmpireMemory, AChargeThatTheRulesForbidGetsAWarning) {
  EXPECT_THAT(warnings("charge u1 u3"), IsEmpty());
  const std::vector<std::pair<std::string, std::string>> cases{{"set u1 nerve=rout", "compelled"},
                                                               {"set u1 nerve=retreat", "compelled"},
                                                               {"set u1 nerve=halt", "halted"},
                                                               {"set u1 cohesion=disordered", "cannot-charge"},
                                                               {"set u1 formation=square", "cannot-charge"},
                                                               {"set u1 order=support", "against-order"},
                                                               {"form u1 formation=column", "changing"},
                                                               {"melee u1 u4", "in-melee"},
                                                               {"charge u1 u4", "has-marker"}};
  for (const auto& [entry, code] : cases) {
    enter(entry);
    EXPECT_THAT(warnings("charge u1 u3"), ElementsAre(code)) << entry;
    EXPECT_EQ(foresee("charge u1 u3")["overruled"], true);
    enter("strike");
  }
  enter("set u1 nerve=rout fatigue=1");
  EXPECT_THAT(warnings("form u1 formation=column"), Contains("compelled"));
  EXPECT_THAT(warnings("rest u1"), Contains("compelled"));
}

TEST_F(UmpireMemory, ALimberedBatteryIsToldWhyItCannotFire) {
  enter("set u5 formation=limbered");
  EXPECT_THAT(refusal("fire u5 u1 range=100"), testing::HasSubstr("Battery has no fire until it unlimbers"));
}

}  // namespace
}  // namespace vedette
