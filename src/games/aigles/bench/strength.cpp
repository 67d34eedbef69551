// How well the Aigles players play. Run it with no arguments for its modes.
#include "lab/strength.hpp"

#include "games/aigles/ai/outline.hpp"
#include "games/aigles/game.hpp"
#include "games/aigles/generate/scenarios.hpp"
#include "games/aigles/rules/rules.hpp"
#include "games/list.hpp"

namespace vedette::aigles {
namespace {

using Bench = lab::StrengthBench<Game>;

// An objective is fought for if the attacker takes it, or if units fire or fight this near it.
constexpr Length kAtObjective = paces(250);

void attack_past_obstacles(Bench& bench) {
  const auto play = [&](int index) {
    const auto scenario =
        bench.battles[0] == "generated"
            ? require_scenario<Game>({"obstacles", generate_obstacle_course(bench.seed + index)}, Json::object())
            : bench.battle(index);
    const std::array players{bench.player(bench.players[0]), bench.player("passive")};
    const State end =
        ai::play_out<Game>(*scenario, {players[0].get(), players[1].get()}, bench.seed_of(index), [](auto&&...) {});
    return Game::result(*scenario, end) == Result::FirstWins;
  };
  int wins = 0;
  bench.for_each_game(play, [&](bool won) { wins += won ? 1 : 0; });
  fmt::print("{} against passive: {}\n", bench.players[0], bench.share_text(wins));
}

// Of the first side in one game, or in many.
struct Conduct {
  int units = 0;  // that came on
  int in_action = 0;
  int chief_fought_for = 0;
  int first_wins = 0;
  int blocked = 0;  // moves that a friend stopped
  int orders = 0;
  int hopeless_orders = 0;
  std::array<int, 2> losses{};

  void add(const Conduct& game) {
    for (const auto figure : {&Conduct::units, &Conduct::in_action, &Conduct::chief_fought_for, &Conduct::first_wins,
                              &Conduct::blocked, &Conduct::orders, &Conduct::hopeless_orders}) {
      this->*figure += game.*figure;
    }
    for (const Side side : kSides) losses[side] += game.losses[side];
  }
};

class Observer {
 public:
  explicit Observer(const Scenario& scenario)
      : scenario_(scenario), chief_(ai::chief_objective(scenario.terms, scenario.turns)) {}

  void note(const Event& event, const State& state) {
    if (const auto* fired = std::get_if<event::Fired>(&event.what)) note_hit(fired->hit, fired->range <= 150, state);
    if (const auto* struck = std::get_if<event::Struck>(&event.what)) note_hit(struck->hit, true, state);
    if (const auto* contact = std::get_if<event::Contacted>(&event.what))
      in_action_.set(contact->unit).set(contact->target);
    if (const auto* taken = std::get_if<event::Captured>(&event.what);
        taken != nullptr && std::string_view(event.rule) == "A15")
      conduct_.chief_fought_for |= taken->objective == chief_ && taken->side == 0 ? 1 : 0;
    if (const auto* blocked = std::get_if<event::Blocked>(&event.what))
      conduct_.blocked += blocked->obstacle == Obstacle::Friend && state.units[blocked->unit].side == 0 ? 1 : 0;
    if (const auto* sent = std::get_if<event::Transmitted>(&event.what);
        sent != nullptr && scenario_.officers[sent->officer].side == 0) {
      ++conduct_.orders;
      conduct_.hopeless_orders += order_arrives(scenario_.tables, sent->modifiers, 6) ? 0 : 1;
    }
  }

  Conduct at_end(const State& end) {
    for (Index index = 0; index < end.unit_count(); ++index) {
      if (end.units[index].side != 0 || end.units[index].presence == Presence::Awaited) continue;
      ++conduct_.units;
      conduct_.in_action += in_action_[index] ? 1 : 0;
    }
    conduct_.first_wins = Game::result(scenario_, end) == Result::FirstWins ? 1 : 0;
    for (const Side side : kSides) conduct_.losses[side] = TableSituation(scenario_, end).losses(side).part;
    return conduct_;
  }

 private:
  // A unit is in action if it fires, is fired at or is in melee.
  void note_hit(const event::Hit& hit, bool is_close, const State& state) {
    in_action_.set(hit.unit).set(hit.target);
    if (chief_ == battle::kNone || !is_close) return;
    const Unit& attacker = state.units[state.units[hit.unit].side == 0 ? hit.unit : hit.target];
    conduct_.chief_fought_for |= lie_within(attacker.box, scenario_.objectives[chief_].at, kAtObjective) ? 1 : 0;
  }

  const Scenario& scenario_;
  int chief_;
  UnitSet in_action_;
  Conduct conduct_;
};

void watch_conduct(Bench& bench) {
  const auto play = [&](int index) {
    const auto scenario = bench.battle(index);
    const std::array players{bench.player(bench.players[0]), bench.player(bench.players[0])};
    Observer observer(*scenario);
    Events events;
    const auto watch = [&](Side /*side*/, const Action& /*action*/, const State& state) {
      for (const Event& event : events) observer.note(event, state);
      events.clear();
    };
    return observer.at_end(
        ai::play_out<Game>(*scenario, {players[0].get(), players[1].get()}, bench.seed_of(index), watch, {}, &events));
  };
  Conduct all;
  bench.for_each_game(play, [&](const Conduct& game) { all.add(game); });
  fmt::print("the first side wins {}; {:.1f}% of its units come into action; the chief objective is fought for in {}\n",
             bench.share_text(all.first_wins), 100.0 * all.in_action / all.units,
             bench.share_text(all.chief_fought_for));
  fmt::print(
      "a game has {} and {} men lost, and {} of its moves stopped by friends; {} of its {} order tests were hopeless\n",
      all.losses[0] / bench.games, all.losses[1] / bench.games, all.blocked / bench.games, all.hopeless_orders,
      all.orders);
}

}  // namespace
}  // namespace vedette::aigles

int main(int count, char** arguments) {
  using namespace vedette;
  aigles::Bench bench(built_in_games(), [](const ai::Situation<aigles::Game>& now) {
    return aigles::outline_of(now.scenario, now.state, now.side, *aigles::GroundMap::of(now.scenario));
  });
  bench.modes["passive"] = {
      "PLAYER as the first side against passive; BATTLES may be `generated`, for tables with obstacles",
      aigles::attack_past_obstacles};
  bench.modes["conduct"] = {"PLAYER against himself: how much of the first side fights, and where",
                            aigles::watch_conduct};
  return bench.main(count, arguments);
}
