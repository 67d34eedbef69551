// Caricat as a Game (core/game.hpp).
#pragma once

#include "core/game.hpp"
#include "games/caricat/rules/action.hpp"
#include "games/caricat/rules/board.hpp"
#include "games/caricat/rules/event.hpp"

namespace vedette::caricat {

struct Game {
  using Scenario = caricat::Scenario;
  using State = caricat::State;
  using Action = caricat::Action;
  using Event = caricat::Event;

  static constexpr std::string_view kName = "caricat";
  static constexpr int kRulesVersion = 1;
  static constexpr std::string_view kTurnRule = "C3";

  // For a caller that lists and applies many actions (ai/stepper.hpp).
  class Stepper {
   public:
    void list_actions(const Scenario& scenario, const State& state, Side side, Actions& actions);
    void apply(const Scenario& scenario, State& state, Side side, const Action& action, Dice& dice, Events* events);
    void omit_paths() { omits_paths_ = true; }

   private:
    Board board_;
    bool omits_paths_ = false;
  };

  static State start(const Scenario& scenario, Dice& dice, Events* events);
  static ToAct to_act(const State& state) {
    if (state.step == Step::Deploy) return state.deploying;
    return {state.step != Step::Over && state.acting == 0, state.step != Step::Over && state.acting == 1};
  }
  static void list_actions(const Scenario& scenario, const State& state, Side side, Actions& actions) {
    Stepper().list_actions(scenario, state, side, actions);
  }
  static void apply(const Scenario& scenario, State& state, Side side, const Action& action, Dice& dice,
                    Events* events) {
    Stepper().apply(scenario, state, side, action, dice, events);
  }
  static int turn(const State& state) { return state.turn; }
  static Score score(const Scenario& scenario, const State& state);
  static Result result(const Scenario& scenario, const State& state);
  static State sample(const Scenario& scenario, const State& state, Side side, Rng& rng);
  static Disclosure disclosure(const Scenario& scenario, const State& before, const State& after, const Action& action);
  static void encode(const State& state, Encoding& encoding);
  static const char* broken_invariant(const Scenario& scenario, const State& state);

  static std::shared_ptr<const Scenario> read(TomlTable& root);
  static Action legal_action(const Scenario& scenario, const State& state, Side side, std::string_view text);
  static std::string write(const Scenario& scenario, const Action& action);
  // An action's parts, so that no client need parse its text: a list of one.
  static Json commands(const Scenario& scenario, const Action& action);
  // The same for many. A run of actions that differ only in their hex is one item, with `hexes`.
  static Json offers(const Scenario& scenario, const Actions& actions);
  static Json describe(const Scenario& scenario);
  static void hide_secrets(const Scenario& scenario, const State& state, Viewer viewer, Json& description);
  static Json view(const Scenario& scenario, const State& state, Viewer viewer);
  static Json event_json(const Scenario& scenario, const Event& event, Viewer viewer);
  static Json answer(const Scenario& scenario, const State& state, Side side, const Json& request);
};

}  // namespace vedette::caricat
