// A3: the six phases, in order.
#include "games/aigles/rules/period.hpp"

#include "games/aigles/rules/markers.hpp"

namespace vedette::aigles {
namespace {

void bring_on_arrivals(Period& period) {
  std::bitset<kMaxUnits> newcomers;
  for (Index index = 0; index < period.count(); ++index) {
    Unit& unit = period[index];
    if (unit.presence != Presence::Awaited || period.scenario.units[index].arrives > period.state.turn) continue;
    const auto is_in_the_way = [&](const Unit& other) {
      return other.present() && other.side != unit.side && overlap(unit.box, other.box);
    };
    if (std::ranges::any_of(period.state.units, is_in_the_way)) continue;
    unit.presence = Presence::Present;
    newcomers[index] = true;
  }
  if (newcomers.any()) part_friends(period, newcomers);
  for (Index index = 0; index < period.count() && period.state.turn > 1; ++index) {
    if (newcomers[index]) period.report("A3.1", event::Arrived{index, false, period[index].box});
  }
  for (std::size_t index = 0; index < period.state.officers.size(); ++index) {
    if (period.scenario.officers[index].arrives != period.state.turn) continue;
    Officer& officer = period.state.officers[index];
    officer.present = true;
    if (period.state.turn > 1) period.report("A3.1", event::Arrived{static_cast<Index>(index), true, {officer.at}});
  }
}

void turn_over_marker(Period& period, Index index) {
  Unit& unit = period[index];
  unit.this_period.start = unit.box.centre;
  unit.last = unit.marker;
  unit.last.defy = false;
  if (unit.compulsion.kind != MarkerKind::None) {
    unit.marker = unit.compulsion;
  } else if (unit.changing()) {
    unit.marker = {.kind = MarkerKind::Form, .formation = unit.forming};
  } else if (unit.marker.kind == MarkerKind::None || (unit.marker.defy && !dares_to_defy(period, index))) {
    unit.marker = {.kind = MarkerKind::Hold};
  }
}

void reveal_phase(Period& period) {
  period.stage = Stage::Reveal;
  for (Index unit = 0; unit < period.count(); ++unit) {
    if (period[unit].present()) turn_over_marker(period, unit);
  }
  if (period.is_logged()) period.report("A3.2", event::Revealed{period.state.units, period.state.officers});
  for (Index unit = 0; unit < period.count(); ++unit) {
    if (period[unit].marker.kind != MarkerKind::ForcedMarch) end_forced_march(period, unit);
  }
  if (!period.is_preview()) test_charges(period);
  pivot_batteries(period);
}

void first_half(Period& period) {
  period.stage = Stage::Movement;
  for (Index index = 0; index < period.count(); ++index) {
    Unit& unit = period[index];
    if (!unit.present()) continue;
    if (unit.compulsion.kind != MarkerKind::None) {
      unit.marker = unit.compulsion;
      unit.this_period.stopped = false;
      if (!unit.routing()) unit.compulsion = {};
    }
    if (unit.marker.kind == MarkerKind::Form && !unit.changing()) begin_change(period, index);
  }
  move_half(period, 1);
  for (Unit& unit : period.state.units) unit.this_period.halfway = unit.box;
}

void second_half(Period& period) {
  period.stage = Stage::Movement;
  period.now = kHalf;
  take_reactions(period);
  move_half(period, 2);
  for (Index index = 0; index < period.count(); ++index) {
    Unit& unit = period[index];
    unit.this_period.stopped = true;
    if (!unit.present()) continue;
    if (unit.this_period.charged && unit.this_period.impetus == Impetus::None) {
      // This is told even of a unit that it leaves no worse, or its charge would end without a word.
      unit.troops.cohesion = worse(unit.troops.cohesion, Cohesion::Disorganised);
      period.report("A5.3", event::CohesionLost{index, CohesionCause::FellShort, unit.troops.cohesion});
    }
    if (unit.marker.kind == MarkerKind::Evade && unit.troops.formation != Formation::OpenOrder) {
      period.upset(index, Cohesion::Disorganised, CohesionCause::Evaded, "A5.2");
    }
  }
  judge_entries(period);
}

// A4: Rest removes one fatigue, from a unit that was left in peace.
void take_rests(Period& period) {
  for (Index index = 0; index < period.count(); ++index) {
    Unit& unit = period[index];
    if (!unit.present() || unit.marker.kind != MarkerKind::Rest || unit.troops.fatigue == 0) continue;
    period.report("A4", event::Rested{index, --unit.troops.fatigue});
  }
}

void pick_up_markers(Period& period) {
  for (Unit& unit : period.state.units) {
    if (has_destination(unit.last.kind) && is_within(unit.last.to - unit.box.centre, kTouching)) {
      unit.last.to = to_whole_paces(unit.last.to + unit.last.to - unit.this_period.start);
    }
    unit.marker = unit.reaction = {};
    unit.this_period = {};
    unit.message.fresh = false;
  }
}

void finish_period(Period& period) {
  second_half(period);
  fire_phase(period);
  melee_phase(period);
  morale_phase(period);
  take_rests(period);
  transmit_orders(period);
  close_ranks(period);
  take_objectives(period);
  pick_up_markers(period);
  if (battle_ends(period)) {
    period.state.phase = Phase::Over;
    period.state.sealed = {};
    return;
  }
  ++period.state.turn;
  begin_period(period);
}

}  // namespace

void begin_period(Period& period) {
  period.state.phase = Phase::Markers;
  period.state.sealed = {};
  period.stage = Stage::Markers;
  period.now = 0;
  period.report("A3.1", event::PeriodBegins{});
  bring_on_arrivals(period);
}

void play_on(Period& period) {
  if (period.state.phase == Phase::Markers) {
    reveal_phase(period);
    first_half(period);
    if (offer_reactions(period)) return;
  }
  finish_period(period);
}

void preview_movement(Period& period) {
  if (period.state.phase == Phase::Markers) {
    reveal_phase(period);
    first_half(period);
  }
  second_half(period);
}

void stop(Period& period, Index unit) {
  period[unit].this_period.stopped = true;
  if (period[unit].marker.kind != MarkerKind::Form && period[unit].marker.kind != MarkerKind::Hold) {
    period[unit].marker = {.kind = MarkerKind::Hold};
  }
  end_forced_march(period, unit);
}

void lose_men(Period& period, Index unit, int lost, const char* rule) {
  int& men = period[unit].troops.men;
  lost = std::min(lost, men);
  if (lost == 0) return;
  men -= lost;
  period.report(rule, event::Lost{unit, lost, men});
  if (men == 0) remove_unit(period, unit, Fate::WipedOut, rule);
}

void remove_unit(Period& period, Index index, Fate fate, const char* rule) {
  disengage(period, index);
  Unit& unit = period[index];
  unit.presence = fate == Fate::Flight || fate == Fate::LeftTable ? Presence::Fled : Presence::Destroyed;
  unit.marker = unit.compulsion = {};
  unit.message = {};
  unit.change_left = 0;
  unit.force_marching = false;
  unit.this_period.stopped = true;
  unit.this_period.tests_due = 0;
  period.report(rule, event::Removed{index, fate});
}

}  // namespace vedette::aigles
