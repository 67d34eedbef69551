// A13: officers bring orders into line with the plan, and lend their charisma where it will count.
#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

using battle::TaskKind;

// Further than this from its post, a unit that is to hold it is still free to march as it likes.
constexpr Length kOnTheMarch = paces(260);
// What a unit that is under the wrong order adds to an officer's reasons for riding to it.
constexpr double kForOrder = 2.5;

const Order& coming_order(const Unit& unit) {
  return unit.message.officer != kNobody ? unit.message.order : unit.order;
}

Order order_for(const SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const UnitNotes& notes = plan[index];
  const Task& task = notes.task;
  const bool has_place = task.objective >= 0;
  const Vec anchor = has_place ? to_whole_paces(task.anchor) : Vec{};
  if (task.leaves || task.kind == TaskKind::DrawOff) return {.kind = OrderKind::Retire};
  // These must be free to fall back, and have no need to charge.
  if (task.kind == TaskKind::Screen && is_infantry(unit))
    return {.kind = OrderKind::March, .has_place = true, .place = to_whole_paces(task.anchor)};
  // Cavalry and guns range too widely for Defend. Infantry that holds ground must not be drawn off in pursuit.
  const bool is_marching = notes.gap > kOnTheMarch && notes.marker.kind != MarkerKind::None &&
                           !is_within(task.post - unit.box.centre, kOnTheMarch);
  if (task.attacks || is_marching || task.kind == TaskKind::Reserve || (!is_infantry(unit) && !task.occupies))
    return {.has_place = has_place, .place = anchor};
  return {.kind = OrderKind::Defend,
          .has_place = true,
          .place = to_whole_paces(task.occupies ? task.anchor : notes.end.centre)};
}

bool serves(const SidePlan& plan, Index index, const Order& order, const Order& wanted) {
  if (order.kind != wanted.kind) return false;
  // The place of an attack binds nobody, but it is how the general knows next period where he sent it.
  if (order.kind != OrderKind::Defend) return order.place == wanted.place;
  return !plan[index].marker.defy ||
         is_within(order.place - wanted.place, paces(plan.tables.command.defend_radius) / 3);
}

// Where a router will be when it tests to rally.
Vec end_of_rout(const SidePlan& plan, const Unit& unit) {
  return to_whole_paces(unit.box.centre + along(direction_of(unit.compulsion.to - unit.box.centre),
                                                reach(plan.tables, unit.troops, MarkerKind::Rout)));
}

bool is_past_help(const SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  return unit.draws_off || (unit.routing() && !plan.terrain.holds(end_of_rout(plan, unit)));
}

// How much a point of charisma would do for the unit, in this period or the next.
double need_of(const SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const UnitNotes& notes = plan[index];
  if (unit.routing()) return 2 * strength_of(unit);
  if (unit.in_melee() || notes.marker.kind == MarkerKind::Charge) return 3;
  const double exposure = 2.0 - std::min(in_paces(notes.gap), 1000) / 200.0;
  return exposure + (notes.task.occupies ? 0.5 : 0) - (is_infantry(unit) ? 0 : 1);
}

class Staff {
 public:
  Staff(const SidePlan& plan, std::vector<Command>& commands) : plan_(plan), commands_(commands) {
    for (const Index index : plan.own) {
      const Unit& unit = plan.unit(index);
      if (!plan[index].is_ours || unit.draws_off) continue;
      wanted_[index] = order_for(plan, index);
      if (unit.routing() || !plan.terrain.holds(wanted_[index].place)) continue;
      needs_order_[index] = !serves(plan, index, unit.order, wanted_[index]);
    }
    // Those of the brigades choose first, so that the general goes where none of them is.
    for (const bool has_brigades : {true, false}) {
      for (Index officer = 0; officer < static_cast<Index>(std::ssize(plan.state.officers)); ++officer) {
        const OfficerSpec& spec = plan.scenario.officers[officer];
        if (spec.side != plan.side || !plan.state.officers[officer].present || spec.brigades.empty() == has_brigades)
          continue;
        if (is_at_disposal(plan.scenario, plan.directive, officer)) ride(officer);
      }
    }
  }

  // Units that have to defy their orders come first.
  void send_orders() {
    for (const bool urgent : {true, false}) {
      for (const Index index : plan_.own) {
        if (plan_[index].is_ours && plan_[index].marker.defy == urgent && !plan_.unit(index).draws_off) see_to(index);
      }
    }
  }

 private:
  struct Rider {
    Index officer = kNobody;
    Vec end;  // where he will be in phase 6
    int orders_left = 0;
  };

