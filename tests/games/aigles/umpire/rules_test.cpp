// The umpire's sums, worked by hand from a club's tables so that tuning the built-in ones changes nothing here.
#include "games/aigles/umpire/fixture.hpp"

namespace vedette {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(UmpireTest, SixPhasesMakeAPeriod) {
  for (const char* phase : {"reveal", "movement", "fire", "melee", "morale", "markers"}) {
    EXPECT_EQ(view()["turn"], 1);
    EXPECT_EQ(enter("next")["phase"], phase);
  }
  EXPECT_EQ(view()["turn"], 2);
}

TEST_F(UmpireTest, FireCostsMenAndFiguresAndBringsOnTests) {
  // 12 figures x (6 + 2 for a column + 4) / 4
  EXPECT_EQ(enter("fire u1 u4 range=75 die=4")["workings"][0]["result"], 36);
  EXPECT_EQ(unit("u4")["men"], 558);
  EXPECT_EQ(unit("u4")["figures"], 17);
  EXPECT_THAT(due(), ElementsAre("u4 first-fire heavy-fire"));
}

TEST_F(UmpireTest, FireOfOnePhaseIsSimultaneousAndAddsUp) {
  enter("fire u3 u1 range=150 die=6");
  EXPECT_THAT(due(), IsEmpty());
  enter("fire u4 u1 range=150 die=6");
  EXPECT_THAT(due(), ElementsAre("u1 heavy-fire"));
  EXPECT_EQ(unit("u1")["figures"], 11);
  EXPECT_EQ(enter("fire u1 u3 range=75")["workings"][0]["figures"], 12);
  go_to("fire");
  EXPECT_EQ(enter("fire u1 u3 range=75")["workings"][0]["figures"], 11);
}

TEST_F(UmpireTest, AUnitWipedOutStillFiresInThatPhase) {
  enter("fire u3 u1 range=75 lost=9999");
  EXPECT_EQ(unit("u1")["presence"], "destroyed");
  EXPECT_EQ(enter("fire u1 u3 range=75")["workings"][0]["figures"], 12);
  enter("next");
  EXPECT_THAT(refusal("fire u1 u3 range=75"), HasSubstr("not on the table"));
}

TEST_F(UmpireTest, ClosingFireIsHalvedWhenHurriedAndTheChargerTestsAtOnce) {
  EXPECT_EQ(enter("fire u3 u2 range=0 hurried die=2")["workings"][0]["result"], 12);
  EXPECT_THAT(due(), ElementsAre("u2 closing-fire"));
  EXPECT_EQ(view()["due"][0]["now"], true);
}

TEST_F(UmpireTest, AChargeStoppedByFireFightsNoMeleeAndNeitherItNorARetreatFires) {
  enter("charge u1 u3");
  enter("morale u1 result=steady");
  go_to("movement");
  enter("fire u3 u1 range=0 closing");
  enter("morale u1 result=halt");
  enter("morale u4 result=retreat");
  go_to("fire");
  EXPECT_EQ(unit("u1")["charging"], nullptr);
  for (const char* fire : {"fire u1 u3 range=20", "fire u4 u2 range=20"}) {
    EXPECT_EQ(enter(fire)["remarks"][0]["code"], "too-busy") << fire;
  }
}

TEST_F(UmpireTest, AMeleeTiresBothAndTheLoserTests) {
  const Json melee = enter("melee u2 u3 charge=effective die=3; u3 u2 die=3");
  // 6 riders x (5 + 6 + 3) / 4, against the 9 figures that face them and one more at each end, x (3 + 3) / 4
  EXPECT_EQ(melee["workings"][0]["result"], 21);
  EXPECT_EQ(melee["workings"][1]["figures"], 11);
  EXPECT_EQ(melee["workings"][1]["result"], 16);
  EXPECT_EQ(melee["outcome"], "won");
  EXPECT_EQ(unit("u2")["fatigue"], 1);
  EXPECT_EQ(unit("u3")["cohesion"], "disorganised");
  EXPECT_THAT(due(), ElementsAre("u3 lost-melee"));
  // 4 for regulars, -4 for the melee, -2 for the cavalry
  const Json test = enter("morale u3 die=4")["workings"][0];
  EXPECT_EQ(test["total"], 2);
  EXPECT_EQ(test["result"], "retreat");
  EXPECT_EQ(unit("u3")["cohesion"], "unformed");
  EXPECT_THAT(unit("u2")["melee"], IsEmpty());
}

TEST_F(UmpireTest, RoundsAreCountedAndTheAttackerRetiresAfterThree) {
  for (int round = 1; round <= 3; ++round) {
    go_to("melee");
    const Json melee = enter(round == 1 ? "melee u1 u3 die=2; u3 u1 die=1" : "melee u1 u3 die=1; u3 u1 die=1");
    EXPECT_EQ(melee["workings"][0]["round"], round);
    EXPECT_EQ(melee["outcome"], "tie");
    EXPECT_EQ(melee["remarks"].size(), round == 3 ? 1U : 0U);
  }
  go_to("markers");
  EXPECT_THAT(unit("u1")["melee"], IsEmpty());
}

TEST_F(UmpireTest, SeveralUnitsShareAMeleeAndLosingGunnersAreGone) {
  EXPECT_EQ(enter("melee u1 u5 lost=50; u2 u5 flank")["workings"].size(), 4U);
  EXPECT_EQ(unit("u5")["presence"], "destroyed");
  EXPECT_EQ(view()["score"]["blue"], 2);
}

TEST_F(UmpireTest, AChangeRunsOnOverTheEndOfAPeriod) {
  enter("set u1 formation=march-column cohesion=unformed");
  EXPECT_EQ(enter("form u1 formation=line")["periods"], 1.5);
  go_to("fire");
  EXPECT_EQ(unit("u1")["changing"]["left"], 0.5);
  go_to("fire");
  EXPECT_EQ(unit("u1")["formation"], "line");
  EXPECT_EQ(unit("u1")["cohesion"], "formed");
  EXPECT_EQ(enter("fire u1 u3 range=75")["remarks"][0]["code"], "too-busy");
}

TEST_F(UmpireTest, ASquareCaughtFormingIsNoShelter) {
  enter("form u3 formation=square");
  EXPECT_EQ(enter("caught u3 cavalry effective")["rule"], "A8.2");
  EXPECT_EQ(unit("u3")["cohesion"], "disordered");
  EXPECT_EQ(enter("melee u2 u3")["workings"][0]["percent"], 100);
  enter("set u4 formation=square");
  EXPECT_EQ(enter("melee u2 u4")["workings"][0]["percent"], 25);
}

TEST_F(UmpireTest, NoCauseImprovesCohesion) {
  enter("upset u1 cohesion=disordered; u2 cohesion=unformed");
  enter("upset u1 cohesion=disorganised");
  EXPECT_EQ(unit("u1")["cohesion"], "disordered");
  EXPECT_EQ(unit("u2")["cohesion"], "unformed");
}

TEST_F(UmpireTest, ARoutAlarmsFriendsAndIsRalliedFromTheNextPeriod) {
  enter("charge u2 u3");
  EXPECT_THAT(due(), ElementsAre("u2 charging", "u3 charged"));
  EXPECT_EQ(unit("u2")["charging"], "u3");
  enter("waive u2");
  enter("morale u3 result=rout");
  go_to("morale");
  EXPECT_THAT(due(), ElementsAre("u4 sight", "u5 sight"));
  EXPECT_THAT(enter("morale u5 die=6")["workings"][0]["causes"], ElementsAre("friend-routed"));
  go_to("morale");
  EXPECT_THAT(due(), ElementsAre("u3 rally"));
  enter("morale u3 die=6");
  EXPECT_EQ(unit("u3")["nerve"], "steady");
  EXPECT_EQ(unit("u3")["cohesion"], "disordered");
}

TEST_F(UmpireTest, AnOrderIsTriedEachPeriodUntilItArrives) {
  enter("send u1 order=retire command=2");
  // 3 + 2, less 1 for 150 paces beyond his 50
  EXPECT_EQ(enter("transmit u1 distance=200 die=3")["workings"][0]["result"], "no");
  EXPECT_THAT(due(), IsEmpty());
  go_to("markers");
  EXPECT_THAT(due(), Contains("u1 transmit"));
  enter("transmit u1 distance=199 die=3");
  EXPECT_EQ(unit("u1")["order"], "retire");
}

TEST_F(UmpireTest, APreviewGivesEachFaceAndChangesNothing) {
  const std::string hash = match->state_hash();
  const Json faces = match->answer(0, {{"cmd", "preview"}, {"action", "fire u1 u3 range=75"}})["faces"];
  ASSERT_EQ(faces.size(), 6U);
  EXPECT_EQ(faces[0]["workings"][0]["result"], 21);
  EXPECT_EQ(faces[5]["workings"][0]["result"], 36);
  EXPECT_EQ(match->state_hash(), hash);
}

TEST_F(UmpireTest, RulingsUseTheClubsTables) {
  const Json answer =
      match->answer(0, {{"cmd", "rule"}, {"question", "form-time"}, {"from", "line"}, {"to", "column"}});
  EXPECT_EQ(answer["periods"], 0.75);
  EXPECT_EQ(answer["rule"], "A2.2");
}

TEST_F(UmpireTest, OpenOrderIsCrossedFreely) {
  const Json question{{"cmd", "rule"},
                      {"question", "pass-through"},
                      {"mover_figures", 8},
                      {"crossed_figures", 8},
                      {"crossed_formation", "open-order"}};
  EXPECT_EQ(match->answer(0, question)["mover"], "formed");
}

}  // namespace
}  // namespace vedette
