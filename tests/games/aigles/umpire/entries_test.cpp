// Striking, overruling, bad entries and records.
#include "games/aigles/umpire/fixture.hpp"
#include "games/aigles/umpire/game.hpp"
#include "games/list.hpp"
#include "match/setup.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;

TEST_F(UmpireTest, AStrikeTakesBackEvenARollAndIsLogged) {
  const Json before = view();
  const Json fire = enter("fire u1 u4 range=75");
  const Json next = enter("next");
  EXPECT_EQ(enter("strike")["withdraws"], next["number"]);
  EXPECT_EQ(enter("strike")["withdraws"], fire["number"]);
  for (const char* part : {"units", "due", "phase", "last_entry"}) EXPECT_EQ(view()[part], before[part]);
  for (int unit = 0; unit < 5; ++unit) enter("strike");
  EXPECT_THAT(refusal("strike"), HasSubstr("no entry left"));
}

TEST_F(UmpireTest, AnOverrulingKeepsTheDieAndSaysWhatChanged) {
  const Json fire = enter("fire u1 u3 range=75");
  const int die = fire["workings"][0]["die"];
  EXPECT_EQ(fire["overruled"], false);
  const Json ruled = enter("overrule lost=5");
  EXPECT_EQ(ruled["overruled"], true);
  EXPECT_EQ(ruled["withdraws"], fire["number"]);
  EXPECT_EQ(ruled["workings"][0]["die"], die);
  EXPECT_EQ(ruled["workings"][0]["table_result"], fire["workings"][0]["result"]);
  EXPECT_EQ(unit("u3")["men"], 391);
  const Json again = enter("overrule die=" + std::to_string(die % 6 + 1))["workings"][0];
  EXPECT_EQ(again["source"], "overruled");
  EXPECT_EQ(again["first_die"], die);
  enter("strike");
  EXPECT_EQ(unit("u3")["men"], 396);
}

TEST_F(UmpireTest, ThePlayersOwnDieIsNoOverrulingButABreachOfARuleIs) {
  const Json first = enter("fire u1 u3 range=75 die=2");
  EXPECT_EQ(first["workings"][0]["source"], "given");
  EXPECT_EQ(first["overruled"], false);
  EXPECT_EQ(enter("fire u1 u3 range=75 die=2")["overruled"], true);
  EXPECT_EQ(enter("set u1 men=100")["changes"][0]["was"]["men"], 396);
}

TEST_F(UmpireTest, TheWinnerOfAMeleeCanBeOverruled) {
  enter("melee u1 u3 die=6; u3 u1 die=1");
  EXPECT_EQ(enter("overrule outcome=lost; blow=2 die=2")["table_outcome"], "won");
  EXPECT_THAT(due(), testing::ElementsAre("u1 lost-melee"));
}

TEST_F(UmpireTest, ABadEntryNamesItsFaultAndChangesNothing) {
  const std::vector<std::pair<const char*, const char*>> faults{
      {" ; ", "empty"},
      {"mele u1 u3", "did you mean `melee`"},
      {"fire u1", "two units"},
      {"fire u1 u9 range=5", "`u9`"},
      {"fire u1 u3", "needs `range=`"},
      {"fire u1 u3 range=151", "beyond the range"},
      {"fire u2 u3 range=5", "has no fire"},
      {"fire u1 u2 range=5", "same army"},
      {"fire u1 u3 range=5 die=7", "from 1 to 6"},
      {"fire u1 u3 range=5 flank=yes", "takes no value"},
      {"melee u1 u3; u1 u3", "twice"},
      {"next; next", "at most 1"},
      {"form u2 formation=square", "cannot take"},
      {"enlist side=blue name=\"Old figures=3", "quotation mark"},
      {"enlist side=blue name=Old", "`figures=` or `men=`"},
      {"overrule die=3", "rolled no die"},
      {"transmit u1 distance=5", "no order"}};
  for (const auto& [entry, fault] : faults) EXPECT_THAT(refusal(entry), HasSubstr(fault)) << entry;
}

