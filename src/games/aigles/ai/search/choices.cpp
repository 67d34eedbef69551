#include "games/aigles/ai/search/choices.hpp"

#include "games/aigles/ai/march.hpp"
#include "games/aigles/ai/odds.hpp"
#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

// Further from the enemy than this, one period shows too little of a manoeuvre to improve on the script's.
constexpr Length kInAction = paces(380);
// An attacker is offered no way of hanging back until the enemy is this near, or a given attack would never go in.
constexpr Length kMayHangBack = paces(330);
constexpr Length kMayHangBackIfTold = paces(150);
// A command that was told to hold goes for no enemy who is further than this from its place.
constexpr Length kGivenLeash = paces(260);
constexpr Length kVolley = paces(65);

class MenuWriter {
 public:
  MenuWriter(SidePlan& plan, Index index, std::vector<Marker>& menu)
      : plan_(plan), index_(index), unit_(plan.unit(index)), before_(plan[index]), menu_(menu) {}

  void add_reactions() {
    if (charger_of(plan_.state, index_) == kNobody) return;
    for (const MarkerKind kind : {MarkerKind::Continue, MarkerKind::Hold, MarkerKind::Evade}) offer({.kind = kind});
    offer({.kind = MarkerKind::CounterCharge, .target = charger_of(plan_.state, index_)});
    keep(face_enemy(plan_, index_, charger_of(plan_.state, index_), degrees(30)));
    if (is_infantry(unit_) && has_horse_within(kInAction)) keep(plan_.form(index_, Formation::Square));
  }

  void add_markers() {
    const Task& task = before_.task;
    if (task.is_given && (task.kind == battle::TaskKind::DrawOff || task.leaves)) return;
    add_dashes();
    if (before_.gap > (is_infantry(unit_) ? kInAction : kInAction * 5 / 4)) return;
    if (is_artillery(unit_.troops.arm)) return add_for_guns();
    if (!task.attacks || before_.gap < (task.is_given ? kMayHangBackIfTold : kMayHangBack) ||
        has_horse_within(kInAction))
      add_standing();
    add_attacks();
    if (is_infantry(unit_) && has_horse_within(kInAction)) keep(plan_.form(index_, Formation::Square));
  }

 private:
  // The script's helpers leave their marker in the plan.
  void keep(bool given) {
    if (given && std::ranges::find(menu_, plan_[index_].marker) == menu_.end()) menu_.push_back(plan_[index_].marker);
    plan_[index_] = before_;
  }
  void offer(const Marker& marker) { keep(plan_.give(index_, marker)); }

  bool has_horse_within(Length limit) const {
    return std::ranges::any_of(plan_.enemies, [&](Index enemy) {
      return is_cavalry(plan_.unit(enemy).troops.arm) && distance(plan_.unit(enemy).box, unit_.box.centre) < limit;
    });
  }

  void add_standing() {
    const auto is_hold = [](const Marker& marker) { return marker.kind == MarkerKind::Hold; };
    if (std::ranges::none_of(menu_, is_hold)) offer({.kind = MarkerKind::Hold});
    keep(face_enemy(plan_, index_, before_.nearest, degrees(15)));
    if (unit_.troops.cohesion != Cohesion::Formed) keep(plan_.form(index_, unit_.troops.formation));
    if (unit_.troops.fatigue > 0 && before_.gap > 2 * kVolley) offer({.kind = MarkerKind::Rest});
    if (before_.gap < kInAction * 2 / 3) keep(draw_off(plan_, index_));
    keep(plan_.form(index_, unit_.troops.formation == Formation::Column ? Formation::Line : Formation::Column));
  }

  void add_for_guns() {
    if (unit_.troops.formation == Formation::Limbered) {
      keep(plan_.form(index_, Formation::Unlimbered));
      keep(draw_off(plan_, index_));
      return keep(face_enemy(plan_, index_, before_.nearest, degrees(15)));
    }
    offer({.kind = MarkerKind::Hold});
    keep(face_enemy(plan_, index_, before_.nearest, degrees(10)));
    if (before_.gap < kInAction * 2 / 3) keep(plan_.form(index_, Formation::Limbered));
  }

  bool may_go_for(Index enemy) const {
    const Task& task = before_.task;
    if (!task.is_given) return true;
    const Box& box = plan_.unit(enemy).box;
    if (task.kind == battle::TaskKind::Take)
      return dot(box.centre - unit_.box.centre, task.anchor - unit_.box.centre) > 0 ||
             lie_within(box, task.anchor, kGivenLeash);
    return task.kind == battle::TaskKind::Hold &&
           lie_within(box, task.anchor, task.objective >= 0 ? kGivenLeash : kGivenLeash / 2);
  }

