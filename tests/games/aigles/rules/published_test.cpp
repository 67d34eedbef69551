// Each published rule and each of its exceptions, arising from geometry in the whole engine.
// Unless a test says otherwise, red stands in the middle of the table facing south, and blue comes from the south.
#include "games/aigles/battle.hpp"

namespace vedette::aigles {
namespace {

using testing::ElementsAre;

// Light cavalry in line charges 270 paces, so from `y` = 1200 it arrives in the second half, and from 1100 in the
// first.
std::string hussars(int y, int x = 1000) { return unit("bc", "light-cavalry 6 line", x, y, 0); }

TEST(A2, AForcedMarchEndsInLineAfterAPeriodAndAHalf) {
  Battle battle(unit("b", "infantry 12 march-column", 1000, 1500, 0));
  EXPECT_EQ(battle.period("forced-march b 1000 500")["b"]["y"], 1300);
  EXPECT_EQ(battle["b"]["forms"]["line"], 1.5);
  battle.period("form b line");
  EXPECT_EQ(battle["b"]["cohesion"], "unformed");
  EXPECT_EQ(battle.refusal("hold b"), "changing");
  EXPECT_EQ(battle.period().only("formed", "b")["at"], 0.5);
  EXPECT_EQ(battle["b"]["cohesion"], "formed");
  EXPECT_EQ(battle["b"]["width"], 120);
}

TEST(A2, EachKindOfDisorderHasItsRecovery) {
  for (const auto& [cohesion, periods] : {std::pair{"disorganised", 0.5}, {"unformed", 1.0}, {"disordered", 2.0}}) {
    Battle battle(red("infantry 12 line", std::string("cohesion = '") + cohesion + "'"));
    battle.period("", "form r line");
    if (periods > 1) battle.period();
    const Json formed = battle.only("formed", "r");
    EXPECT_EQ(formed["turn"].get<int>() - 1 + formed["at"].get<double>(), periods);
    EXPECT_EQ(battle["r"]["cohesion"], "formed");
  }
}

TEST(A2, AnyChangeReorganisesAtNoExtraTime) {
  Battle battle(red("infantry 12 column", "cohesion = 'disorganised'"));
  EXPECT_EQ(battle.period("", "form r square").only("formed", "r")["at"], 0.25);
  EXPECT_EQ(battle["r"]["cohesion"], "formed");
}

TEST(A2, ADisorderedUnitRecoversIntoAnyFormation) {
  Battle battle(red("infantry 12 line", "cohesion = 'disordered'"));
  EXPECT_EQ(battle.period("", "form r square").only("change", "r")["periods"], 2);
  EXPECT_EQ(battle.period()["r"]["formation"], "square");
}

TEST(A3, ThePhasesComeInOrderAndTransmissionLast) {
  Battle battle(red("infantry 18 line") + hussars(1200) + unit("bg", "foot-artillery 8 unlimbered", 1400, 500, 0) +
                "[[officer]]\nid = 'bo'\nside = 'blue'\nat = [1400, 540]\n");
  battle.period("charge bc r; turn bg 45; order bo bg retire");
  std::vector<Stage> stages;
  for (const Event& event : battle.events) {
    if (stages.empty() || stages.back() != event.stage) stages.push_back(event.stage);
  }
  EXPECT_THAT(stages, ElementsAre(Stage::Markers, Stage::Reveal, Stage::Movement, Stage::Fire, Stage::Melee,
                                  Stage::Morale, Stage::Markers));
  EXPECT_EQ(battle.only("pivot", "bg")["stage"], "reveal");
  EXPECT_EQ(modifier(battle.only("fire", "bg"), "moved"), 0);
  EXPECT_TRUE(std::holds_alternative<event::Transmitted>(battle.events.end()[-2].what));
}

TEST(A4, AnAdvanceMayEndInContactWithoutACharge) {
  Battle battle(red("infantry 12 line") + unit("b", "infantry 12 column", 1000, 1080, 0));
  battle.period("advance b 1000 900");
  EXPECT_EQ(battle.only("contact", "b")["impetus"], "none");
  EXPECT_EQ(modifier(battle.only("blow", "b"), "charge"), 0);
  EXPECT_EQ(battle.told("fire").size(), 0);
}

TEST(A5, AMarkerBindsForTheFirstHalfAndThenTheChargedUnitChooses) {
  Battle battle(red("infantry 12 column") + unit("r2", "infantry 12 column", 1400, 1000, 180) + hussars(1280));
  battle.seal("charge bc r", "fall-back r 1000 900");
  ASSERT_EQ(Game::to_act(battle.state), (ToAct{false, true}));
  EXPECT_EQ(battle["r"]["y"], 970);
  EXPECT_EQ(battle["r"]["charged_by"], "bc");
  EXPECT_EQ(battle.refusal("charge r bc"), "late-charge");
  EXPECT_EQ(battle.refusal("form r2 square"), "no-reaction");
  EXPECT_EQ(battle.seal("", "hold r")["r"]["y"], 970);
}

TEST(A5, WithNobodyToReactPlayGoesStraightOn) {
  Battle battle(red("infantry 12 line") + hussars(1100));
  EXPECT_EQ(battle.seal("charge bc r").state.turn, 2);
}

TEST(A5, AChargedUnitMayEvadeAndTheChargeFallsShort) {
  Battle battle(red("light-cavalry 6 line") + hussars(1200));
  battle.seal("charge bc r").seal("", "evade r");
  EXPECT_EQ(battle["r"]["y"], 865);
  EXPECT_EQ(battle.only("cohesion", "bc")["cause"], "fell-short");
  EXPECT_EQ(battle["bc"]["cohesion"], "disorganised");
}

TEST(A5, ACounterChargeMeetsItHalfwayAndIsNotEffective) {
  Battle battle(red("light-cavalry 6 line") + hussars(1260));
  battle.seal("charge bc r").seal("", "counter-charge r");
  EXPECT_EQ(battle.only("contact", "bc")["impetus"], "effective");
  EXPECT_EQ(battle.only("contact", "r")["impetus"], "plain");
  EXPECT_EQ(battle["r"]["y"], 1050);
  EXPECT_EQ(modifier(battle.only("blow", "bc"), "effective-charge"), 6);
  EXPECT_EQ(modifier(battle.only("blow", "r"), "charge"), 2);
}

TEST(A5, AChargeIsEffectiveOnlyAfterAFullStraightHalf) {
  // Half a charge is 135 paces, and the fronts are 25 paces nearer than the centres.
  for (const auto& [y, impetus] :
       {std::pair{1158, "plain"}, {1160, "effective"}, {1162, "effective"}, {1295, "effective"}}) {
    Battle battle(red("light-cavalry 6 line") + hussars(y));
    EXPECT_EQ(battle.period("charge bc r").only("contact", "bc")["impetus"], impetus) << y;
  }
}

TEST(A5, AGreatWheelIsNotPartOfTheStraightRun) {
  for (const auto& [facing, impetus] : {std::pair{20, "effective"}, {75, "plain"}}) {
    Battle battle(red("infantry 12 line") + unit("bc", "light-cavalry 6 line", 1000, 1175, facing));
    const Json contact = battle.period("charge bc r").only("contact", "bc");
    EXPECT_GT(contact["at"], 0.5);
    EXPECT_EQ(contact["impetus"], impetus);
  }
}

// Blue's column marches north through the place where another blue unit stands.
Battle crossing(const std::string& mover, const std::string& crossed, const std::string& mover_more = "",
                const std::string& crossed_more = "") {
  Battle battle(unit("b", mover, 1000, 1060, 0, mover_more) + unit("b2", crossed, 1000, 1000, 0, crossed_more));
  battle.period("advance b 1000 800 through");
  return battle;
}

TEST(A7, PassingThroughAFriendDisordersBoth) {
  const Battle battle = crossing("infantry 12 column", "infantry 18 line");
  EXPECT_EQ(battle.only("pass-through", "b")["rule"], "A7.1");
  EXPECT_EQ(battle["b"]["cohesion"], "disordered");
  EXPECT_EQ(battle["b2"]["cohesion"], "disordered");
  EXPECT_LT(battle["b"]["y"], 985);
}

TEST(A7, EliteAndGuardNeitherCrossNorAreCrossed) {
  for (const auto& [mover, crossed] :
       {std::pair{"", "status = 'guard'"}, {"", "status = 'elite'"}, {"status = 'elite'", ""}}) {
    const Battle battle = crossing("infantry 12 column", "infantry 18 line", mover, crossed);
    EXPECT_EQ(battle.only("blocked", "b")["rule"], "A7.2");
    EXPECT_NEAR(battle["b"]["y"], 1015, 1);
    EXPECT_EQ(battle["b"]["cohesion"], "formed");
    EXPECT_EQ(battle["b2"]["cohesion"], "formed");
  }
}

TEST(A7, AUnitFourTimesTheSizeKeepsItsOrder) {
  const Battle battle = crossing("light-cavalry 6 line", "infantry 24 line");
  EXPECT_EQ(battle["b"]["cohesion"], "disordered");
  EXPECT_EQ(battle["b2"]["cohesion"], "formed");
  EXPECT_EQ(crossing("light-cavalry 6 line", "infantry 23 line")["b2"]["cohesion"], "disordered");
}

TEST(A7, RoutersFlowRoundTheGuardAndThroughOthers) {
  for (const std::string status : {"guard", "regular"}) {
    Battle battle(red("infantry 12 column", "status = 'irregular'\ncohesion = 'unformed'") + hussars(1290) +
                  unit("r2", "infantry 8 column", 1000, 960, 180, "status = '" + status + "'"));
    battle.dice.queued["morale"] = {6, 1, 6, 2, 6};
    battle.period("charge bc r");
    EXPECT_EQ(battle["r"]["compelled"], "rout");
    EXPECT_EQ(battle["r2"]["cohesion"] == "disordered", status == "regular");
    EXPECT_EQ(std::abs(battle["r"]["x"].get<int>() - 1000) > 50, status == "guard");
  }
}

Json caught_by(const std::string& attacker, const std::string& action, const std::string& more = "",
               const std::string& change = "form r column") {
  Battle battle(red("infantry 18 line", more) + attacker);
  return battle.period(action, change).only("caught", "r");
}

TEST(A8, InfantryChargingOrNotCatchesItUnformed) {
  const std::string column = unit("b", "infantry 18 column", 1000, 1125, 0);
  for (const char* action : {"charge b r", "advance b 1000 900"}) {
    const Json caught = caught_by(column, action);
    EXPECT_EQ(caught["cohesion"], "unformed");
    EXPECT_EQ(caught["formation"], "column");
  }
}

TEST(A8, CavalryDisordersItOnlyWithAnEffectiveCharge) {
  EXPECT_EQ(caught_by(hussars(1200), "charge bc r")["cohesion"], "disordered");
  EXPECT_EQ(caught_by(hussars(1100), "charge bc r")["cohesion"], "unformed");
  EXPECT_EQ(caught_by(hussars(1180), "advance bc 1000 900")["cohesion"], "unformed");
}

TEST(A8, RecoveringCountsAsChangingAndDisorderStays) {
  for (const auto& [before, after] :
       {std::pair{"disorganised", "unformed"}, {"unformed", "unformed"}, {"disordered", "disordered"}}) {
    EXPECT_EQ(
        caught_by(hussars(1100), "charge bc r", std::string("cohesion = '") + before + "'", "form r line")["cohesion"],
        after);
  }
}

TEST(A8, AColumnMayYetFormSquareAndALineMayNot) {
  Battle column(red("infantry 18 column") + hussars(1270));
  column.seal("charge bc r").seal("", "form r square");
  EXPECT_EQ(column.told("caught").size(), 0);
  EXPECT_EQ(column.only("blow", "bc")["percent"], 25);
  EXPECT_EQ(column["bc"]["compelled"], "recoil");

  Battle line(red("infantry 18 line") + hussars(1270));
  line.seal("charge bc r").seal("", "form r square");
  EXPECT_EQ(line.only("caught", "r")["cohesion"], "disordered");
  EXPECT_EQ(line["r"]["formation"], "square");
  EXPECT_EQ(line["r"]["width"], 50);
  EXPECT_EQ(line.only("blow", "bc")["percent"], 100);
}

// Blue infantry, 60 paces wide, charges red along with some cavalry. Closing fire leaves it 24 figures or a few more.
Json entering(const std::string& others, int x = 1000, const std::string& cavalry_action = "charge bc r") {
  Battle battle(others + unit("b", "infantry 27 column", x, 1150, 0));
  return battle.period("charge b r; " + cavalry_action).only("enter-melee", "b");
}

TEST(A9, InfantryIsUnformedByCavalryAndDisorderedByItsEffectiveCharge) {
  const Json plain = entering(red("infantry 18 line") + hussars(1100, 1045), 960);
  EXPECT_EQ(plain["rule"], "A9.1");
  EXPECT_EQ(plain["cohesion"], "unformed");
  const Json effective = entering(red("infantry 18 line") + hussars(1250, 1045), 960);
  EXPECT_EQ(effective["rule"], "A9.2");
  EXPECT_EQ(effective["cohesion"], "disordered");
}

TEST(A9, EnemyCavalryCountsToo) {
  EXPECT_EQ(entering(red("light-cavalry 6 line"), 1000, "hold bz")["cohesion"], "unformed");
  Battle battle(red("light-cavalry 6 line") + unit("b2", "infantry 24 line", 1070, 1200, 0) +
                unit("b", "infantry 24 column", 840, 1160, 90));
  battle.period("advance b 1000 1160", "charge r b2 defy");
  EXPECT_EQ(battle.only("contact", "r")["impetus"], "effective");
  EXPECT_EQ(battle.only("enter-melee", "b")["cohesion"], "disordered");
}

TEST(A9, AStandingDefenderIsNotTouched) {
  Battle battle(red("infantry 24 line") + hussars(1200));
  EXPECT_EQ(battle.period("charge bc r").told("enter-melee").size(), 0);
  EXPECT_EQ(modifier(battle.only("blow", "r"), "disordered"), 0);
}

TEST(A9, OppositeSidesSpareItAndSoDoDifferentFacesOfASquare) {
  const std::string from_behind = unit("bc", "light-cavalry 6 line", 1000, 780, 180);
  const std::string from_the_side = unit("bc", "light-cavalry 5 column", 1250, 980, 270);
  for (const std::string formation : {"line", "column", "march-column"}) {
    EXPECT_EQ(entering(red("infantry 18 " + formation).append(from_behind))["rule"], "A9.3") << formation;
  }
  EXPECT_EQ(entering(red("infantry 24 column") + from_the_side)["cohesion"], "disordered");
  const Json square = entering(red("infantry 24 square") + from_the_side);
  EXPECT_EQ(square["rule"], "A9.3");
  EXPECT_EQ(square["cohesion"], "formed");
}

TEST(A9, MoreThanOneRiderToFourFiguresSparesItUnlessTheRatioIsInverted) {
  const std::string seven = red("infantry 24 line") + unit("bc", "light-cavalry 7 line", 1050, 1250, 0);
  const std::string six = red("infantry 24 line") + hussars(1250, 1050);
  const std::string inverted = "[options]\nrider_ratio = 'inverted'\n";
  EXPECT_EQ(entering(seven, 950)["rule"], "A9.4");
  EXPECT_EQ(entering(six, 950)["rule"], "A9.2");
  EXPECT_EQ(entering(seven + inverted, 950)["rule"], "A9.2");
  EXPECT_EQ(entering(six + inverted, 950)["rule"], "A9.4");
}

TEST(A9, ThreeBasesApartOnALineSparesIt) {
  const Json apart = entering(red("infantry 24 line") + hussars(1250, 1075), 910);
  EXPECT_EQ(apart["gap"], 90);
  EXPECT_EQ(apart["rule"], "A9.5");
  EXPECT_EQ(apart["cohesion"], "formed");
  EXPECT_EQ(entering(red("infantry 24 line") + hussars(1250, 1074), 910)["cohesion"], "disordered");
}

}  // namespace
}  // namespace vedette::aigles
