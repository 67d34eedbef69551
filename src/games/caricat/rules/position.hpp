// A state seen on its map (Position), and one being played forward (Play). C2 is here.
#pragma once

#include <span>

#include "battle/rules.hpp"
#include "games/caricat/rules/board.hpp"
#include "games/caricat/rules/event.hpp"

namespace vedette::caricat {

// While it lives, its state changes only through it.
class Position {
  std::unique_ptr<Board> own_board_;

 public:
  // With no `kept` board it sets one up, which takes a pass over the map.
  Position(const Scenario& battle, const State& now, Board* kept = nullptr)
      : own_board_(kept == nullptr ? std::make_unique<Board>() : nullptr),
        scenario(battle),
        map(*battle.map),
        state(now),
        board(kept == nullptr ? *own_board_ : *kept),
        cells_(board.acquire(battle, now)) {
    take_up_numbers();
  }
  Position(const Position&) = delete;
  Position& operator=(const Position&) = delete;
  ~Position() { board.release(); }

  const Scenario& scenario;
  const Map& map;
  const State& state;
  Board& board;

  // C18.2: those in force, which can change as a turn begins.
  const House& house() const { return *house_; }
  const std::array<std::uint8_t, 6>& step_costs(Hex from) const { return step_costs_[from]; }
  int step_cost(Hex from, Hex to) const { return step_costs_[from][map.direction(from, to)]; }
  // C10.1
  bool is_open_terrain(Hex hex) const { return house().effects(map.terrain(hex)).is_open; }

  const UnitSpec& spec(UnitId unit) const { return scenario.units[unit]; }
  Side side_of(UnitId unit) const { return spec(unit).side; }
  Hex hex_of(UnitId unit) const { return state.units[unit].hex; }
  int hits(UnitId unit) const { return state.units[unit].hits; }
  // C2.2
  const Profile& profile(UnitId unit) const { return hits(unit) > 0 ? spec(unit).reduced : spec(unit).fresh; }
  // C2.3: cavalry is under no order.
  bool under(UnitId unit, Order order) const {
    return !spec(unit).cavalry && state.leaders[spec(unit).leader].order == order;
  }
  int leader_bonus(UnitId unit) const {
    if (spec(unit).cavalry) return 0;
    const LeaderState& leader = state.leaders[spec(unit).leader];
    return leader.hex == hex_of(unit) ? leader.bonus : 0;
  }

  UnitId unit_at(Hex hex) const { return cells_[hex].unit; }
  bool holds(Hex hex, Side side) const { return cells_[hex].side == side; }
  bool is_free(Hex hex) const { return map.passable(hex) && unit_at(hex) == kNobody; }
  int units_around(Hex hex, Side side) const { return cells_[hex].zones[side]; }
  // C2.4
  bool in_enemy_zone(Hex hex, Side side) const { return units_around(hex, enemy_of(side)) > 0; }
  bool next_to_enemy(UnitId unit) const { return in_enemy_zone(hex_of(unit), side_of(unit)); }
  // C16.3
  bool draws_off(UnitId unit) const { return battle::draws_off(state.progress, spec(unit).command); }
  // C2.5
  bool in_play(LeaderId leader) const {
    return state.leaders[leader].hex != kNoHex && !battle::draws_off(state.progress, leader) &&
           std::ranges::any_of(scenario.leaders[leader].units, [&](UnitId unit) { return state.units[unit].on_map(); });
  }

  // Those that the activation concerns, on the map or not.
  std::span<const UnitId> active_units() const {
    if (state.active_leader != kNobody) return scenario.leaders[state.active_leader].units;
    return {&state.active_cavalry, state.active_cavalry == kNobody ? 0U : 1U};
  }

 protected:
  void take_up_numbers() {
    house_ = &scenario.house_with(state.progress.numbers);
    step_costs_ = scenario.step_costs_with(state.progress.numbers).data();
  }

 private:
  const Board::Cell* cells_;
  const House* house_ = nullptr;
  const StepCosts::value_type* step_costs_ = nullptr;
};

class Play : public Position {
 public:
  Play(const Scenario& battle, State& now, Dice& source, Events* listener, Board* kept = nullptr)
      : Position(battle, now, kept), state(now), dice(source), tells_paths(listener != nullptr), events_(listener) {}

  State& state;
  Dice& dice;
  bool tells_paths;  // or else a move that draws no fire is reported by its two ends

  void place(UnitId unit, Hex hex) {
    state.units[unit].hex = hex;
    board.move(unit, side_of(unit), hex);
  }
  Roller by_unit(UnitId unit, UnitId target = kNobody) const {
    return {&scenario.side_id(side_of(unit)), &scenario.unit_labels[unit].id,
            target == kNobody ? nullptr : &scenario.unit_labels[target].id};
  }
  Roller by_leader(LeaderId leader) const {
    return {&scenario.side_id(scenario.leaders[leader].side), &scenario.leader_labels[leader].id};
  }
  Test test(int count, int sides, const char* purpose, Roller by, int needed) {
    const Rolled rolled =
        dice.roll({count, sides, purpose, Reading::TotalAtLeast, needed + 1, by, {RollGoal::AtMost, needed}});
    return {rolled, needed, rolled.total() <= needed};
  }

  bool is_logged() const { return events_ != nullptr; }
  template <class Kind>
  void report(Kind&& event) {
    if (is_logged()) [[unlikely]]
      record(std::forward<Kind>(event));
  }
  // Calls `rule(reports)`, which is one of those in battle/rules.hpp, and passes on what it reports.
  template <class Rule>
  void apply_shared(Rule rule) {
    battle::Reports reports;
    rule(is_logged() ? &reports : nullptr);
    for (const battle::Report& each : reports) record(event::Shared{each});
    take_up_numbers();
  }

 private:
  void record(Event event);
  Events* events_;
};

}  // namespace vedette::caricat
