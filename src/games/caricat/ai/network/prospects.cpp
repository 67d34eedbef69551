#include "games/caricat/ai/network/prospects.hpp"

namespace vedette::caricat {
namespace {

float goes_left(const Position& at, bool to_go) {
  return static_cast<float>(at.state.last_turn - at.state.turn + (to_go ? 1 : 0));
}

float pace_of(int allowance) { return 1 / static_cast<float>(std::max(allowance, 2)); }

CommandProspects brigade_prospects(const Position& at, LeaderId id, Moment moment) {
  const LeaderState& leader = at.state.leaders[id];
  const bool is_ordering = at.state.step == Step::Orders && (at.scenario.leaders[id].side == 0 || at.state.acting == 1);
  CommandProspects brigade{.to_go = !leader.activated || (moment == Moment::Moving && at.state.active_leader == id),
                           .may_change = is_ordering && !leader.tried_order,
                           .obedience = 1 - static_cast<float>(chance_at_least(2, 6, leader.initiative + 1)),
                           .mobile = 1,
                           .pace = pace_of(at.house().infantry_allowance)};
  brigade.goes = goes_left(at, brigade.to_go);
  if (leader.order <= Order::Advance) return brigade;
  const bool in_reserve = leader.order == Order::Reserve;
  brigade.mobile = (brigade.may_change || !brigade.to_go) && !in_reserve ? brigade.obedience : 0;
  brigade.goes = std::max(brigade.goes - (1 - brigade.mobile) - (in_reserve ? 1.0F : 0), 0.0F);
  return brigade;
}

CommandProspects cavalry_prospects(const Position& at, UnitId unit, Moment moment) {
  const bool to_go = !at.state.units[unit].tried || (moment == Moment::Moving && at.state.active_cavalry == unit);
  const int needed = at.spec(unit).activation;
  const float obedience = at.scenario.options.cavalry_2d6 ? 1 - static_cast<float>(chance_at_least(2, 6, needed + 1))
                                                          : static_cast<float>(std::clamp(needed, 0, 10)) / 10;
  return {.to_go = to_go,
          .obedience = obedience,
          .mobile = obedience,
          .goes = goes_left(at, to_go),
          .pace = pace_of(at.house().cavalry_allowance)};
}

// C16.1, C16.4
void add_wear(const Position& at, int number, CommandProspects& prospects, ArmyProspects& army) {
  const battle::Command& command = at.scenario.terms.commands[number];
  if (command.spent_at == 0 || command.units.empty()) return;
  int suffered = 0;
  for (const int piece : command.units) suffered += at.state.units[piece - at.scenario.piece_of(0)].suffered;
  const int most = (command.spent_at * kEliminated * static_cast<int>(command.units.size()) + 99) / 100;
  prospects.wear = std::min(static_cast<float>(suffered) / static_cast<float>(most), 1.0F);
  prospects.frailty = suffered >= most ? 1.5F : 1 / static_cast<float>(most - suffered);
  const int quits_at = at.scenario.terms.armies[command.side].quits_at;
  if (quits_at == 0) return;
  prospects.share = std::min(100 * static_cast<float>(command.units.size()) /
                                 static_cast<float>(quits_at * at.scenario.sides[command.side].units.size()),
                             1.0F);
  army.nearness_to_quitting += prospects.share * prospects.wear * prospects.wear;
  army.spent += suffered >= most ? prospects.share : 0;
}

}  // namespace

Prospects::Prospects(const Position& at, Moment moment) {
  int highest = 0;
  for (const Side side : kSides) {
    ArmyProspects& army = armies_[side];
    for (const LeaderId leader : at.scenario.sides[side].leaders) {
      CommandProspects& brigade = commands_[leader] = brigade_prospects(at, leader, moment);
      add_wear(at, leader, brigade, army);
      if (!brigade.to_go || !at.in_play(leader)) continue;
      highest = std::max<int>(highest, at.state.leaders[leader].initiative);
      army.last_initiative = std::min<int>(army.last_initiative, at.state.leaders[leader].initiative);
    }
    for (const UnitId unit : at.scenario.sides[side].cavalry) {
      CommandProspects& cavalry = commands_[at.spec(unit).command] = cavalry_prospects(at, unit, moment);
      add_wear(at, at.spec(unit).command, cavalry, army);
      army.cavalry_to_go += cavalry.to_go && at.state.units[unit].on_map() && !at.draws_off(unit) ? 1 : 0;
    }
  }
  for (std::size_t leader = 0; leader < at.state.leaders.size(); ++leader) {
    commands_[leader].is_next = commands_[leader].to_go && at.state.leaders[leader].initiative == highest;
  }
}

}  // namespace vedette::caricat
