// The rest of the rules, through the whole engine. Red faces south from the middle of the table.
#include "games/aigles/battle.hpp"

namespace vedette::aigles {
namespace {

std::string blue(const std::string& troops, int y, const std::string& more = "") {
  return unit("b", troops, 1000, y, 0, more);
}
std::string line_across(const std::string& kind, int y) {
  const std::string at = std::to_string(y);
  return "[[table.line]]\nkind = '" + kind + "'\npoints = [[0, " + at + "], [2000, " + at + "]]\n";
}
constexpr const char* kRoad = "[[table.line]]\nkind = 'road'\npoints = [[1000, 0], [1000, 2000]]\n";

int paces_marched(const std::string& troops, const std::string& ground = "") {
  return 1500 - Battle(blue(troops, 1500) + ground).period("advance b 1000 100")["b"]["y"].get<int>();
}

TEST(A1, FootprintsFollowTheFormation) {
  const std::vector<std::tuple<std::string, int, int>> sizes{
      {"infantry 18 line", 180, 10},      {"infantry 18 column", 60, 30},         {"infantry 18 march-column", 20, 90},
      {"infantry 16 square", 40, 40},     {"infantry 12 open-order", 240, 10},    {"light-cavalry 6 line", 90, 25},
      {"heavy-cavalry 8 column", 60, 50}, {"foot-artillery 8 unlimbered", 50, 30}};
  for (const auto& [troops, width, depth] : sizes) {
    const Json seen = Battle(red(troops))["r"];
    EXPECT_EQ(seen["width"], width) << troops;
    EXPECT_EQ(seen["depth"], depth) << troops;
  }
}

TEST(A1, SkirmishersPassFreelyAndMustEvade) {
  Battle through(blue("infantry 12 open-order", 1050) + unit("b2", "infantry 12 line", 1000, 1000, 0));
  EXPECT_EQ(through.period("advance b 1000 100")["b"]["y"], 930);
  EXPECT_EQ(through["b2"]["cohesion"], "formed");

  Battle charged(red("infantry 12 open-order") + blue("infantry 12 column", 1150));
  EXPECT_EQ(charged.seal("charge b r").state.turn, 2);
  EXPECT_EQ(charged["r"]["y"], 910);
}

TEST(A2, ANewLineEdgesAsideOrWaitsForRoom) {
  const std::string column = blue("infantry 18 column", 1000);
  const std::string left = unit("b2", "infantry 60 march-column", 930, 1000, 0);
  EXPECT_GE(Battle(column + left).period("form b line")["b"]["x"], 1029);
  Battle hemmed(column + left + unit("b3", "infantry 60 march-column", 1070, 1000, 0));
  EXPECT_EQ(hemmed.period("form b line").only("formed", "b")["no_room"], true);
  EXPECT_EQ(hemmed["b"]["formation"], "column");
}

TEST(A4, TurnsRestsAndFallsBack) {
  Battle battle(red("infantry 16 line", "fatigue = 2"));
  EXPECT_EQ(battle.period("", "rest r")["r"]["fatigue"], 1);
  EXPECT_EQ(battle.period("", "fall-back r 1000 900")["r"]["y"], 960);
  EXPECT_EQ(battle["r"]["facing"], 180);
  EXPECT_EQ(battle.period("", "turn r 0")["r"]["facing"], 0);
  // The ends of the line are 80 paces from its centre, and go 80 paces: one radian.
  EXPECT_NEAR(battle.period("", "turn r 90")["r"]["facing"], 57, 1);
  EXPECT_EQ(battle["r"]["y"], 960);
}

TEST(A5, APresetAnswersAtOnceAndAllMayReactByOption) {
  Battle preset(red("infantry 18 column") + blue("light-cavalry 6 line", 1270));
  EXPECT_EQ(preset.seal("charge b r", "preset r square").state.turn, 2);
  EXPECT_EQ(preset["r"]["formation"], "square");

  Battle all(blue("infantry 12 column", 1500) + red("infantry 12 line") + "[options]\nreaction = 'all'\n");
  all.seal("advance b 1000 100");
  EXPECT_EQ(all.refusal("charge b r"), "late-charge");
  EXPECT_EQ(all.refusal("evade b"), "not-charged");
  EXPECT_EQ(all.seal("hold b")["b"]["y"], 1440);
}

TEST(A6, EachFormationHasItsSpeed) {
  const std::vector<std::pair<std::string, int>> speeds{
      {"infantry 12 line", 80},      {"infantry 12 column", 120},        {"infantry 12 march-column", 150},
      {"infantry 12 square", 40},    {"light-cavalry 6 column", 240},    {"light-cavalry 6 line", 180},
      {"heavy-cavalry 6 line", 150}, {"foot-artillery 8 limbered", 120}, {"horse-artillery 8 limbered", 200}};
  for (const auto& [troops, speed] : speeds) EXPECT_EQ(paces_marched(troops), speed) << troops;
}

TEST(A6, AWheelCostsWhatTheOuterFileTravels) {
  Battle battle(blue("infantry 24 line", 1000));
  battle.period("advance b 1900 1000");
  // 80 paces on a radius of 240 is 19°, about the right end of its front.
  EXPECT_NEAR(battle["b"]["facing"], 19, 1);
  const Vec pivot = battle.state.units[0].box.corners()[1];
  EXPECT_LE(in_paces(length_of(pivot - at_paces(1120, 995))), 3);
}

TEST(A6, AUnitReachesItsPlaceAndFacingFromAnySide) {
  for (const char* troops : {"infantry 12 line", "infantry 18 column", "light-cavalry 8 line", "infantry 12 square"}) {
    for (const auto& [x, y, facing] :
         {std::tuple{1100, 900, 90}, {700, 1100, 10}, {1030, 1000, 0}, {1000, 1200, 200}}) {
      Battle battle(blue(troops, 1000));
      const std::string action =
          "advance b " + std::to_string(x) + " " + std::to_string(y) + " " + std::to_string(facing);
      for (int period = 0; period < 16 && battle.refusal(action).empty(); ++period) battle.period(action);
      if (battle["b"]["facing"] != facing) battle.period("turn b " + std::to_string(facing));
      EXPECT_NEAR(battle["b"]["x"], x, 1) << troops;
      EXPECT_NEAR(battle["b"]["y"], y, 1) << troops;
      EXPECT_EQ(battle["b"]["facing"], facing) << troops;
    }
  }
}

TEST(A6, EqualEnemiesMeetInTheMiddleAndAChargeGoesFirst) {
  Battle equal(red("infantry 12 line") + blue("infantry 12 line", 1104));
  equal.period("advance b 1000 900", "advance r 1000 1100");
  EXPECT_EQ(equal["r"]["y"], 1047);
  EXPECT_EQ(equal["b"]["y"], 1057);

  Battle charge(red("infantry 12 line") + blue("infantry 12 line", 1024));
  EXPECT_EQ(charge.period("charge b r", "advance r 1000 1100")["r"]["y"], 1000);
}

TEST(A6, NothingTunnelsAtAnySpeed) {
  const std::string fast = "[tables.movement.speed]\nlight-cavalry = { line = 2000 }\n";
  Battle battle(red("infantry 12 line") + blue("light-cavalry 6 line", 1130) + fast);
  EXPECT_EQ(battle.period("advance b 1000 100").only("contact", "b")["face"], "front");
  EXPECT_LT(paces_marched("light-cavalry 6 line", fast + line_across("river", 1400)), 100);
}

TEST(A6, FriendsFollowCloselyStopShortAndKeepToTheTable) {
  Battle file(blue("infantry 12 column", 1020) + unit("b2", "infantry 12 column", 1000, 1000, 0));
  EXPECT_EQ(file.period("advance b 1000 100 through; advance b2 1000 100")["b"]["y"], 900);
  EXPECT_EQ(file["b"]["cohesion"], "formed");
  EXPECT_EQ(file.period("advance b 1000 100").only("blocked", "b")["rule"], "A7.4");

  Battle edge(blue("infantry 12 column", 50));
  EXPECT_EQ(edge.period("advance b 1000 0")["b"]["y"], 10);
}

TEST(A6, OfTwoEqualsTheOneOnTheRightGoesFirst) {
  for (const auto& [right, left] : {std::pair{"b1", "b2"}, {"b2", "b1"}}) {
    Battle battle(unit(right, "infantry 12 square", 1019, 1000, 0) + unit(left, "infantry 12 square", 981, 1000, 0) +
                  unit("b3", "infantry 12 line", 500, 500, 0) + unit("b4", "infantry 12 line", 300, 500, 0));
    battle.period("advance b1 1000 1000; advance b2 1000 1000");
    EXPECT_EQ(battle[right]["x"], 1014);
  }
}

TEST(A10, FireFollowsTheFormulaAndIsSimultaneous) {
  Battle battle(red("infantry 16 line") + blue("infantry 18 column", 1095));
  battle.dice.queued["fire"] = {1, 5};
  battle.period();
  EXPECT_EQ(battle.only("fire", "b")["lost"], 12 * (6 + 1) / 4);
  EXPECT_EQ(battle.only("fire", "r")["lost"], 16 * (6 + 2 + 5) / 4);
  EXPECT_EQ(battle.only("fire", "r")["range"], 75);
  EXPECT_EQ(battle["b"]["men"], 18 * 33 - 52);
}

TEST(A10, FireNeedsArcRangeAndSight) {
  const auto fires = [](const std::string& rest) {
    return !Battle(red("infantry 12 line") + rest).period().told("fire", "r").empty();
  };
  EXPECT_TRUE(fires(blue("infantry 12 line", 1160)));
  EXPECT_FALSE(fires(blue("infantry 12 line", 1161)));
  EXPECT_TRUE(fires(unit("b", "infantry 12 column", 1120, 1100, 0)));
  EXPECT_FALSE(fires(unit("b", "infantry 12 column", 1140, 1100, 0)));
  const std::string target = blue("infantry 12 line", 1150);
  EXPECT_FALSE(fires(target + unit("r2", "infantry 20 line", 1000, 1050, 0)));
  EXPECT_FALSE(fires(target + area("woods", 800, 1050, 1200, 1085)));
  EXPECT_TRUE(fires(target + area("woods", 800, 1050, 1200, 1075)));
  EXPECT_FALSE(fires(target + area("hill", 800, 1050, 1200, 1075)));
  EXPECT_TRUE(fires(target + unit("r2", "infantry 20 line", 1000, 1050, 0) + area("hill", 800, 900, 1200, 1020)));
}

TEST(A10, TheTargetMustHaveBeenInRangeForAHalf) {
  Battle battle(red("infantry 12 line") + blue("infantry 12 column", 1250));
  EXPECT_EQ(battle.period("advance b 1000 1130").told("fire").size(), 0);
  EXPECT_EQ(battle.period().told("fire").size(), 2);
}

TEST(A10, ANamedTargetComesBeforeTheNearest) {
  Battle battle(red("foot-artillery 8 unlimbered") + blue("infantry 12 column", 1250) +
                unit("b2", "infantry 12 line", 1150, 1500, 0));
  EXPECT_EQ(battle.period().only("fire", "r")["weapon"], "canister");
  const Json shot = battle.period("", "hold r b2").only("fire", "r");
  EXPECT_EQ(shot["target"], "b2");
  EXPECT_EQ(shot["factor"], 4);
  EXPECT_EQ(shot["figures"], 12);
}

TEST(A10, ClosingFireIsHalvedAtShortNoticeAndMayStopTheCharge) {
  Battle near(red("infantry 18 line") + blue("infantry 18 column", 1080));
  EXPECT_EQ(near.period("charge b r").only("fire", "r")["percent"], 50);

  Battle far(red("infantry 18 line") + blue("infantry 18 column", 1150));
  far.dice.queued["morale"] = {6, 6, 1};
  EXPECT_EQ(far.period("charge b r").only("fire", "r")["percent"], 100);
  EXPECT_EQ(far.told("contact").size(), 0);
  EXPECT_EQ(far["b"]["y"], 1040);
}

TEST(A11, ThoseInContactFightFirstThenAllAndTheAttackerRetiresAfterThree) {
  Battle battle(red("infantry 18 line", "status = 'guard'") + blue("infantry 18 column", 1080, "status = 'guard'"));
  battle.period("advance b 1000 900");
  EXPECT_EQ(battle.only("blow", "b")["figures"], 6);
  EXPECT_EQ(battle.only("blow", "r")["figures"], 8);
  EXPECT_EQ(battle["r"]["cohesion"], "disorganised");
  EXPECT_EQ(battle.refusal("hold b"), "in-melee");
  EXPECT_EQ(battle.period().only("blow", "b")["figures"], 18);
  EXPECT_EQ(modifier(battle.only("blow", "b"), "fatigue"), -1);
  EXPECT_EQ(battle.period()["b"]["compelled"], "recoil");
  EXPECT_NEAR(battle.period()["b"]["y"], 1100, 1);
}

TEST(A11, GunnersWhoLoseAbandonTheirGuns) {
  Battle battle(red("foot-artillery 8 unlimbered") + unit("b", "light-cavalry 6 line", 1000, 800, 180));
  EXPECT_EQ(battle.period("charge b r").only("removed", "r")["fate"], "guns-abandoned");
  EXPECT_EQ(modifier(battle.only("blow", "b"), "flank"), 3);
  EXPECT_EQ(Game::score(*battle.scenario, battle.state), (Score{2, 0}));
}

TEST(A12, TheBeatenRetreatAndTheWinnerPursues) {
  Battle battle(red("infantry 18 line") + blue("infantry 18 column", 1150));
  battle.dice.queued = {{"melee", {6, 1}}, {"morale", {6, 6, 6, 3}}};
  battle.period("charge b r");
  EXPECT_EQ(battle["r"]["compelled"], "retreat");
  EXPECT_EQ(battle["b"]["compelled"], "pursue");
  EXPECT_EQ(battle.period()["r"]["y"], 920);
  EXPECT_EQ(battle["r"]["cohesion"], "unformed");
  EXPECT_EQ(battle["b"]["cohesion"], "unformed");
  EXPECT_EQ(battle["b"]["free"], true);
}

TEST(A12, ARoutShakesItsPeersAndRalliesDisordered) {
  Battle battle(red("infantry 12 column", "status = 'militia'") + unit("b", "light-cavalry 6 line", 1290, 1000, 270) +
                unit("r2", "infantry 12 line", 850, 1050, 180, "status = 'militia'") +
                unit("r3", "infantry 12 line", 850, 800, 180));
  battle.dice.queued["morale"] = {6, 1};
  battle.period("charge b r");
  EXPECT_EQ(battle["r"]["compelled"], "rout");
  EXPECT_EQ(battle["r"]["y"], 880);
  EXPECT_EQ(battle.only("morale", "r2")["causes"], Json::array({"friend-routed"}));
  EXPECT_EQ(battle.told("morale", "r3").size(), 0);
  EXPECT_EQ(battle.period().only("morale", "r")["causes"], Json::array({"rally"}));
  EXPECT_EQ(battle["r"]["cohesion"], "disordered");
  EXPECT_EQ(battle["r"]["free"], true);
}

TEST(A12, ATargetThatHaltsMayNotReactAndAChargerThatHaltsStays) {
  Battle battle(red("infantry 18 column") + blue("light-cavalry 6 line", 1270));
  battle.dice.queued["morale"] = {6, 1};
  EXPECT_EQ(battle.seal("charge b r").state.turn, 2);

  Battle timid(red("infantry 18 column") + blue("light-cavalry 6 line", 1270, "status = 'militia'"));
  timid.dice.queued["morale"] = {2};
  EXPECT_EQ(timid.period("charge b r")["b"]["y"], 1270);
}

TEST(A12, FireBringsOnTests) {
  Battle battle(red("infantry 8 line", "status = 'semi-regular'") + blue("infantry 24 line", 1080));
  EXPECT_EQ(battle.period().only("morale", "r")["causes"], Json::array({"first-fire", "heavy-fire"}));
  battle.dice.queued["fire"] = {6};
  EXPECT_EQ(battle.period().only("morale", "r")["causes"], Json::array({"weakened", "heavy-fire"}));
}

TEST(A13, OrdersLimitMarkersUnlessDefied) {
  Battle battle(red("infantry 12 column") + blue("infantry 12 column", 1190));
  EXPECT_EQ(battle.refusal("fall-back b 1000 1300"), "against-order");
  EXPECT_EQ(battle.refusal("advance r 1000 1151"), "against-order");
  EXPECT_EQ(battle.refusal("advance r 1000 1150"), "");
  EXPECT_EQ(battle.refusal("charge r b"), "against-order");
  battle.dice.queued["morale"] = {1};
  EXPECT_EQ(battle.period("fall-back b 1000 1300 defy")["b"]["y"], 1190);
  EXPECT_EQ(battle.period("fall-back b 1000 1300 defy")["b"]["y"], 1250);
}

TEST(A13, AnOrderIsTriedEachPeriodUntilItArrives) {
  Battle battle(
      "[[brigade]]\nid = 'bb'\nside = 'blue'\n[[officer]]\nid = 'bo'\nside = 'blue'\nat = [1000, 1400]\ncommand = 1\n" +
      blue("infantry 12 line", 1200, "brigade = 'bb'") +
      unit("b2", "infantry 12 line", 1200, 1200, 0, "brigade = 'bb'"));
  EXPECT_EQ(battle.refusal("order bo bb retire; order bo bz retire"), "too-many-orders");
  battle.dice.queued["transmission"] = {4, 4};
  EXPECT_EQ(modifier(battle.period("order bo bb retire").only("transmission"), "distance"), -1);
  EXPECT_EQ(battle["b2"]["order"]["kind"], "attack");
  EXPECT_EQ(battle.period("join bo b").only("transmission")["success"], true);
  EXPECT_EQ(battle["b2"]["order"]["kind"], "retire");
}

TEST(A13, TheEnemyLearnsNothingOfAnOrderFromAnyRoll) {
  Battle battle(red("infantry 18 line") + blue("infantry 18 column", 1150) +
                unit("b2", "infantry 12 line", 300, 1500, 0) +
                "[[officer]]\nid = 'bo'\nside = 'blue'\nat = [1000, 1170]\ncharisma = 2\n");
  battle.period("charge b r; order bo bz retire; fall-back b2 300 1777 defy");
  EXPECT_EQ(modifier(battle.told("morale", "b")[0], "attack-order"), 1);
  EXPECT_EQ(modifier(battle.told("morale", "b")[0], "charisma"), 2);
  for (const Viewer viewer : {Viewer(1), Viewer()}) {
    for (const Event& event : battle.events) {
      EXPECT_THAT(Game::event_json(*battle.scenario, event, viewer).dump(),
                  testing::Not(testing::ContainsRegex("-order|retire|1777|defy")));
    }
  }
}

TEST(A14, GroundSlowsAndDisorganisesButNotOnARoad) {
  const std::string woods = area("woods", 800, 1000, 1200, 1600);
  EXPECT_EQ(paces_marched("infantry 12 column", woods), 60);
  EXPECT_EQ(paces_marched("infantry 12 open-order", woods), 120);
  EXPECT_EQ(paces_marched("infantry 12 march-column", woods + kRoad), 150);
  EXPECT_LE(paces_marched("foot-artillery 8 limbered", area("woods", 800, 1000, 1200, 1450)), 50);
  EXPECT_LT(paces_marched("foot-artillery 8 limbered", area("hill", 800, 1000, 1200, 1450)), 90);
  Battle stream(blue("infantry 12 line", 1500) + line_across("stream", 1470));
  EXPECT_EQ(stream.period("advance b 1000 100")["b"]["cohesion"], "disorganised");
}

TEST(A14, RiversAreCrossedOnlyAtBridges) {
  const std::string river = line_across("river", 1440);
  EXPECT_EQ(paces_marched("infantry 12 column", river), 30);
  EXPECT_EQ(paces_marched("infantry 12 column", river + kRoad), 120);
  EXPECT_EQ(paces_marched("infantry 12 line", river + kRoad), 35);
  EXPECT_NEAR(paces_marched("infantry 12 column", area("water", 800, 1000, 1200, 1450)), 40, 1);
}

TEST(A14, CavalryThatChargesOnASlopeIsDisorganised) {
  Battle battle(red("infantry 12 line") + blue("light-cavalry 6 line", 1200) + area("hill", 800, 900, 1200, 1100));
  EXPECT_EQ(battle.period("charge b r").told("cohesion", "b")[0]["cause"], "slope");
}

TEST(A15, ObjectivesChangeHandsAndAnArmyBreaks) {
  Battle battle(blue("infantry 12 column", 1200) + "[[objective]]\nat = [1000, 1000]\npoints = 7\nholder = 'red'\n");
  EXPECT_EQ(Game::score(*battle.scenario, battle.period("advance b 1000 1000").state), (Score{7, 0}));

  Battle rout(red("infantry 100 column", "status = 'irregular'\ncohesion = 'disordered'") +
              blue("light-cavalry 6 line", 1300));
  rout.dice.queued["morale"] = {6, 1};
  EXPECT_EQ(Game::result(*rout.scenario, rout.period("charge b r").state), Result::FirstWins);
}

TEST(Roads, DoNotSpareGunsAHill) {
  const std::string road = "[[table.line]]\nkind = 'road'\npoints = [[1000, 2000], [1000, 0]]\n";
  const std::string guns = unit("b", "foot-artillery 8 limbered", 1000, 1540, 0);
  Battle level(road + guns);
  Battle uphill(road + area("hill", 800, 1200, 1200, 1500) + guns);
  EXPECT_EQ(level.period("advance b 1000 1000")["b"]["y"], 1420);
  EXPECT_NEAR(uphill.period("advance b 1000 1000")["b"]["y"].get<int>(), 1460, 8);
}

TEST(Charges, OneThatFallsShortIsToldEvenIfItLeavesTheUnitNoWorse) {
  Battle battle(red("light-cavalry 6 line") +
                unit("b", "infantry 18 column", 1000, 1190, 0, "cohesion = 'disorganised'"));
  battle.seal("charge b r").seal("", "evade r");
  EXPECT_EQ(battle.only("cohesion", "b")["cause"], "fell-short");
}

}  // namespace
}  // namespace vedette::aigles
