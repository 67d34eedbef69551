// A4, A5.2: which markers a unit may be given.
#include "games/aigles/rules/markers.hpp"

#include "games/aigles/rules/measure.hpp"

namespace vedette::aigles {
namespace {

bool is_enemy_on_table(const State& state, const Unit& unit, Index target) {
  return target != kNobody && state.units[target].present() && state.units[target].side != unit.side;
}

Fault freedom_fault(const State& state, const Unit& unit) {
  if (!unit.present()) return Fault::NotOnTable;
  if (unit.in_melee()) return Fault::InMelee;
  if (unit.compulsion.kind != MarkerKind::None) return Fault::Compelled;
  if (unit.changing()) return Fault::Changing;
  if (state.phase == Phase::Over || (state.phase == Phase::Reaction && !unit.this_period.may_react))
    return Fault::NoReaction;
  return Fault::None;
}

// A4: forward, or a wheel of 22½° or more.
bool goes_forward(const Tables& tables, const Unit& unit, const Marker& marker) {
  const Vec way = unit.box.local(marker.to);
  if (way.y >= kPace || std::abs(turn_between(unit.facing, marker.facing)) >= tables.movement.least_wheel) return true;
  if (unit.troops.formation == Formation::Square) return !is_within(way, kPace);
  // It has to wheel to go so far to the side or rear, but open order would simply walk backwards.
  return !is_within(way, paces(tables.movement.dress)) && (unit.troops.formation != Formation::OpenOrder || way.y >= 0);
}

Fault move_fault(const Scenario& scenario, const Unit& unit, const Marker& marker) {
  if (unit.troops.formation == Formation::Unlimbered) return Fault::Unlimbered;
  const bool backwards = marker.kind == MarkerKind::FallBack;
  if (unit.halted && !backwards) return Fault::Halted;
  if (marker.kind == MarkerKind::ForcedMarch &&
      (unit.troops.arm != Arm::Infantry || unit.troops.formation != Formation::MarchColumn ||
       unit.troops.cohesion >= Cohesion::Unformed)) {
    return Fault::NotMarchColumn;
  }
  if (!scenario.terrain.holds(marker.to)) return Fault::OffTable;
  if (backwards) return unit.box.local(marker.to).y <= -kPace ? Fault::None : Fault::NotBackward;
  return goes_forward(scenario.tables, unit, marker) ? Fault::None : Fault::NotForward;
}

Fault charge_fault(const Scenario& scenario, const State& state, const Unit& unit, const Marker& marker) {
  if (!can_charge(unit.troops)) return Fault::CannotCharge;
  if (unit.halted) return Fault::Halted;
  if (!is_enemy_on_table(state, unit, marker.target)) return Fault::BadTarget;
  const Unit& target = state.units[marker.target];
  if (marker.kind == MarkerKind::Charge) {
    const Length most = reach(scenario.tables, unit.troops, MarkerKind::Charge) + kPace / 2;
    if (!is_within(target.box.centre - unit.box.centre, most + unit.box.radius() + target.box.radius()) ||
        distance(unit.box, target.box) > most) {
      return Fault::OutOfReach;
    }
  } else if (unit.troops.arm == Arm::Infantry && is_cavalry(target.troops.arm)) {
    return Fault::FootAgainstHorse;
  }
  if (std::abs(wheel_to_charge(unit, target.box)) > scenario.tables.movement.charge_arc) return Fault::OutOfArc;
  const Vec from = unit.box.front();
  const bool seen =
      marker.kind == MarkerKind::CounterCharge || scenario.terrain.is_clear(from, target.box.nearest_point(from));
  return seen ? Fault::None : Fault::OutOfSight;
}

Fault counter_charge_fault(const Scenario& scenario, const State& state, Index index, Marker marker) {
  const Index nearest = state.phase == Phase::Reaction ? charger_of(state, index) : kNobody;
  if (nearest == kNobody) return Fault::NotCharged;
  if (marker.target == kNobody) marker.target = nearest;
  const Marker& theirs = state.units[marker.target].marker;
  if (theirs.kind != MarkerKind::Charge || theirs.target != index) return Fault::BadTarget;
  return charge_fault(scenario, state, state.units[index], marker);
}

Fault kind_fault(const Scenario& scenario, const State& state, Index index, const Marker& marker) {
  const Unit& unit = state.units[index];
  const bool reacting = state.phase == Phase::Reaction;
  switch (marker.kind) {
    case MarkerKind::Hold:
      if (marker.target == kNobody) return Fault::None;
      if (fire_bands(scenario.tables, unit.troops).empty()) return Fault::CannotFire;
      return is_enemy_on_table(state, unit, marker.target) ? Fault::None : Fault::BadTarget;
    case MarkerKind::Rest: return reacting && unit.marker.kind != MarkerKind::Rest ? Fault::NotNow : Fault::None;
    case MarkerKind::Advance:
    case MarkerKind::ForcedMarch:
    case MarkerKind::FallBack: return move_fault(scenario, unit, marker);
    case MarkerKind::Turn: return in_degrees(marker.facing) == in_degrees(unit.facing) ? Fault::NoTurn : Fault::None;
    case MarkerKind::Form:
      if (!can_form(unit.troops.arm, scenario.units[index].light, marker.formation)) return Fault::BadFormation;
      return marker.formation == unit.troops.formation && at_rest(unit).cohesion == Cohesion::Formed
                 ? Fault::AlreadyFormed
                 : Fault::None;
    // A5.2: a charge is only ever declared before movement.
    case MarkerKind::Charge: return reacting ? Fault::LateCharge : charge_fault(scenario, state, unit, marker);
    case MarkerKind::CounterCharge: return counter_charge_fault(scenario, state, index, marker);
    case MarkerKind::Evade:
      if (!reacting || charger_of(state, index) == kNobody) return Fault::NotCharged;
      return unit.troops.formation == Formation::Unlimbered ? Fault::Unlimbered : Fault::None;
    case MarkerKind::Continue: return reacting ? Fault::None : Fault::NotCharged;
    default: return Fault::NotNow;
  }
}

bool can_preset(const Troops& troops, const Marker& marker) {
  if (marker.kind == MarkerKind::Form) return troops.arm == Arm::Infantry;
  return marker.kind != MarkerKind::CounterCharge || !is_artillery(troops.arm);
}

Fault officer_fault(const Scenario& scenario, const State& state, Side side, const Command& command) {
  if (scenario.officers[command.officer].side != side) return Fault::NotYours;
  if (!state.officers[command.officer].present) return Fault::NotOnTable;
  if (command.verb == Verb::Send) return message_fault(scenario, state, side, command);
  if (command.verb == Verb::Ride) return scenario.terrain.holds(command.marker.to) ? Fault::None : Fault::OffTable;
  if (state.units[command.who].side != side) return Fault::NotYours;
  return state.units[command.who].present() ? Fault::None : Fault::NotOnTable;
}

// The menu's moves: a full one if that is legal, or else a short one, one for its place, or a wheel on the spot.
std::array<Marker, 4> moves_to_try(const Scenario& scenario, const Unit& unit, MarkerKind kind) {
  const Angle facing = degrees(in_degrees(unit.facing));
  const Vec direction = kind == MarkerKind::FallBack ? -unit.box.forward : unit.box.forward;
  const auto going = [&](Vec to, Angle final_facing) {
    return Marker{.kind = kind, .facing = normalised(final_facing), .to = to_whole_paces(to)};
  };
  const Vec centre = unit.box.centre;
  return {going(centre + along(direction, reach(scenario.tables, at_rest(unit), kind)), facing),
          going(centre + along(direction, paces(5)), facing),
          going(unit.order.has_place ? unit.order.place : scaled(scenario.terrain.size(), 1, 2), facing),
          going(centre, facing + kRightAngle)};
}

}  // namespace

bool is_free(const State& state, Index unit) { return freedom_fault(state, state.units[unit]) == Fault::None; }

Fault marker_fault(const Scenario& scenario, const State& state, Index unit, const Marker& marker) {
  if (const Fault fault = freedom_fault(state, state.units[unit]); fault != Fault::None) return fault;
  if (const Fault fault = kind_fault(scenario, state, unit, marker); fault != Fault::None) return fault;
  if (order_allows(scenario, state, unit, marker)) return Fault::None;
  // A5.2: a unit that is being charged may do anything but charge, whatever its order.
  const bool excused = state.phase == Phase::Reaction ? charger_of(state, unit) != kNobody : marker.defy;
  return excused ? Fault::None : Fault::AgainstOrder;
}

Fault command_fault(const Scenario& scenario, const State& state, Side side, const Command& command) {
  if (command.verb == Verb::Done) return Fault::None;
  if (command.verb > Verb::Clear && state.phase != Phase::Markers) return Fault::NotNow;
  if (command.verb == Verb::Cancel) return message_fault(scenario, state, side, command);
  if (command.verb > Verb::Preset) return officer_fault(scenario, state, side, command);
  const Unit& unit = state.units[command.who];
  if (unit.side != side) return Fault::NotYours;
  if (command.verb == Verb::Mark) return marker_fault(scenario, state, command.who, command.marker);
  if (command.verb == Verb::Clear) return freedom_fault(state, unit);
  if (!unit.present()) return Fault::NotOnTable;
  return can_preset(unit.troops, command.marker) ? Fault::None : Fault::BadPreset;
}

void place(const Scenario& scenario, State& state, Side side, const Command& command) {
  switch (command.verb) {
    case Verb::Done: state.sealed[side] = true; break;
    case Verb::Mark:
    case Verb::Clear: {
      Unit& unit = state.units[command.who];
      (state.phase == Phase::Reaction ? unit.reaction : unit.marker) = command.marker;
      break;
    }
    case Verb::Preset: state.units[command.who].preset = command.marker; break;
    case Verb::Ride:
    case Verb::Join: {
      Officer& officer = state.officers[command.officer];
      officer.with = command.who;
      officer.to = command.verb == Verb::Ride ? command.marker.to : officer.at;
      break;
    }
    case Verb::Send:
    case Verb::Cancel: place_message(scenario, state, command); break;
  }
}

Angle usual_facing(const Tables& tables, const Unit& unit, MarkerKind kind, Vec to) {
  const bool keeps_front = kind == MarkerKind::FallBack || unit.troops.formation == Formation::Square ||
                           is_within(to - unit.box.centre, paces(tables.movement.dress));
  return degrees(in_degrees(keeps_front ? unit.facing : bearing_of(to - unit.box.centre)));
}

Marker sample_marker(const Scenario& scenario, const State& state, Index index, MarkerKind kind) {
  const Unit& unit = state.units[index];
  if (kind == MarkerKind::Turn) return {.kind = kind, .facing = degrees(in_degrees(unit.facing + kHalfTurn))};
  if (kind == MarkerKind::Charge) return {.kind = kind, .target = nearest_enemy(state, index)};
  if (!has_destination(kind)) return {.kind = kind};
  const std::array<Marker, 4> moves = moves_to_try(scenario, unit, kind);
  const auto legal = std::ranges::find_if(
      moves, [&](const Marker& move) { return marker_fault(scenario, state, index, move) == Fault::None; });
  return legal != moves.end() ? *legal : moves[1];
}

void list_markers(const Scenario& scenario, const State& state, Index index, std::vector<Action>& actions) {
  if (!is_free(state, index)) return;
  const Unit& unit = state.units[index];
  const auto offer = [&](const Marker& marker) {
    if (marker_fault(scenario, state, index, marker) == Fault::None) actions.push_back({mark(index, marker)});
  };
  for (const MarkerKind kind : {MarkerKind::Continue, MarkerKind::Hold, MarkerKind::Advance, MarkerKind::ForcedMarch,
                                MarkerKind::FallBack, MarkerKind::Turn, MarkerKind::Rest, MarkerKind::Evade}) {
    offer(sample_marker(scenario, state, index, kind));
  }
  for (const int turn : {-45, 45}) {
    offer({.kind = MarkerKind::Turn, .facing = degrees(in_degrees(unit.facing + degrees(turn)))});
  }
  for (const Formation formation : every<Formation>()) offer({.kind = MarkerKind::Form, .formation = formation});
  const MarkerKind charge = state.phase == Phase::Reaction ? MarkerKind::CounterCharge : MarkerKind::Charge;
  for (Index target = 0; target < state.unit_count(); ++target) {
    if (is_enemy_on_table(state, unit, target)) offer({.kind = charge, .target = target});
  }
}

}  // namespace vedette::aigles
