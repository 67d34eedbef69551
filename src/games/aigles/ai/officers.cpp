// A13: officers bring orders into line with the plan, and lend their charisma where it will count.
#include <bitset>

#include "games/aigles/ai/script.hpp"

namespace vedette::ai::aigles {
namespace {

// None if the order that it has will serve.
std::optional<Order> order_wanted(const Field& field, Index index) {
  const Unit& unit = field.unit(index);
  const Reading& reading = field[index];
  const Task& task = reading.task;
  if (unit.routing()) return std::nullopt;
  const Order& coming = unit.message.officer != kNobody ? unit.message.order : unit.order;
  // Cavalry ranges too widely for Defend. Infantry that holds ground must not be drawn off in pursuit.
  const bool attacks = task.attacks || (is_cavalry(unit.troops.arm) && !task.occupies);
  if (attacks) {
    if (coming.kind == OrderKind::Attack) return std::nullopt;
    return Order{.has_place = task.objective >= 0, .place = task.objective >= 0 ? task.anchor : Vec{}};
  }
  const Vec place = to_whole_paces(task.occupies ? task.anchor : reading.end.centre);
  const bool serves =
      coming.kind == OrderKind::Defend &&
      (!reading.marker.defy || is_within(coming.place - place, paces(field.tables.command.defend_radius) / 3));
  if (serves || !field.terrain.holds(place)) return std::nullopt;
  return Order{.kind = OrderKind::Defend, .has_place = true, .place = place};
}

void send_orders(const Field& field, std::vector<Command>& commands) {
  std::array<int, kNobody> left;
  const auto officers = static_cast<Index>(field.state.officers.size());
  for (Index officer = 0; officer < officers; ++officer) {
    const bool ours = field.scenario.officers[officer].side == field.side && field.state.officers[officer].present;
    left[officer] = ours ? orders_left(field.scenario, field.state, officer) : 0;
  }
  for (const Index index : field.own) {
    const std::optional<Order> order = order_wanted(field, index);
    if (!order) continue;
    Index best = kNobody;
    Length least = kFar;
    for (Index officer = 0; officer < officers; ++officer) {
      if (left[officer] <= 0 || !may_command(field.scenario, officer, index)) continue;
      const Length away = between(field.state.officers[officer].at, field.unit(index).box.centre);
      if (away >= least) continue;
      least = away;
      best = officer;
    }
    if (best == kNobody) continue;
    --left[best];
    commands.push_back({.verb = Verb::Send, .who = index, .officer = best, .order = *order});
  }
}

// Where a router will be when it tests to rally.
Vec end_of_rout(const Field& field, const Unit& unit) {
  return to_whole_paces(unit.box.centre + along(direction_of(unit.compulsion.to - unit.box.centre),
                                                reach(field.tables, unit.troops, MarkerKind::Rout)));
}

// How much a point of charisma would do for the unit, in this period or the next.
double need_of(const Field& field, Index index) {
  const Unit& unit = field.unit(index);
  const Reading& reading = field[index];
  if (unit.routing()) return field.terrain.holds(end_of_rout(field, unit)) ? 2 * strength_of(unit) : -100;
  if (unit.in_melee() || reading.marker.kind == MarkerKind::Charge) return 3;
  const double exposure = 2.0 - in_paces(reading.gap) / 200.0;
  return exposure + (reading.task.occupies ? 0.5 : 0) - (is_infantry(unit) ? 0 : 1);
}

void ride(const Field& field, Index officer, std::bitset<kMaxUnits>& led, std::vector<Command>& commands) {
  const Officer& rider = field.state.officers[officer];
  const Length stride = std::max(paces(field.tables.movement.officer), 1);
  Index best = kNobody;
  double most = -50;
  for (const Index index : field.own) {
    if (led[index] || !may_command(field.scenario, officer, index)) continue;
    const Length way = between(rider.at, field[index].end.centre);
    const double value =
        need_of(field, index) - (way > stride ? 1.5 : 0.5) * way / stride + (rider.with == index ? 0.4 : 0);
    if (value <= most) continue;
    most = value;
    best = index;
  }
  if (best == kNobody) return;
  led[best] = true;
  if (field.unit(best).routing()) {
    commands.push_back(
        {.verb = Verb::Ride, .officer = officer, .marker = {.to = end_of_rout(field, field.unit(best))}});
  } else if (rider.with != best) {
    commands.push_back({.verb = Verb::Join, .who = best, .officer = officer});
  }
}

}  // namespace

void use_officers(const Field& field, std::vector<Command>& commands) {
  send_orders(field, commands);
  std::bitset<kMaxUnits> led;
  for (std::size_t officer = 0; officer < field.state.officers.size(); ++officer) {
    if (field.scenario.officers[officer].side == field.side && field.state.officers[officer].present) {
      ride(field, static_cast<Index>(officer), led, commands);
    }
  }
}

}  // namespace vedette::ai::aigles
