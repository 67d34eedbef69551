#include "games/aigles/ai/deployment.hpp"

#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

using battle::TaskKind;

constexpr int kZoneSamples = 40;  // each way
constexpr Length kSearchStep = paces(20);
constexpr int kMostRings = 30;
// Left clear round each unit, so that it can wheel and change formation.
constexpr Length kDeployedBerth = paces(10);
constexpr Length kWellOffered = paces(450);
constexpr Length kGunsAside = paces(330);
constexpr Length kGunsField = paces(260);
constexpr Length kLinesField = paces(100);
// What bad ground, a blind battery and cover are worth, in paces from the place that is wanted.
constexpr Length kForRoughGround = paces(120);
constexpr Length kForNoSight = paces(260);
constexpr Length kForCover = paces(50);
// Guns start unlimbered if what they are to attack is this near.
constexpr Length kOpeningRange = paces(620);
// Cavalry starts this far behind the line, out of the first cannonade.
constexpr Length kHorseHeldBack = paces(120);

class Deployer {
 public:
  Deployer(const Scenario& scenario, const State& state, Side side, const Directive& directive)
      : scenario_(scenario), state_(state), side_(side), directive_(directive) {
    for (Index index = 0; index < state.unit_count(); ++index) {
      const Unit& unit = state.units[index];
      if (unit.side != side || !unit.present()) continue;
      const CommandTask& task = directive.of_unit(scenario, index);
      const bool moves =
          may_deploy(scenario, index) && task.is_ours && task.objective >= 0 && !is_well_offered(unit, task);
      (moves ? moving_ : standing_).add(index);
    }
  }

  std::vector<Command> deploy(const ai::Interrupt& interrupt) {
    gather();
    SidePlan plan(scenario_, state_, side_, style_, directive_, notes_);
    share_out_tasks(plan);
    // Whoever holds the objective itself chooses first, then the guns, which need a view.
    std::ranges::sort(moving_, {}, [&](Index index) {
      const Arm arm = state_.units[index].troops.arm;
      return std::tuple(!plan[index].task.occupies, !is_artillery(arm), plan[index].task.kind, is_cavalry(arm), index);
    });
    for (const Index index : moving_) {
      if (interrupt.due() || !place_unit(plan, index)) return {};
    }
    for (Index officer = 0; officer < static_cast<Index>(std::ssize(state_.officers)); ++officer)
      place_officer(officer);
    return std::move(commands_);
  }

 private:
  // The designer knew the ground, so a unit that he placed to defend its task's objective is left there.
  bool is_well_offered(const Unit& unit, const CommandTask& task) const {
    return task.kind == TaskKind::Hold && unit.order.kind == OrderKind::Defend &&
           is_within(scenario_.objectives[task.objective].at - unit.box.centre, kWellOffered);
  }

  Vec start_for(Index index, int objective) {
    const int zone = scenario_.terms.pieces[index].zones.front();
    const auto [known, is_new] = starts_.try_emplace({zone, objective});
    if (is_new) known->second = nearest_in_zone(scenario_, *directive_.ground, zone, objective);
    return known->second;
  }

  // The script draws a command up from where it stands, so each is first put near its task, in its order of id.
  void gather() {
    Length aside = 0;
    for (const Index index : moving_) {
      aside += kPace / 8;
      state_.units[index].box.centre =
          start_for(index, directive_.of_unit(scenario_, index).objective) + Vec{aside, aside};
    }
  }

  Formation formation_for(const SidePlan& plan, Index index, bool stands) const {
    const Unit& unit = plan.unit(index);
    const Task& task = plan[index].task;
    if (is_cavalry(unit.troops.arm)) return Formation::Column;
    if (is_artillery(unit.troops.arm)) {
      const bool has_range = task.attacks && plan[index].gap < kOpeningRange &&
                             plan.terrain.is_clear(unit.box.centre, plan.unit(plan[index].nearest).box.centre);
      return stands || has_range ? Formation::Unlimbered : Formation::Limbered;
    }
    if (!stands && pays_to_take_the_road(plan, index, 1)) return Formation::MarchColumn;
    if (may_open_out(plan, index)) return Formation::OpenOrder;
    const bool is_in_front = component(task.post - task.anchor, direction_of(task.front)) > -paces(60);
    return stands && is_in_front && task.kind != TaskKind::Reserve ? Formation::Line : Formation::Column;
  }

  // Its post if it may stand there, or else abreast of the others at the start of their march.
  Box wanted_ground(const SidePlan& plan, Index index, bool stands) {
    const Task& task = plan[index].task;
    if (stands) return {task.post, direction_of(task.front)};
    const Vec start = start_for(index, task.objective);
    const Vec heading = plan.ground.next_point({start}, task.anchor, Travel::Across, paces(300)) - start;
    const Box frame{start, direction_of(heading == Vec{} ? task.front : bearing_of(heading))};
    const Arm arm = plan.unit(index).troops.arm;
    // The batteries of a task stand together, on its inner flank, where its columns will not mask them.
    const Length aside = is_artillery(arm)
                             ? (2 * start.x < plan.terrain.size().x) == (frame.right().x > 0) ? kGunsAside : -kGunsAside
                             : Box{task.anchor, direction_of(task.front)}.local(task.post).x;
    const bool is_held_back = task.kind == TaskKind::Reserve || (is_cavalry(arm) && !task.occupies);
    return {frame.world({aside, is_held_back ? -kHorseHeldBack : 0}), frame.forward};
  }

