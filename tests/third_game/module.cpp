// What Duel gives the rest of the program: two computer players, and its counts for the lab.
#include "ai/simple_players.hpp"
#include "games/list.hpp"
#include "lab/game_simulation.hpp"
#include "match/game_engine.hpp"
#include "third_game/duel.hpp"

namespace vedette {

template <>
std::vector<std::string_view> ai::player_names<duel::Game>() {
  return {"random", "lieutenant"};
}

// The lieutenant takes the first action on offer, and so always strikes.
template <>
std::unique_ptr<ai::Player<duel::Game>> ai::make_player<duel::Game>(std::string_view name) {
  if (name == "random") return std::make_unique<RandomPlayer<duel::Game>>();
  if (name == "lieutenant") return std::make_unique<PassivePlayer<duel::Game>>();
  return nullptr;
}

namespace duel {
namespace {

// Each side has one unit, which has the side's number. The ground is one square.
class Statistics {
 public:
  static lab::Battle battle_of(const Game::Scenario& scenario) {
    const auto& [first, second] = scenario.about.sides;
    return {.rules = Game::kName,
            .about = scenario.about,
            .turns = scenario.turns,
            .units = {{"first", first.name, 0}, {"second", second.name, 1}},
            .uses = {{lab::kAttacks, "strike"}},
            .fates = {"whole", "wounded", "absent"},
            .first_lost_fate = 1,
            .squares = {1, 1, 1}};
  }

  Statistics(const Game::Scenario& /*scenario*/, const lab::Battle& /*battle*/, lab::Notes& notes) : notes_(notes) {}

  void note(Side /*side*/, Move /*action*/, const std::vector<Game::Event>& events, const Game::State& after) {
    for (const auto& [striker, die, wounds] : events) {
      notes_.use(0, striker);
      notes_.attack(striker, enemy_of(striker), 0);
      if (wounds) notes_.loss(enemy_of(striker), 1, 0, striker);
    }
    if (after.turn > turn_) notes_.begin_turn(turn_ = after.turn);
  }

  static int fate_of(const Game::Champion& champion) { return champion.wounds > 0 ? 1 : 0; }

 private:
  lab::Notes& notes_;
  int turn_ = 1;
};

constexpr lab::GameSupport kLab = lab::support_for<Game, Statistics>();

}  // namespace

const GameList& three_games() {
  static const GameList games([] {
    std::vector<GameModule> all = built_in_games().all();
    all.push_back({.name = Game::kName, .rules_version = Game::kRulesVersion, .load = load_engine<Game>, .lab = &kLab});
    return all;
  }());
  return games;
}

}  // namespace duel
}  // namespace vedette
