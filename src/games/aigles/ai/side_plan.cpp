#include "games/aigles/ai/side_plan.hpp"

namespace vedette::aigles {
namespace {

double worth_of(const Scenario& scenario, const State& state, Index index) {
  const Troops& troops = state.units[index].troops;
  const double a_figure = troops.arm == Arm::Infantry ? 0.2 : 0.3;
  return scenario.units[index].points + a_figure * figures_of(scenario.tables, troops.men);
}

}  // namespace

SidePlan::SidePlan(const Scenario& scenario, const State& state, Side side, const Style& style,
                   const Directive& directive, std::vector<UnitNotes>& notes)
    : scenario(scenario),
      state(state),
      tables(scenario.tables),
      terrain(scenario.terrain),
      style(style),
      directive(directive),
      ground(*directive.ground),
      side(side),
      notes_(notes) {
  notes.assign(state.units.size(), {});
  for (Index index = 0; index < state.unit_count(); ++index) {
    const Unit& one = unit(index);
    if (!one.present()) continue;
    notes[index] = {.worth = worth_of(scenario, state, index),
                    .cover = terrain.cover_at(one.box.centre),
                    .height = terrain.height_at(one.box.centre),
                    .charisma = charisma_with(scenario, state, one),
                    .end = one.box,
                    .station = one.box};
    if (one.side == side) {
      own.add(index);
      notes[index].is_ours = directive.of_unit(scenario, index).is_ours;
    } else if (!one.routing()) {
      enemies.add(index);
    }
  }
  for (const Index index : own) {
    UnitNotes& notes = notes_[index];
    const Box& box = unit(index).box;
    for (const Index enemy : enemies) {
      const Box& other = unit(enemy).box;
      if (!is_within(other.centre - box.centre, notes.gap + box.radius() + other.radius())) continue;
      if (const Length gap = distance(box, other); gap < notes.gap) {
        notes.gap = gap;
        notes.nearest = enemy;
      }
    }
  }
  std::ranges::sort(own, {}, [&](Index index) { return std::pair(notes[index].gap, index); });
  const ArmyScore ours = army_score(scenario, state, side);
  const ArmyScore theirs = army_score(scenario, state, enemy_of(side));
  lead = ours.objectives + ours.units - theirs.objectives - theirs.units;
  for (std::size_t at = 0; at < scenario.objectives.size(); ++at) {
    const battle::Objective& objective = scenario.terms.objectives[at];
    const Viewer holder = state.holders[at];
    if (objective.scores != battle::Scoring::Turn || !holder || objective.only_for.value_or(*holder) != holder)
      continue;
    lead += (holder == side ? 1 : -1) * stake_at(scenario, state, at);
  }
}

int stake_at(const Scenario& scenario, const State& state, std::size_t at) {
  const battle::Objective& objective = scenario.terms.objectives[at];
  if (objective.scores == battle::Scoring::Exit) return 0;
  return objective.points * (objective.scores == battle::Scoring::Turn ? scenario.turns - state.turn + 1 : 1);
}

bool SidePlan::give(Index index, Marker marker) {
  marker.to = to_whole_paces(marker.to);
  marker.facing = degrees(in_degrees(marker.facing));
  Fault fault = marker_fault(scenario, state, index, marker);
  if (fault == Fault::AgainstOrder && state.phase == Phase::Markers) {
    marker.defy = true;
    fault = marker_fault(scenario, state, index, marker);
  }
  if (fault == Fault::None) notes_[index].marker = marker;
  return fault == Fault::None;
}

bool SidePlan::form(Index index, Formation formation) {
  const std::optional<Box> room = room_to_change(scenario, state, index, formation);
  if (!room) return false;
  // Friends that have their markers may be about to take that ground.
  const auto takes_it = [&](Index other) {
    return other != index && notes_[other].end != unit(other).box &&
           unit(other).troops.formation != Formation::OpenOrder && overlap(*room, notes_[other].end);
  };
  if (formation == Formation::Line && std::ranges::any_of(own, takes_it)) return false;
  if (!give(index, {.kind = MarkerKind::Form, .formation = formation})) return false;
  notes_[index].end = notes_[index].station = *room;
  return true;
}

bool SidePlan::turn_to(Index index, Angle facing) { return give(index, {.kind = MarkerKind::Turn, .facing = facing}); }

Length short_range(const Tables& tables, const Troops& troops) {
  const std::span<const Band> bands = fire_bands(tables, troops);
  return bands.empty() ? 0 : paces(bands.front().range);
}

Length long_range(const Tables& tables, const Troops& troops) {
  const std::span<const Band> bands = fire_bands(tables, troops);
  return bands.empty() ? 0 : paces(bands.back().range);
}

Troops formed_as(Troops troops, Formation formation) {
  troops.formation = formation;
  troops.cohesion = Cohesion::Formed;
  return troops;
}

}  // namespace vedette::aigles