  Length drawbacks(const SidePlan& plan, Index index, const Box& box, bool stands) const {
    const Arm arm = plan.unit(index).troops.arm;
    const Terrain& terrain = plan.terrain;
    if (arm == Arm::Infantry && stands) return kForCover * (2 - static_cast<int>(terrain.cover_at(box.centre)));
    Length cost = terrain.going(box, along(box.forward, paces(60))) != nullptr ? kForRoughGround : 0;
    if (is_artillery(arm) && !terrain.is_clear(box.front(), box.front() + along(box.forward, paces(400))))
      cost += kForNoSight;
    return cost;
  }

  // With the ground before it, if it is to fire from there.
  static Box with_field_of_fire(Box box, Formation formation) {
    const Length ahead = formation == Formation::Unlimbered ? kGunsField
                         : formation == Formation::Line     ? kLinesField
                                                            : 0;
    box.centre = box.world({0, ahead / 2});
    box.half_depth += ahead / 2;
    return box;
  }

  bool is_free_ground(const Box& box) const {
    return std::ranges::none_of(standing_, [&](Index other) {
      const Unit& unit = state_.units[other];
      return lie_within(box, with_field_of_fire(unit.box, unit.troops.formation), kDeployedBerth);
    });
  }

  bool place_unit(const SidePlan& plan, Index index) {
    const Task& task = plan[index].task;
    const bool stands = !task.attacks && is_within(start_for(index, task.objective) - task.anchor, paces(150));
    const Box wanted = wanted_ground(plan, index, stands);
    Command command{.verb = Verb::Deploy,
                    .who = index,
                    .marker = {.formation = formation_for(plan, index, stands),
                               .facing = degrees(in_degrees(bearing_of(wanted.forward)))}};
    const Troops troops = formed_as(plan.unit(index).troops, command.marker.formation);
    std::optional<Command> best;
    Length least = kFarAway;
    for (int ring = 0; ring <= kMostRings && ring * kSearchStep < least; ++ring) {
      for (int ahead = -ring; ahead <= ring; ++ahead) {
        for (int aside = -ring; aside <= ring; aside += std::abs(ahead) == ring ? 1 : 2 * ring) {
          const Vec shift{aside * kSearchStep, ahead * kSearchStep};
          command.marker.to = to_whole_paces(wanted.world(shift));
          // It would rather be beside its place than behind it.
          Length cost = length_of({shift.x, shift.y * 3 / 2});
          const Box box = footprint(plan.tables, troops, command.marker.to, command.marker.facing);
          if (cost >= least || !is_free_ground(with_field_of_fire(box, troops.formation)) ||
              deploy_fault(scenario_, state_, side_, command) != Fault::None)
            continue;
          cost += drawbacks(plan, index, box, stands);
          if (cost >= least) continue;
          least = cost;
          best = command;
        }
      }
    }
    if (!best) return false;
    aigles::deploy(scenario_, state_, *best);
    standing_.add(index);
    commands_.push_back(*best);
    return true;
  }

  // With the unit of his that is nearest to the middle of them all.
  void place_officer(Index officer) {
    if (!is_at_disposal(scenario_, directive_, officer)) return;
    UnitList his;
    for (const Index index : standing_) {
      if (may_command(scenario_, officer, index)) his.add(index);
    }
    std::optional<Command> best;
    std::int64_t least = 0;
    for (const Index index : his) {
      const Vec at = to_whole_paces(state_.units[index].box.centre);
      const Command command{.verb = Verb::Deploy, .officer = officer, .marker = {.to = at}};
      std::int64_t apart = 0;
      for (const Index other : his) apart += between(state_.units[other].box.centre, at);
      if ((best && apart >= least) || deploy_fault(scenario_, state_, side_, command) != Fault::None) continue;
      least = apart;
      best = command;
    }
    if (best) commands_.push_back(*best);
  }

  const Scenario& scenario_;
  State state_;
  Side side_;
  const Directive& directive_;
  Style style_;
  std::vector<UnitNotes> notes_;
  UnitList moving_;
  UnitList standing_;
  std::map<std::pair<int, int>, Vec> starts_;  // by zone and objective
  std::vector<Command> commands_;
};

}  // namespace

Vec nearest_in_zone(const Scenario& scenario, const GroundMap& ground, int zone, int objective) {
  const std::vector<Vec>& outline = scenario.zones[zone];
  const Vec goal = scenario.objectives[objective].at;
  if (polygon_contains(outline, goal)) return goal;
  const Bounds bounds = bounds_of(outline);
  const Vec size = bounds.high - bounds.low;
  Vec best = outline.front();
  Length least = 2 * kFarAway;
  for (int at = 0; at < kZoneSamples * kZoneSamples; ++at) {
    const Vec point = bounds.low + Vec{scaled(size.x, 2 * (at % kZoneSamples) + 1, 2 * kZoneSamples),
                                       scaled(size.y, 2 * (at / kZoneSamples) + 1, 2 * kZoneSamples)};
    if (!is_within(point - goal, least) || !polygon_contains(outline, point)) continue;
    const Length way = ground.way_to(objective, point);
    if (way >= least) continue;
    least = way;
    best = point;
  }
  return best;
}

std::vector<Command> deployment_for(const Scenario& scenario, const State& state, Side side, const Directive& directive,
                                    const ai::Interrupt& interrupt) {
  return Deployer(in_force(scenario, state), state, side, directive).deploy(interrupt);
}

}  // namespace vedette::aigles
