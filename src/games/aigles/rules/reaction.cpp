// A5: the choice between the halves.
#include <bitset>

#include "games/aigles/rules/markers.hpp"
#include "games/aigles/rules/period.hpp"

namespace vedette::aigles {
namespace {

// A5.2, A12.3: not once it has been contacted or has halted, nor while a change or a compelled move runs on.
bool is_able_to_react(const Unit& unit) {
  return unit.present() && !unit.this_period.stopped && !unit.in_melee() && !unit.changing() &&
         unit.marker.kind < MarkerKind::Retreat;
}

// A1.4: open order must evade any charge.
bool must_evade(const Unit& unit) {
  return unit.present() && unit.troops.formation == Formation::OpenOrder && !unit.in_melee() &&
         unit.compulsion.kind == MarkerKind::None && unit.marker.kind < MarkerKind::Retreat;
}

void react(Period& period, Index index) {
  Unit& unit = period[index];
  unit.marker = unit.reaction;
  if (unit.marker.kind == MarkerKind::Evade) {
    unit.marker.to = away_from(unit.box, period[unit.marker.target].box, kFarAway);
    unit.change_left = 0;
    unit.this_period.stopped = false;
  }
  period.report("A5.2", event::Reacted{index, unit.marker});
  if (unit.marker.kind != MarkerKind::ForcedMarch) end_forced_march(period, index);
  if (unit.marker.kind == MarkerKind::Form) begin_change(period, index);
}

}  // namespace

Index charger_of(const State& state, Index unit) {
  Index nearest = kNobody;
  Length least = 0;
  for (Index index = 0; index < state.unit_count(); ++index) {
    const Unit& other = state.units[index];
    if (other.marker.target != unit || other.marker.kind != MarkerKind::Charge || other.this_period.stopped) continue;
    const Length away = distance(other.box, state.units[unit].box);
    if (nearest == kNobody || away < least) {
      nearest = index;
      least = away;
    }
  }
  return nearest;
}

// A13.2: under Attack a unit counter-charges, if it can and is not charging already.
Marker default_reaction(const Scenario& scenario, const State& state, Index index) {
  const Unit& unit = state.units[index];
  if (unit.order.kind == OrderKind::Attack && unit.marker.kind != MarkerKind::Charge) {
    const Marker counter{.kind = MarkerKind::CounterCharge, .target = charger_of(state, index)};
    if (marker_fault(scenario, state, index, counter) == Fault::None) return counter;
  }
  return {.kind = MarkerKind::Continue};
}

bool offer_reactions(Period& period) {
  State& state = period.state;
  state.phase = Phase::Reaction;
  state.sealed = {true, true};
  std::bitset<kMaxUnits> charged;
  for (const Unit& unit : state.units) {
    if (unit.marker.kind == MarkerKind::Charge && !unit.this_period.stopped) charged[unit.marker.target] = true;
  }
  for (Index index = 0; index < period.count(); ++index) {
    Unit& unit = period[index];
    if (charged[index] && must_evade(unit)) {
      unit.reaction = {.kind = MarkerKind::Evade};
      continue;
    }
    unit.this_period.may_react = is_able_to_react(unit) && (charged[index] || period.scenario.options.all_react);
    if (!unit.this_period.may_react) continue;
    if (charged[index] && unit.preset.kind != MarkerKind::None) {
      const bool possible = marker_fault(period.scenario, state, index, unit.preset) == Fault::None;
      unit.reaction = possible ? unit.preset : Marker{.kind = MarkerKind::Continue};
    } else {
      state.sealed[unit.side] = false;
    }
  }
  return !state.sealed[0] || !state.sealed[1];
}

void take_reactions(Period& period) {
  // All are settled before any is acted on, since one may call off the charge that another answers.
  for (Index index = 0; index < period.count(); ++index) {
    Unit& unit = period[index];
    if (unit.this_period.may_react && unit.reaction.kind == MarkerKind::None) {
      unit.reaction = default_reaction(period.scenario, period.state, index);
    }
    if (unit.reaction.kind == MarkerKind::CounterCharge || unit.reaction.kind == MarkerKind::Evade) {
      if (unit.reaction.target == kNobody) unit.reaction.target = charger_of(period.state, index);
    }
  }
  for (Index index = 0; index < period.count(); ++index) {
    const MarkerKind kind = period[index].reaction.kind;
    if (kind != MarkerKind::None && kind != MarkerKind::Continue) react(period, index);
  }
}

}  // namespace vedette::aigles
