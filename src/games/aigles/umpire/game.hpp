// The table-side umpire, as core/game.hpp wants it. Its actions are the umpire's entries, made from the first seat.
#pragma once

#include "core/game.hpp"
#include "games/aigles/io/rules_file.hpp"
#include "games/aigles/umpire/play_entry.hpp"

namespace vedette::aigles::umpire {

// How far back `strike` can go.
inline constexpr std::size_t kMostStrikes = 200;

// An entry that stands, with what it takes to strike or overrule it.
struct PlayedEntry {
  int number = 0;
  Entry entry;
  Rosters before;
};

struct State {
  Rosters rosters;
  int entries = 0;  // made so far, struck ones too
  std::vector<std::shared_ptr<const PlayedEntry>> played_entries;
};

// What one entry came to.
struct Event {
  int number = 0;
  int withdraws = 0;  // the entry that it strikes or overrules
  Verb verb = Verb::Next;
  std::string text;
  int turn = 0;  // these three as the entry left them
  Stage stage = Stage::Markers;
  Result result = Result::Unfinished;
  Report report;
  Index unit = kNobody;
  Index other = kNobody;
  std::optional<std::pair<Side, Text>> army;
  // Each unit that it names or changes.
  struct Touched {
    Index index;
    Unit before, after;
  };
  std::vector<Touched> touched;
};

struct Game : RecordedTables {
  using Scenario = aigles::Scenario;
  using State = umpire::State;
  using Action = Entry;
  using Event = umpire::Event;

  static constexpr std::string_view kName = "umpire";
  static constexpr int kRulesVersion = 1;

  static State start(const Scenario& scenario, Dice& dice, std::vector<Event>* events);
  static ToAct to_act(const State& state) { return {state.rosters.result == Result::Unfinished, false}; }
  // Only those that need no facts from the table.
  static void list_actions(const Scenario& scenario, const State& state, Side side, std::vector<Action>& actions);
  static void apply(const Scenario& scenario, State& state, Side side, const Action& action, Dice& dice,
                    std::vector<Event>* events);
  static int turn(const State& state) { return state.rosters.turn; }
  static Score score(const Scenario& scenario, const State& state);
  static Result result(const Scenario& /*scenario*/, const State& state) { return state.rosters.result; }
  static State sample(const Scenario& /*scenario*/, const State& state, Side /*side*/, Rng& /*rng*/) { return state; }
  static Disclosure disclosure(const Scenario& /*scenario*/, const State& /*before*/, const State& /*after*/,
                               const Action& /*action*/) {
    return Disclosure::Open;
  }
  static void encode(const State& state, Encoding& encoding);
  static const char* broken_invariant(const Scenario& scenario, const State& state);

  // An Aigles scenario, for its armies and tables, or a blank one that has only two sides.
  static std::shared_ptr<const Scenario> read(TomlTable& root);
  static Action legal_action(const Scenario& scenario, const State& state, Side side, std::string_view text);
  static std::string write(const Scenario& scenario, const Action& action) { return write_entry(scenario, action); }
  static Json describe(const Scenario& scenario);
  static Json view(const Scenario& scenario, const State& state, Viewer viewer);
  static Json event_json(const Scenario& scenario, const Event& event, Viewer viewer);
  static Json answer(const Scenario& scenario, const State& state, Side side, const Json& request);
};

}  // namespace vedette::aigles::umpire
