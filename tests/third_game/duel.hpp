// Duel, a whole game in one page, which shows that a game needs no change outside its folder.
//   D1  Each turn both champions choose in secret to strike or to guard.
//   D2  A strike wounds on 4 or more, or against a guard on 6.
//   D3  Whoever has given more wounds after the last turn wins.
#pragma once

#include "core/json.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "match/game_list.hpp"

namespace vedette::duel {

enum class Move : std::uint8_t { Strike, Guard };
inline constexpr auto kMoves = std::to_array<std::string_view>({"strike", "guard"});

struct Game {
  struct Scenario {
    About about;
    int turns = 0;
  };
  struct Champion {
    std::optional<Move> chosen;
    int wounds = 0;
  };
  struct State {
    int turn = 1;
    bool over = false;
    std::array<Champion, 2> units;
  };
  using Action = Move;
  struct Event {
    Side striker = 0;
    int die = 0;
    bool wounds = false;
  };

  static constexpr std::string_view kName = "duel";
  static constexpr const char* kTurnRule = "D1";
  static constexpr int kRulesVersion = 1;

  static State start(const Scenario& /*scenario*/, Dice& /*dice*/, std::vector<Event>* /*events*/) { return {}; }
  static ToAct to_act(const State& state) {
    return state.over ? ToAct{} : ToAct{!state.units[0].chosen, !state.units[1].chosen};
  }
  static void list_actions(const Scenario& /*scenario*/, const State& /*state*/, Side /*side*/,
                           std::vector<Action>& actions) {
    actions = {Move::Strike, Move::Guard};
  }

  static void apply(const Scenario& scenario, State& state, Side side, const Action& action, Dice& dice,
                    std::vector<Event>* events) {
    state.units[side].chosen = action;
    if (to_act(state) != ToAct{}) return;
    for (const Side striker : kSides) {
      if (state.units[striker].chosen != Move::Strike) continue;
      Champion& target = state.units[enemy_of(striker)];
      const int die = dice.d6("strike");
      const bool wounds = die >= (target.chosen == Move::Guard ? 6 : 4);
      target.wounds += wounds ? 1 : 0;
      if (events != nullptr) events->push_back({striker, die, wounds});
    }
    for (Champion& champion : state.units) champion.chosen.reset();
    state.over = state.turn == scenario.turns;
    state.turn += state.over ? 0 : 1;
  }

  static int turn(const State& state) { return state.turn; }
  static Score score(const Scenario& /*scenario*/, const State& state) {
    return {state.units[1].wounds, state.units[0].wounds};
  }
  static Result result(const Scenario& scenario, const State& state) {
    return state.over ? result_of(score(scenario, state)) : Result::Unfinished;
  }
  static State sample(const Scenario& /*scenario*/, State state, Side side, Rng& rng) {
    if (auto& hidden = state.units[enemy_of(side)].chosen) hidden = static_cast<Move>(rng.below(2));
    return state;
  }
  static Disclosure disclosure(const Scenario& /*scenario*/, const State& before, const State& /*after*/,
                               const Action& /*action*/) {
    return to_act(before) == ToAct{true, true} ? Disclosure::Sealed : Disclosure::Revealing;
  }
  static void encode(const State& state, Encoding& encoding) {
    encoding.add(state.turn, state.over);
    for (const Champion& champion : state.units) {
      encoding.add(champion.wounds, champion.chosen.has_value(), champion.chosen == Move::Guard);
    }
  }
  static const char* broken_invariant(const Scenario& /*scenario*/, const State& state) {
    return std::max(state.units[0].wounds, state.units[1].wounds) > state.turn ? "a wound a turn at most" : nullptr;
  }

  static std::shared_ptr<const Scenario> read(TomlTable& root) {
    auto scenario = std::make_shared<Scenario>(Scenario{read_about(root), root["turns"].integer(1, 50)});
    Ids ids;
    for (Side side = 0; const TomlValue& listed : read_sides(root)) {
      TomlTable table = listed.table();
      scenario->about.sides.at(side++) = read_side_label(table, ids);
    }
    return scenario;
  }
  static Action legal_action(const Scenario& /*scenario*/, const State& /*state*/, Side /*side*/,
                             std::string_view text) {
    if (const std::optional<int> move = find_word(kMoves, text)) return static_cast<Move>(*move);
    throw Refused("D1", "no-such-move", "a champion strikes or guards");
  }
  static std::string write(const Scenario& /*scenario*/, const Action& action) {
    return std::string(kMoves.at(static_cast<std::size_t>(action)));
  }
  static Json describe(const Scenario& scenario) { return {{"turns", scenario.turns}}; }
  static Json view(const Scenario& scenario, const State& state, Viewer viewer) {
    const std::optional<Move> chosen = viewer ? state.units[*viewer].chosen : std::nullopt;
    return {{"phase", "choice"}, {"chosen", chosen ? Json(write(scenario, *chosen)) : Json()}};
  }
  static Json event_json(const Scenario& scenario, const Event& event, Viewer /*viewer*/) {
    return {{"type", "strike"},
            {"rule", "D2"},
            {"side", scenario.about.sides.at(event.striker).id},
            {"die", event.die},
            {"wounds", event.wounds}};
  }
  static Json answer(const Scenario& /*scenario*/, const State& /*state*/, Side /*side*/, const Json& /*request*/) {
    throw BadInput("a duel answers no questions");
  }
};

// The built-in games, and this one.
const GameList& three_games();

inline std::string scenario_of(std::uint64_t turns) {
  return "format = 1\nrules = \"duel\"\nturns = " + std::to_string(turns) +
         "\n\n[[side]]\nid = \"red\"\n\n[[side]]\nid = \"blue\"\n";
}

}  // namespace vedette::duel