  // Charges, and moves to close musket range of the nearest enemy: straight at him, or onto his nearer flank.
  void add_attacks() {
    for (const Index enemy : plan_.enemies) {
      if (run_at(plan_, index_, enemy) && may_go_for(enemy)) offer({.kind = MarkerKind::Charge, .target = enemy});
    }
    if (!may_go_for(before_.nearest) || (before_.task.is_given && before_.task.objective < 0 && !before_.task.attacks))
      return;
    const Box& foe = plan_.unit(before_.nearest).box;
    const Vec way = foe.nearest_point(unit_.box.centre) - unit_.box.centre;
    if (before_.gap > kVolley + paces(15))
      keep(
          march_to(plan_, index_, unit_.box.centre + along(direction_of(way), before_.gap - kVolley), bearing_of(way)));
    const Box flank = foe.turned_to(foe.local(unit_.box.centre).x > 0 ? Face::Right : Face::Left);
    const Vec beside = flank.world({0, flank.half_depth + kVolley + unit_.box.half_depth});
    if (plan_.terrain.holds(beside)) keep(march_to(plan_, index_, beside, bearing_of(-flank.forward)));
  }

  // For each objective that is two moves away or less, if it is the enemy's or the end is near.
  void add_dashes() {
    if (unit_.troops.formation == Formation::Unlimbered) return;
    const Length stride = reach(plan_.tables, unit_.troops, MarkerKind::Advance);
    for (std::size_t at = 0; at < plan_.scenario.objectives.size(); ++at) {
      const Objective& objective = plan_.scenario.objectives[at];
      const Length way = distance(unit_.box, objective.at) - objective.radius;
      if (before_.task.is_given && before_.task.objective != static_cast<int>(at)) continue;
      if (way <= 0 || way > 2 * stride || plan_.scenario.terms.objectives[at].scores == battle::Scoring::Exit ||
          (plan_.state.holders[at] == plan_.side && plan_.periods_left() > 3)) {
        continue;
      }
      const Vec heading = objective.at - unit_.box.centre;
      const Vec to = unit_.box.centre + along(direction_of(heading), way + objective.radius / 3);
      keep(march_to(plan_, index_, to, bearing_of(heading)));
    }
  }

  SidePlan& plan_;
  Index index_;
  const Unit& unit_;
  UnitNotes before_;
  std::vector<Marker>& menu_;
};

}  // namespace

Style random_style(Rng& rng) {
  return {.aggression = rng.between(-8, 8) / 10.0,
          .caution = rng.between(2, 20) / 10.0,
          .flank_bias = rng.between(0, 250),
          .wing = rng.between(-150, 150),
          .deploy_at = rng.between(60, 260)};
}

MarkerSet scripted_set(const Scenario& scenario, const State& state, Side side, const Directive& directive,
                       const Style& style, const ai::Interrupt& interrupt) {
  std::vector<Command> commands;
  Lieutenant().command(scenario, state, side, directive, style, commands, interrupt);
  MarkerSet set;
  for (Index index = 0; index < state.unit_count(); ++index) {
    if (state.units[index].side != side || !is_free(state, index) || !directive.of_unit(scenario, index).is_ours)
      continue;
    const auto given = std::ranges::find_if(
        commands, [&](const Command& command) { return command.verb == Verb::Mark && command.who == index; });
    set.markers.push_back(given != commands.end() ? *given : mark(index, {.kind = MarkerKind::Hold}));
  }
  std::ranges::copy_if(commands, std::back_inserter(set.staff),
                       [](const Command& command) { return command.verb > Verb::Mark; });
  return set;
}

Action sealed(const MarkerSet& set) {
  std::vector<Command> commands = set.markers;
  commands.insert(commands.end(), set.staff.begin(), set.staff.end());
  commands.emplace_back();
  return {commands.front(), {commands.begin() + 1, commands.end()}};
}

Menus menus_for(const Scenario& scenario, const State& state, Side side, const Directive& directive,
                std::span<const MarkerSet> sets, const ai::Interrupt& interrupt) {
  const Style style;
  std::vector<UnitNotes> notes;
  SidePlan plan(in_force(scenario, state), state, side, style, directive, notes);
  if (state.phase == Phase::Markers) share_out_tasks(plan);
  Menus menus(sets.front().markers.size());
  for (std::size_t slot = 0; slot < menus.size(); ++slot) {
    std::vector<Marker>& menu = menus[slot];
    for (const MarkerSet& set : sets) {
      if (std::ranges::find(menu, set.markers[slot].marker) == menu.end()) menu.push_back(set.markers[slot].marker);
    }
    if (interrupt.due()) continue;
    MenuWriter writer(plan, sets.front().markers[slot].who, menu);
    if (state.phase == Phase::Reaction) {
      writer.add_reactions();
    } else {
      writer.add_markers();
    }
  }
  return menus;
}

}  // namespace vedette::aigles