  void ride(Index officer) {
    const Officer& rider = plan_.state.officers[officer];
    const OfficerSpec& spec = plan_.scenario.officers[officer];
    const Length stride = std::max(paces(plan_.tables.movement.officer), 1);
    Index best = kNobody;
    double most = -50;
    for (const Index index : plan_.own) {
      if (led_[index] || is_past_help(plan_, index) || !may_command(plan_.scenario, officer, index)) continue;
      const Length way = between(rider.at, plan_[index].end.centre);
      const bool is_hampered =
          needs_order_[index] && plan_.unit(index).order.kind != OrderKind::Attack && spec.command > 0;
      const double value = need_of(plan_, index) * (spec.charisma > 0 ? 1 : 0.3) + (is_hampered ? kForOrder : 0) -
                           (way > stride ? 1.5 : 0.5) * way / stride + (rider.with == index ? 0.4 : 0);
      if (value <= most) continue;
      most = value;
      best = index;
    }
    Vec to = rider.at;
    if (best != kNobody) {
      led_[best] = true;
      to = plan_.unit(best).routing() ? end_of_rout(plan_, plan_.unit(best)) : plan_[best].end.centre;
      if (plan_.unit(best).routing()) {
        commands_.push_back({.verb = Verb::Ride, .officer = officer, .marker = {.to = to}});
      } else if (rider.with != best) {
        commands_.push_back({.verb = Verb::Join, .who = best, .officer = officer});
      }
    }
    const Vec end = rider.at + along(direction_of(to - rider.at), std::min(between(to, rider.at), stride));
    if (!riders_.full()) riders_.add({officer, end, orders_left(plan_.scenario, plan_.state, officer)});
  }

  // A13.3: on how many faces of the die his order would arrive. It allows for the unit's not ending where it means to.
  int faces_for(const Rider& rider, Index index) const {
    const Length away = std::max(distance(plan_[index].end, rider.end), distance(plan_.unit(index).box, rider.end));
    const Modifiers modifiers =
        transmission_modifiers(plan_.tables, plan_.scenario.officers[rider.officer].command, in_paces(away));
    return std::clamp(7 + sum_of(modifiers) - plan_.tables.command.needed, 0, 6);
  }

  // Whether one order will do for all of its brigade.
  bool is_for_brigade(Index index) const {
    const Index brigade = plan_.scenario.units[index].brigade;
    int count = 0;
    for (Index other = 0; other < plan_.state.unit_count() && brigade != kNobody; ++other) {
      if (plan_.scenario.units[other].brigade != brigade || !plan_.unit(other).present()) continue;
      if (wanted_[other] != wanted_[index] || seen_to_[other]) return false;
      ++count;
    }
    return count > 1;
  }

  void see_to(Index index) {
    if (seen_to_[index]) return;
    const Unit& unit = plan_.unit(index);
    const Rider* sender = std::ranges::find(riders_, unit.message.officer, &Rider::officer);
    const bool is_on_its_way = sender != riders_.end() && needs_order_[index] && faces_for(*sender, index) > 0 &&
                               serves(plan_, index, coming_order(unit), wanted_[index]);
    Rider* best = nullptr;
    int most = is_on_its_way ? faces_for(*sender, index) : 0;
    for (Rider& rider : riders_) {
      if (!needs_order_[index] || rider.orders_left <= 0 || !may_command(plan_.scenario, rider.officer, index))
        continue;
      if (const int faces = faces_for(rider, index); faces > most) {
        most = faces;
        best = &rider;
      }
    }
    if (best != nullptr) {
      send(*best, index);
    } else if (sender != riders_.end() && !is_on_its_way) {
      commands_.push_back({.verb = Verb::Cancel, .who = index});
    }
    seen_to_[index] = true;
  }

  void send(Rider& rider, Index index) {
    const Index brigade = is_for_brigade(index) ? plan_.scenario.units[index].brigade : kNobody;
    --rider.orders_left;
    commands_.push_back({.verb = Verb::Send,
                         .who = brigade != kNobody ? brigade : index,
                         .to_brigade = brigade != kNobody,
                         .officer = rider.officer,
                         .order = wanted_[index]});
    for (const Index other : plan_.own) {
      if (brigade != kNobody && plan_.scenario.units[other].brigade == brigade) seen_to_[other] = true;
    }
  }

  const SidePlan& plan_;
  std::vector<Command>& commands_;
  SmallList<Rider, 64> riders_;
  std::array<Order, kMaxUnits> wanted_;
  UnitSet needs_order_;
  UnitSet led_;
  UnitSet seen_to_;
};

}  // namespace

void use_officers(const SidePlan& plan, std::vector<Command>& commands) { Staff(plan, commands).send_orders(); }

}  // namespace vedette::aigles
