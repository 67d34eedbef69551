// A13: officers, and the orders that they send.
#include <bitset>

#include "games/aigles/rules/markers.hpp"
#include "games/aigles/rules/period.hpp"

namespace vedette::aigles {
namespace {

bool is_addressed(const Scenario& scenario, const State& state, const Command& command, Index unit) {
  const bool named = command.to_brigade ? scenario.units[unit].brigade == command.who : unit == command.who;
  return named && state.units[unit].presence <= Presence::Present;
}

// This period's orders, a brigade's counting as one, but for those that `replacing` would replace.
int orders_sent(const Scenario& scenario, const State& state, Index officer, const Command* replacing) {
  int sent = 0;
  std::bitset<kNobody> brigades;
  for (Index index = 0; index < state.unit_count(); ++index) {
    const Message& message = state.units[index].message;
    if (message.officer != officer || !message.fresh) continue;
    if (replacing != nullptr && is_addressed(scenario, state, *replacing, index)) continue;
    if (message.to_brigade) {
      brigades[scenario.units[index].brigade] = true;
    } else {
      ++sent;
    }
  }
  return sent + static_cast<int>(brigades.count());
}

void deliver(Unit& unit) {
  unit.order = unit.message.order;
  if (unit.order.kind == OrderKind::Defend && !unit.order.has_place) {
    unit.order.has_place = true;
    unit.order.place = to_whole_paces(unit.box.centre);
  }
  unit.message = {};
}

}  // namespace

bool may_command(const Scenario& scenario, Index officer, Index unit) {
  const OfficerSpec& spec = scenario.officers[officer];
  return spec.side == scenario.units[unit].side &&
         (spec.brigades.empty() || std::ranges::count(spec.brigades, scenario.units[unit].brigade) > 0);
}

// A13.1: as many a period as his command.
int orders_left(const Scenario& scenario, const State& state, Index officer) {
  return scenario.officers[officer].command - orders_sent(scenario, state, officer, nullptr);
}

bool order_allows(const Scenario& scenario, const State& state, Index index, const Marker& marker) {
  const Order& order = state.units[index].order;
  if (order.kind == OrderKind::Attack) return marker.kind != MarkerKind::FallBack;
  if (marker.kind == MarkerKind::Charge && !allows_charges(order.kind)) return false;
  if (order.kind != OrderKind::Defend) return true;
  const Length radius = paces(scenario.tables.command.defend_radius);
  if (marker.kind == MarkerKind::Charge) return distance(state.units[marker.target].box, order.place) <= radius;
  // A unit that is further off than that may always come nearer.
  const Length now = length_of(state.units[index].box.centre - order.place);
  return !has_destination(marker.kind) || is_within(marker.to - order.place, std::max(radius, now + kPace));
}

Fault message_fault(const Scenario& scenario, const State& state, Side side, const Command& command) {
  bool on_table = false;
  bool under_way = false;
  for (Index index = 0; index < state.unit_count(); ++index) {
    if (!is_addressed(scenario, state, command, index)) continue;
    const Unit& unit = state.units[index];
    if (unit.side != side) return Fault::NotYours;
    if (command.verb == Verb::Send && !may_command(scenario, command.officer, index)) return Fault::NotHisUnit;
    if (command.order.supported == index) return Fault::BadFriend;
    on_table |= unit.present();
    under_way |= unit.message.officer != kNobody;
  }
  if (!on_table) return Fault::NotOnTable;
  if (command.verb == Verb::Cancel) return under_way ? Fault::None : Fault::NoMessage;
  const Order& order = command.order;
  if (order.kind == OrderKind::Support && state.units[order.supported].side != side) return Fault::BadFriend;
  if (order.has_place && !scenario.terrain.holds(order.place)) return Fault::OffTable;
  const bool spare =
      orders_sent(scenario, state, command.officer, &command) < scenario.officers[command.officer].command;
  return spare ? Fault::None : Fault::TooManyOrders;
}

void place_message(const Scenario& scenario, State& state, const Command& command) {
  const Message message =
      command.verb == Verb::Send ? Message{command.officer, command.to_brigade, true, command.order} : Message{};
  for (Index index = 0; index < state.unit_count(); ++index) {
    if (is_addressed(scenario, state, command, index)) state.units[index].message = message;
  }
}

void move_officers(Period& period) {
  const Length stride = scaled(paces(period.tables.movement.officer), kTick, kPeriod);
  for (Officer& officer : period.state.officers) {
    if (!officer.present) continue;
    if (officer.with != kNobody) {
      const Unit& unit = period[officer.with];
      // He rides just behind it, and lets it go if it routs.
      const Vec place = unit.box.world({0, -unit.box.half_depth - paces(period.tables.command.contact) / 2});
      officer.to = period.terrain.holds(place) ? place : unit.box.centre;
      if (!unit.present() || unit.routing()) {
        officer.with = kNobody;
        officer.to = officer.at;
      }
    }
    const Vec way = officer.to - officer.at;
    officer.at = is_within(way, stride) ? officer.to : officer.at + scaled(way, stride, length_of(way));
  }
}

int charisma_with(const Scenario& scenario, const State& state, const Unit& unit) {
  int best = 0;
  for (std::size_t at = 0; at < state.officers.size(); ++at) {
    const OfficerSpec& spec = scenario.officers[at];
    const Officer& officer = state.officers[at];
    if (spec.side == unit.side && officer.present && spec.charisma > best &&
        distance(unit.box, officer.at) <= paces(scenario.tables.command.contact)) {
      best = spec.charisma;
    }
  }
  return best;
}

// A13.3. A brigade's order is one test, at the distance of its nearest unit.
void transmit_orders(Period& period) {
  std::bitset<kMaxUnits> tried;
  for (Index first = 0; first < period.count(); ++first) {
    const Message message = period[first].message;
    if (message.officer == kNobody || tried[first] || !period[first].present()) continue;
    SmallList<Index, kMaxUnits> units;
    Length nearest = kFarAway;
    for (Index index = 0; index < period.count(); ++index) {
      const bool together = message.to_brigade && period[index].message.to_brigade &&
                            period.scenario.units[index].brigade == period.scenario.units[first].brigade;
      if (index != first && !together) continue;
      units.add(index);
      tried[index] = true;
      if (period[index].present()) {
        nearest = std::min(nearest, distance(period[index].box, period.state.officers[message.officer].at));
      }
    }
    const Modifiers modifiers =
        transmission_modifiers(period.tables, period.scenario.officers[message.officer].command, in_paces(nearest));
    // The enemy may be the one who is asked for this die, and he sees neither orders nor messengers.
    const int die = period.dice->d6("transmission", {period.side_id(period.scenario.officers[message.officer].side)});
    const bool arrived = order_arrives(period.tables, modifiers, die);
    if (period.is_logged()) {
      period.report(
          "A13.3",
          event::Transmitted{message.officer, {units.begin(), units.end()}, message.order, modifiers, die, arrived});
    }
    if (!arrived) continue;
    for (const Index unit : units) deliver(period[unit]);
  }
}

}  // namespace vedette::aigles