TEST_F(UmpireTest, ARecordReplaysWithAnyName) {
  enter(R"(enlist side=blue name="<b>1er \"Léger\"; {x} \\ die=3 🦅" figures=8)");
  enter("fire u6 u3 range=10");
  enter("overrule figures=3");
  enter("melee u2 u4");
  enter("strike");
  EXPECT_EQ(unit("u6")["name"]["en"], R"(<b>1er "Léger"; {x} \ die=3 🦅)");
  EXPECT_THAT(refusal("rest u6"), HasSubstr("{x}"));
  enter("end winner=white");
  EXPECT_EQ(view()["result"], "white");
  EXPECT_EQ(replay_record(built_in_games(), record_of(*match))->view(0), view());
}

TEST(Umpire, TakesItsArmiesFromAnyAiglesScenario) {
  const ScenarioFile file{"ford", R"(
format = 1
rules = "aigles"
turns = 4
table = { width = 900, depth = 900 }
side = [{ id = "north" }, { id = "south" }]
brigade = [{ id = "van", side = "north" }]
unit = [
  { id = "a", side = "north", brigade = "van", arm = "infantry", figures = 9, at = [200, 200], facing = 180 },
  { id = "b", side = "north", brigade = "van", arm = "infantry", figures = 9, at = [400, 200], facing = 180 },
  { id = "c", side = "south", arm = "infantry", figures = 9, at = [200, 700], facing = 0, arrives = 2 },
]
)"};
  const auto match = start_match(built_in_games(), file, {{"umpire", true}}, Digest{});
  EXPECT_EQ(match->view(0)["units"][2]["presence"], "awaited");
  match->act(0, "send a order=defend command=5 brigade", {});
  match->act(0, "transmit a distance=0", {});
  for (int phase = 0; phase < 6; ++phase) match->act(0, "next", {});
  const Json units = replay_record(built_in_games(), record_of(*match))->view(0)["units"];
  EXPECT_EQ(units[1]["order"], "defend");
  EXPECT_EQ(units[2]["presence"], "present");
  EXPECT_EQ(start_match(built_in_games(), file, {{"umpire", false}}, Digest{})->rules(), "aigles");
}

TEST(Umpire, AnyRunOfEntriesKeepsTheRostersSound) {
  using aigles::umpire::Game;
  ScenarioDocument document(scenario_with_club_tables(), Json::object());
  const auto scenario = read_scenario<Game>(document);
  // Each # stands for a digit from 1 to 6.
  const std::vector<std::string> patterns{"next",
                                          "next",
                                          "strike",
                                          "overrule die=#",
                                          "overrule result=rout",
                                          "fire u# u# range=#0",
                                          "fire u# u# range=0 closing lost=#0",
                                          "melee u# u#",
                                          "melee u# u# flank; u# u#",
                                          "morale u#",
                                          "morale u# modifier=-#",
                                          "charge u# u#",
                                          "form u# formation=square",
                                          "form u#",
                                          "caught u# cavalry",
                                          "rest u#",
                                          "set u# men=#00 presence=present",
                                          "set u# arm=horse-artillery",
                                          "set u# arm=infantry",
                                          "set u# full-men=#",
                                          "set u# presence=fled",
                                          "disengage u#",
                                          "send u# order=march command=1",
                                          "transmit u# distance=#00"};
  int played = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Rng rng(seed);
    FastDice dice(seed);
    Game::State state = Game::start(*scenario, dice, nullptr);
    for (int step = 0; step < 400; ++step) {
      std::string text = patterns[rng.below(static_cast<int>(patterns.size()))];
      if (step < 6) text = std::string("enlist name=x figures=# side=") + (step % 2 == 0 ? "blue" : "white");
      for (char& letter : text) letter = letter == '#' ? static_cast<char>('1' + rng.below(6)) : letter;
      Game::Action entry;
      try {
        entry = Game::legal_action(*scenario, state, 0, text);
      } catch (const BadInput&) {
        continue;
      }
      const std::string written = Game::write(*scenario, entry);
      ASSERT_EQ(Game::write(*scenario, Game::legal_action(*scenario, state, 0, written)), written);
      std::vector<Game::Event> events;
      Game::apply(*scenario, state, 0, entry, dice, &events);
      ASSERT_STREQ(Game::broken_invariant(*scenario, state), nullptr) << "seed " << seed << ": " << text;
      ++played;
    }
  }
  EXPECT_GT(played, 2000);
}

}  // namespace
}  // namespace vedette
