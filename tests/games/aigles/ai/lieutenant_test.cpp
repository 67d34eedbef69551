// What the Aigles lieutenant does in small, plain situations. He commands blue.
#include "games/aigles/ai/lieutenant.hpp"
#include "games/aigles/battle.hpp"

namespace vedette::aigles {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string plan(const Battle& battle, const Style& style = {}, const ai::Interrupt& interrupt = {}) {
  Rng rng(1);
  std::vector<Command> commands;
  const State seen = Game::sample(*battle.scenario, battle.state, 0, rng);
  Lieutenant().command(*battle.scenario, seen, 0, directive_at_a_glance(*battle.scenario, seen, 0), style, commands,
                       interrupt);
  return Game::write(*battle.scenario, {commands.front(), {commands.begin() + 1, commands.end()}});
}

// Red does nothing.
void play(Battle& battle, int periods) {
  const int last = battle.state.turn + periods;
  while (battle.state.turn < last && battle.state.phase != Phase::Over) {
    if (Game::to_act(battle.state)[0]) {
      battle.act(0, plan(battle));
    } else {
      battle.act(1, "done");
    }
  }
}

std::string objective(int x, int y, const std::string& holder) {
  return "[[objective]]\nat = [" + std::to_string(x) + ", " + std::to_string(y) + "]\npoints = 10\nholder = \"" +
         holder + "\"\n";
}

const std::string officer =
    "[[officer]]\nid = \"chief\"\nside = \"blue\"\nat = [900, 1000]\ncharisma = 2\ncommand = 4\n";
const std::string far_enemy = unit("r-far", "infantry 16 line", 1900, 100, 270);
const std::string defending = "order = \"defend\"\n";

TEST(AiglesLieutenant, FormsSquareFromLineWhileThereIsTime) {
  const Battle battle(unit("b1", "infantry 16 line", 1000, 1000, 90) +
                      unit("r1", "heavy-cavalry 8 line", 1200, 1000, 270));
  EXPECT_THAT(plan(battle), HasSubstr("form b1 square"));
}

TEST(AiglesLieutenant, StartsNoChangeThatCavalryWouldCatch) {
  const Battle close(unit("b1", "infantry 16 line", 1000, 1000, 90) +
                     unit("r1", "heavy-cavalry 8 line", 1100, 1000, 270));
  EXPECT_THAT(plan(close), Not(HasSubstr("form b1")));
}

TEST(AiglesLieutenant, AColumnAnswersADistantChargeWithASquare) {
  Battle battle(unit("b1", "infantry 16 column", 1000, 1000, 90) +
                unit("r1", "heavy-cavalry 8 line", 1235, 1000, 270, "order = \"attack\"\n"));
  battle.seal("", "charge r1 b1");
  EXPECT_THAT(plan(battle), HasSubstr("form b1 square"));
}

TEST(AiglesLieutenant, LeavesSquareOnceTheCavalryHasGone) {
  const Battle battle(unit("b1", "infantry 16 square", 1000, 1000, 90) + far_enemy);
  EXPECT_THAT(plan(battle), HasSubstr("form b1 column"));
}

TEST(AiglesLieutenant, CavalryMeetsAChargeAtSpeed) {
  Battle battle(unit("b1", "heavy-cavalry 8 line", 1000, 1000, 90) +
                unit("r1", "light-cavalry 8 line", 1250, 1000, 270, "order = \"attack\"\n"));
  battle.seal("", "charge r1 b1");
  EXPECT_THAT(plan(battle), HasSubstr("counter-charge b1"));
}

TEST(AiglesLieutenant, LimberedGunsEvade) {
  Battle battle(unit("b1", "horse-artillery 8 limbered", 1000, 1000, 90) +
                unit("r1", "heavy-cavalry 8 line", 1240, 1000, 270, "order = \"attack\"\n"));
  battle.seal("", "charge r1 b1");
  EXPECT_THAT(plan(battle), HasSubstr("evade b1"));
}

TEST(AiglesLieutenant, ChargesAFlankRatherThanAFront) {
  const Battle battle(unit("b1", "infantry 16 column", 1000, 1000, 90) +
                      unit("r-flank", "infantry 16 line", 1190, 1000, 0) +
                      unit("r-front", "infantry 16 line", 1070, 880, 180));
  EXPECT_THAT(plan(battle), HasSubstr("charge b1 r-flank"));
}

TEST(AiglesLieutenant, SealsWhatHeHasOnceHeIsInterrupted) {
  const Battle battle(unit("b", "infantry 18 column", 1000, 1500, 0) + far_enemy + objective(1000, 500, "red"));
  const std::atomic<bool> cancelled = true;
  EXPECT_THAT(plan(battle), HasSubstr(" b "));
  EXPECT_EQ(plan(battle, {}, {&cancelled}), "done");
}

TEST(AiglesLieutenant, ChargesAShakyLineButNotAFreshOneInAVillage) {
  const std::string column = unit("b1", "infantry 12 column", 1000, 1000, 90);
  EXPECT_THAT(plan(Battle(column + unit("r1", "infantry 20 line", 1160, 1000, 270, "cohesion = \"disordered\"\n"))),
              HasSubstr("charge b1 r1"));
  EXPECT_THAT(plan(Battle(column + unit("r1", "infantry 20 line", 1160, 1000, 270, "status = \"guard\"\n") +
                          area("village", 1150, 850, 1300, 1150))),
              Not(HasSubstr("charge")));
}

TEST(AiglesLieutenant, CavalryLeavesASquareAloneUnlessItsStyleIsReckless) {
  const Battle battle(unit("b1", "light-cavalry 8 line", 1000, 1000, 90) +
                      unit("r1", "infantry 16 square", 1200, 1000, 270));
  EXPECT_THAT(plan(battle), Not(HasSubstr("charge")));
  EXPECT_THAT(plan(battle, {.aggression = 3}), HasSubstr("charge b1 r1"));
}

TEST(AiglesLieutenant, DoesNotChargeThroughAFriend) {
  const Battle battle(unit("b1", "heavy-cavalry 8 line", 1000, 1000, 90) +
                      unit("b2", "foot-artillery 8 unlimbered", 1080, 1000, 90) +
                      unit("r1", "infantry 16 line", 1200, 1000, 270, "cohesion = \"disordered\"\n"));
  EXPECT_THAT(plan(battle), Not(HasSubstr("charge b1")));
}

TEST(AiglesLieutenant, MarchesRoundAFriendToAnObjective) {
  Battle battle(unit("b1", "infantry 16 column", 1000, 1000, 90) +
                unit("b2", "foot-artillery 12 unlimbered", 1045, 1000, 90) +
                unit("r1", "infantry 16 line", 1400, 800, 270) + objective(1400, 1150, "red"));
  play(battle, 6);
  EXPECT_EQ(battle.state.holders[0], 0);
  EXPECT_THAT(battle.told("pass-through"), testing::IsEmpty());
}

TEST(AiglesLieutenant, FindsTheBridge) {
  Battle battle(unit("b1", "infantry 16 line", 800, 1000, 90) + far_enemy + objective(1250, 1000, "red") +
                "[[table.line]]\nkind = \"river\"\npoints = [[1000, 0], [1000, 2000]]\n"
                "[[table.line]]\nkind = \"road\"\npoints = [[0, 1200], [2000, 1200]]\n");
  play(battle, 10);
  EXPECT_EQ(battle.state.holders[0], 0);
}

TEST(AiglesLieutenant, GoesRoundALake) {
  Battle battle(unit("b1", "infantry 16 column", 800, 1000, 90) + far_enemy + objective(1300, 1000, "red") +
                area("water", 950, 880, 1100, 1150));
  play(battle, 10);
  EXPECT_EQ(battle.state.holders[0], 0);
}

TEST(AiglesLieutenant, DeploysAndStandsWhenAheadButAdvancesWhenBehind) {
  const std::string armies =
      unit("b1", "infantry 16 column", 1000, 1000, 90, defending) + unit("r1", "infantry 16 column", 1280, 1000, 270);
  EXPECT_THAT(plan(Battle(armies + objective(1000, 1000, "blue"))), HasSubstr("form b1 line"));
  EXPECT_THAT(plan(Battle(armies + objective(1300, 1000, "red") + officer)),
              AllOf(HasSubstr("advance b1"), HasSubstr("order chief b1 attack")));
}

TEST(AiglesLieutenant, GunsUnlimberAndTakeTheDenserTarget) {
  Battle battle(unit("b1", "foot-artillery 8 limbered", 1000, 1000, 90) +
                unit("r-line", "infantry 16 line", 1270, 920, 270) +
                unit("r-column", "infantry 16 column", 1290, 1060, 270));
  EXPECT_THAT(plan(battle), HasSubstr("form b1 unlimbered"));
  play(battle, 1);
  EXPECT_THAT(plan(battle), HasSubstr("hold b1 r-column"));
}

TEST(AiglesLieutenant, ReformsBeforeItMarchesOn) {
  const Battle battle(unit("b1", "infantry 16 column", 1000, 1000, 90, "cohesion = \"unformed\"\n") + far_enemy);
  EXPECT_THAT(plan(battle), HasSubstr("form b1 column"));
}

TEST(AiglesLieutenant, AnOfficerRidesToRallyARouter) {
  Battle battle(unit("b1", "infantry 16 line", 1000, 1000, 90) + far_enemy + officer);
  battle.state.units[0].compulsion = {.kind = MarkerKind::Rout, .to = at_paces(0, 1000)};
  play(battle, 1);
  EXPECT_EQ(modifier(battle.only("morale", "b1"), "charisma"), 2);
}

TEST(AiglesLieutenant, TakesHisUnitsOffByAnExitThatScores) {
  Battle battle(unit("b1", "infantry 16 line", 300, 1000, 270, defending) +
                    unit("b2", "foot-artillery 8 unlimbered", 300, 1200, 90) + officer +
                    "[[objective]]\nat = [1400, 1000]\npoints = 3\nscores = 'exit'\nside = 'blue'\n",
                "edge = 'west'\n");
  play(battle, 20);
  EXPECT_EQ(Game::score(*battle.scenario, battle.state)[0], 9);
}

TEST(AiglesLieutenant, HoldsGroundThatScoresEachPeriodAndLeavesOnlyAtTheLast) {
  Battle battle(unit("b1", "infantry 16 line", 1000, 1000, 0, defending) +
                unit("b2", "infantry 16 line", 700, 1000, 0, defending) + officer +
                "[[objective]]\nat = [1000, 1000]\npoints = 1\nscores = 'turn'\nholder = 'blue'\n"
                "[[objective]]\nat = [1000, 1500]\npoints = 4\nscores = 'exit'\nside = 'blue'\n");
  play(battle, 15);
  EXPECT_EQ(battle.view(0)["battle"]["armies"][0]["saved"], 0);
  play(battle, 15);
  EXPECT_EQ(battle["b2"]["presence"], "left");
}

TEST(AiglesLieutenant, GoesForTheObjectiveThatScoresEachPeriod) {
  Battle battle(unit("b1", "infantry 16 column", 1000, 1000, 0) + "[[objective]]\nat = [600, 700]\npoints = 3\n" +
                "[[objective]]\nat = [1400, 700]\npoints = 1\nscores = 'turn'\n");
  play(battle, 6);
  EXPECT_EQ(battle.state.holders[1], 0);
}

TEST(AiglesLieutenant, KeepsHorseInColumnBehindHisFoot) {
  const std::string troops =
      unit("b1", "light-cavalry 12 column", 1000, 1400, 0) + unit("r1", "infantry 16 square", 1000, 960, 180);
  EXPECT_THAT(plan(Battle(troops, "edge = 'south'\n")), HasSubstr("form b1 line"));
  EXPECT_THAT(plan(Battle(troops + unit("b2", "infantry 16 line", 1000, 1040, 0), "edge = 'south'\n")),
              Not(HasSubstr("form b1 line")));
}

}  // namespace
}  // namespace vedette::aigles
