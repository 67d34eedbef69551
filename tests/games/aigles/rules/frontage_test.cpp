// A9, A11: which figures fight, and what comes of the round.
#include "games/aigles/rules/rules.hpp"

#include "games/aigles/battle.hpp"

namespace vedette::aigles {
namespace {

std::vector<int> figures_striking(const Battle& battle, const std::string& id) {
  std::vector<int> figures;
  for (const Json& blow : battle.told("blow", id)) figures.push_back(blow["figures"]);
  return figures;
}

// Nobody here ever fails a test, so that a melee goes on.
constexpr const char* kStubborn = "[tables.morale.status]\nregular = 30\n";

TEST(Frontage, TwoAttackersShareTheDefendersFigures) {
  Battle battle(red("light-cavalry 9 line") + unit("b1", "infantry 12 column", 970, 1080, 0) +
                unit("b2", "infantry 12 column", 1030, 1080, 0) + kStubborn);
  battle.period("charge b1 r; charge b2 r");
  EXPECT_THAT(figures_striking(battle, "r"), testing::UnorderedElementsAre(4, 5));
  EXPECT_EQ(battle.only("enter-melee", "b1")["riders"], 8);
  const int left = battle["r"]["figures"];
  battle.period();
  EXPECT_THAT(figures_striking(battle, "r"), testing::ElementsAre((left + 1) / 2, left / 2));
}

TEST(Frontage, OneRankAttackedInFrontAndRearFacesBothWays) {
  Battle battle(red("infantry 12 line") + unit("b1", "infantry 12 line", 1000, 1060, 0) +
                unit("b2", "infantry 12 line", 1000, 940, 180) + kStubborn);
  battle.period("charge b1 r; charge b2 r");
  EXPECT_THAT(figures_striking(battle, "r"), testing::ElementsAre(6, 6));
}

TEST(Frontage, TheFigureAtACornerStrikesOnce) {
  Battle battle(red("infantry 18 column") + unit("b1", "infantry 12 column", 1000, 1080, 0) +
                unit("b2", "infantry 12 march-column", 1100, 1000, 270) + kStubborn);
  battle.period("charge b1 r; advance b2 1000 1000");
  EXPECT_THAT(figures_striking(battle, "r"), testing::ElementsAre(6, 2));
}

TEST(Frontage, NoFaceEverGivesMoreFiguresThanItHas) {
  const Tables& tables = default_tables();
  Rng rng(11);
  const auto any_troops = [&] {
    Troops troops{.arm = every<Arm>()[rng.below(5)], .men = rng.between(1, 1200)};
    do {
      troops.formation = every<Formation>()[rng.below(7)];
    } while (!can_form(troops.arm, true, troops.formation));
    return troops;
  };
  for (int trial = 0; trial < 5000; ++trial) {
    const Troops troops = any_troops();
    std::vector<Blow> blows(rng.between(1, kMostContacts));
    for (Blow& blow : blows) {
      blow.facts = {.striker = troops, .enemy = any_troops(), .round = rng.between(1, 2)};
      blow.frontage = square_frontage(tables, troops, every<Face>()[rng.below(4)], blow.facts.enemy, Face::Front);
    }
    share_figures(tables, blows);
    EnumMap<Face, int> on_face;
    int in_all = 0;
    for (const Blow& blow : blows) {
      const int figures = figures_fighting(tables, blow.facts);
      in_all += figures;
      if (!all_fight(blow.facts)) on_face[*blow.frontage.face] += figures;
      ASSERT_LE(on_face[*blow.frontage.face], blow.frontage.along_face) << trial;
    }
    const bool any_in_full = std::ranges::any_of(blows, all_fight, &Blow::facts);
    ASSERT_LE(figures_touching(tables, blows), in_all) << trial;
    ASSERT_LE(in_all, figures_of(tables, troops.men)) << trial;
    ASSERT_TRUE(!any_in_full || in_all == figures_of(tables, troops.men)) << trial;
  }
}

TEST(Frontage, ALimberedBatteryMeetsTheEnemyWithOneCrew) {
  const Troops battery{.arm = Arm::FootArtillery, .formation = Formation::Limbered, .men = 12 * 33};
  EXPECT_EQ(square_frontage(default_tables(), battery, Face::Front, {.men = 400}, Face::Front).in_contact, 4);
}

TEST(MeleeRounds, InfantryThatMovesInCountsAsMovingInTheFirstRound) {
  for (const char* marker : {"charge b r", "advance b 1000 1000"}) {
    Battle battle(red("infantry 12 line") + unit("b", "infantry 12 line", 1000, 1060, 0) + kStubborn +
                  "[tables.melee]\nmoving = -2\n");
    battle.period(marker);
    EXPECT_EQ(modifier(battle.only("blow", "b"), "moved"), -2);
    EXPECT_EQ(modifier(battle.only("blow", "r"), "moved"), 0);
    EXPECT_EQ(modifier(battle.period().only("blow", "b"), "moved"), 0);
  }
  EXPECT_NE(default_tables().melee.moving, 0);
}

TEST(MeleeRounds, AnAttackerRetiresAfterThreeRoundsUnlessItIsWinning) {
  for (const bool winning : {true, false}) {
    Battle battle(red("infantry 20 line") + unit("b", "infantry 20 line", 1000, 1060, 0) + kStubborn);
    battle.dice.queued["melee"] = {4, 1, 4, 1, winning ? 6 : 1, winning ? 1 : 6};
    battle.period("charge b r").period().period();
    EXPECT_EQ(battle.only("melee")["loser"], winning ? "red" : "blue");
    EXPECT_EQ(battle["b"]["compelled"], winning ? Json() : Json("recoil"));
  }
}

}  // namespace
}  // namespace vedette::aigles
