#include "games/caricat/ai/network/features.hpp"

#include "games/caricat/ai/estimate.hpp"
#include "games/caricat/ai/network/prospects.hpp"

namespace vedette::caricat {
namespace {

// What the features need of each row's unit, close together.
struct Placed {
  Hex hex;
  bool is_on_map;
  int wait;  // the turns until it arrives
  int nearest_enemy;
};

// One side's claim on an objective.
struct Claim {
  float first = 12;     // the goes until a fit unit can be there
  float spare = -3;     // the most that one would have left
  float this_turn = 0;  // the chance that one can, in this turn
  float horse = 0;      // how soon cavalry can
};

struct Stake {
  float points;
  std::array<Claim, 2> claims;
};

class FeatureWriter {
 public:
  FeatureWriter(const Position& at, const Marches& marches, Moment moment, Features& features)
      : at_(at),
        marches_(marches),
        attacking_(moment == Moment::Attacking),
        turns_left_(at.state.last_turn - at.state.turn + 1),
        prospects_(at, moment),
        features_(features) {
    weigh_objectives();
    list_units();
    pair_units();
    features.approaches.resize(features.units.size() * stakes_.size());
    for (std::size_t row = 0; row < features.units.size(); ++row) add_unit(row);
    for (std::size_t objective = 0; objective < stakes_.size(); ++objective) add_objective(objective);
    const Score won = elimination_points(at.scenario, at.state);
    const Score held = projected_points(at);
    features.settled_lead =
        static_cast<float>(won[0] - won[1] + at.state.progress.earned[0] - at.state.progress.earned[1]);
    features.unit_weight = 4 / static_cast<float>(at.state.units.size() + 4);
    for (const Side side : kSides) add_side(side, won[side] + held[side] - won[enemy_of(side)] - held[enemy_of(side)]);
  }

 private:
  void weigh_objectives() {
    stakes_.reserve(at_.state.holders.size());
    for (std::size_t index = 0; index < at_.state.holders.size(); ++index) {
      const battle::Objective& terms = at_.scenario.terms.objectives[index];
      stakes_.push_back({std::min(stake_in(at_, index), 40.0F)});
      all_stakes_ += stakes_.back().points;
      for (const Side side : kSides) {
        if (battle::is_exit_for(terms, side)) exit_points_[side] = std::max(exit_points_[side], terms.points);
      }
    }
    features_.objectives.resize(stakes_.size());
  }

  void list_units() {
    features_.units.clear();
    for (const Side side : kSides) {
      first_row_[side] = features_.units.size();
      for (const UnitId unit : at_.scenario.sides[side].units) {
        const bool is_on_map = at_.state.units[unit].on_map();
        const int wait = is_on_map ? 0 : std::max(expected_arrival(at_, unit) - at_.state.turn, 1);
        if (!is_on_map && wait >= turns_left_) continue;
        placed_[features_.units.size()] = {is_on_map ? at_.hex_of(unit) : at_.spec(unit).hex, is_on_map, wait, kFarOff};
        features_.units.emplace_back(unit, side, at_.spec(unit).points, exit_points_[side]);
        (is_on_map ? power_ : to_come_)[side] += at_.draws_off(unit) ? 0 : fighting_power(at_, unit) / 12;
      }
    }
  }

  std::uint16_t bearing(std::size_t from, std::size_t on, int distance) {
    if (distance == 1) return distance;
    const UnitId enemy = features_.units[from].id;
    const Closing closing = closing_of(at_, marches_, enemy, placed_[on].hex);
    if (closing != kNotInOneGo) threats_[on].count(at_, enemy);
    return closing * (kEnemyRange + 1) + distance;
  }

  void pair_units() {
    const auto rows = static_cast<std::uint16_t>(features_.units.size());
    threats_.resize(rows);
    features_.friends.clear();
    features_.enemies.clear();
    for (std::uint16_t one = 0; one < rows; ++one) {
      Placed& first = placed_[one];
      const Distance* distances = at_.map.distances_from(first.hex);
      const std::uint16_t army_end = one < first_row_[1] ? first_row_[1] : rows;
      for (std::uint16_t other = one + 1; other < army_end && first.is_on_map; ++other) {
        const Distance distance = distances[placed_[other].hex];
        if (distance <= kFriendRange && placed_[other].is_on_map)
          features_.friends.push_back({one, other, distance, distance});
      }
      for (std::uint16_t other = army_end; other < rows; ++other) {
        Placed& second = placed_[other];
        const Distance distance = distances[second.hex];
        if (second.is_on_map) first.nearest_enemy = std::min<int>(first.nearest_enemy, distance);
        if (!first.is_on_map) continue;
        second.nearest_enemy = std::min<int>(second.nearest_enemy, distance);
        if (distance <= kEnemyRange && second.is_on_map)
          features_.enemies.push_back({one, other, bearing(other, one, distance), bearing(one, other, distance)});
      }
    }
  }

  void add_values(UnitInputs& in, UnitId unit) const {
    const UnitSpec& spec = at_.spec(unit);
    const Profile& profile = at_.profile(unit);
    in.add_choice(at_.hits(unit), kEliminated);
    in.add_choice(spec.cavalry ? 4 : static_cast<int>(at_.state.leaders[spec.leader].order), 5);
    in.add(std::min<int>(profile.strength, 9) - 4, 1.5F);
    in.add(std::min<int>(profile.morale, 10) - 5, 1.5F);
    in.add(std::min<int>(profile.fire, 4) - 1, 1);
    in.add(std::min<int>(spec.fresh.fire, 4) - 2, 1);
    in.add(std::min<int>(spec.points, 6) - 2, 2);
  }

  void add_command(UnitInputs& in, UnitId unit, const Placed& placed) const {
    const UnitSpec& spec = at_.spec(unit);
    const CommandProspects& command = prospects_.of_command(spec.command);
    const bool is_led = !spec.cavalry && placed.is_on_map;
    const int beyond = is_led ? at_.map.range(placed.hex, at_.state.leaders[spec.leader].hex) -
                                    at_.scenario.leaders[spec.leader].radius
                              : 0;
    for (const bool flag : {command.to_go, command.is_next, command.may_change, command.goes <= 0}) in.add(flag);
    in.add(command.obedience - 0.6F);
    in.add(beyond > 0);
    in.add(std::clamp(beyond - 1, 0, 6), 4);
    in.add(is_led && at_.leader_bonus(unit) > 0);
    in.add(command.wear);
    in.add(command.frailty);
    in.add(command.share);
    in.add(at_.draws_off(unit));
    in.add(!placed.is_on_map);
    in.add(std::min(placed.wait, 8), 4);
    in.add(attacking_ && has_attack_to_come(at_, unit));
  }

  static void add_to_claim(Claim& claim, const Features::Approach& approach, const CommandProspects& command,
                           bool is_cavalry) {
    claim.first = std::min(claim.first, approach.goes);
    claim.spare = std::max(claim.spare, approach.spare);
    if (command.to_go && approach.goes <= 1) claim.this_turn = std::max(claim.this_turn, command.mobile);
    if (is_cavalry && approach.spare >= 0) claim.horse = std::max(claim.horse, 1.5F / (approach.goes + 1));
  }

  // Its inputs are the pulls of what the side does not hold, of what it holds, and of its exits.
  void add_approaches(UnitInputs& in, std::size_t row) {
    const UnitId unit = features_.units[row].id;
    const Side side = at_.side_of(unit);
    const Placed& placed = placed_[row];
    const CommandProspects& command = prospects_.of_command(at_.spec(unit).command);
    const float goes_left = !placed.is_on_map     ? static_cast<float>(turns_left_)
                            : at_.draws_off(unit) ? -1
                                                  : command.goes;
    const bool is_fit = at_.hits(unit) < kBroken && !at_.draws_off(unit);
    const std::span approaches(features_.approaches.data() + row * stakes_.size(), stakes_.size());
    std::array<std::array<float, 3>, 3> pulls{};
    float attention = 0.3F;
    for (std::size_t index = 0; index < stakes_.size(); ++index) {
      const float goes =
          static_cast<float>(marches_.cost(index, placed.hex)) * command.pace + static_cast<float>(placed.wait);
      const float nearness = 1 / (goes + 1);
      const float stake = stakes_[index].points / 10 * std::clamp(goes_left - goes + 0.7F, 0.0F, 1.0F);
      approaches[index] = {goes, goes_left - goes, 3 * stake * nearness * nearness};
      attention += approaches[index].share;
      const bool is_exit = exit_points_[side] > 0 && battle::is_exit_for(at_.scenario.terms.objectives[index], side);
      auto& pull = pulls[is_exit ? 2 : at_.state.holders[index] == side ? 1 : 0];
      pull = {pull[0] + stake * nearness * nearness, pull[1] + stake * std::max(0.5F - goes / 16, 0.0F),
              std::max(pull[2], nearness)};
      if (is_fit) add_to_claim(stakes_[index].claims[side], approaches[index], command, at_.spec(unit).cavalry);
    }
    for (Features::Approach& approach : approaches) approach.share *= 1 / attention;
    for (const auto& pull : pulls) in.add_all(pull);
  }

  void add_unit(std::size_t row) {
    UnitInputs& in = features_.units[row].in;
    const UnitId unit = features_.units[row].id;
    const Placed& placed = placed_[row];
    add_values(in, unit);
    add_command(in, unit, placed);
    add_approaches(in, row);
    add_enemy_distance(in, placed.nearest_enemy);
    if (!placed.is_on_map) return;
    const int objective = marches_.ground(placed.hex).objective;
    in.add(objective >= 0 ? stakes_[objective].points / 10 : 0);
    add_ground(in, at_, marches_, unit, placed.hex);
    add_contact(in, at_, unit, placed.hex, attacking_);
    threats_[row].add_to(in);
  }

  void add_claim(ai::Inputs<kObjectiveInputs>& in, Side side, std::size_t index) const {
    const battle::Objective& terms = at_.scenario.terms.objectives[index];
    const Hex hex = at_.scenario.objectives[index].hex;
    const Claim& claim = stakes_[index].claims[side];
    const UnitId garrison = at_.holds(hex, side) ? at_.unit_at(hex) : kNobody;
    in.add(at_.state.holders[index] == side);
    in.add(terms.only_for == side);
    in.add(terms.ends_battle && battle::is_taken(terms, side, terms.only_for));
    in.add(garrison != kNobody);
    in.add(garrison != kNobody ? fighting_power(at_, garrison) / 12 : 0);
    in.add(at_.units_around(hex, side), 2);
    in.add(1 / (claim.first + 0.7F));
    in.add(claim.first / 6);
    in.add(claim.first <= 1);
    in.add(claim.spare >= 0);
    in.add(std::clamp(claim.spare + 1, 0.0F, 2.0F) / 2);
    in.add(std::clamp(claim.spare, 0.0F, 6.0F) / 3);
    in.add(claim.this_turn);
    in.add(claim.horse);
  }

  void add_objective(std::size_t index) {
    const battle::Objective& terms = at_.scenario.terms.objectives[index];
    const Hex hex = at_.scenario.objectives[index].hex;
    const Stake& stake = stakes_[index];
    const int ways_in =
        static_cast<int>(std::ranges::count_if(at_.map.around(hex), [&](Hex next) { return at_.is_free(next); }));
    Features::Objective& row = features_.objectives[index];
    row.weight = 2 * stake.points / (all_stakes_ + 10);
    for (const Side side : kSides) {
      const bool each_turn = terms.scores == battle::Scoring::Turn && terms.only_for != enemy_of(side);
      row.points[side] =
          static_cast<float>(each_turn ? terms.points * turns_left_ : battle::points_at_end(terms, side));
      ai::Inputs<kObjectiveInputs>& in = row.in[side];
      in.clear();
      in.add_choice(static_cast<int>(terms.scores), 3);
      in.add(stake.points / 15);
      in.add(row.weight);
      in.add(at_.house().effects(at_.map.terrain(hex)).melee, 2);
      in.add(marches_.ground(hex).lower_neighbours, 4);
      in.add(ways_in, 6);
      in.add(std::clamp(stake.claims[enemy_of(side)].first - stake.claims[side].first, -2.0F, 2.0F) / 2);
      add_claim(in, side, index);
      add_claim(in, enemy_of(side), index);
    }
  }

  void add_rules(ai::Inputs<kSideInputs>& in) const {
    const House usual;
    const House& house = at_.house();
    in.add(at_.scenario.options.variable_end && at_.state.last_turn == at_.scenario.turns);
    in.add(at_.scenario.options.each_die);
    in.add(at_.scenario.options.lines_of_communication);
    in.add(house.retreat_margin < usual.retreat_margin);
    in.add(house.heavy_hits < usual.heavy_hits);
    in.add(std::min<int>(at_.state.units.size(), 100), 40);
    in.add(std::min(all_stakes_, 150.0F) / 50);
  }

  void add_side(Side side, int lead) {
    const Side enemy = enemy_of(side);
    ai::Inputs<kSideInputs>& in = features_.sides[side];
    in.clear();
    in.add(1.0F);
    in.add(turns_left_ == 1);
    in.add(turns_left_ == 2);
    in.add(std::min(turns_left_, 5), 5);
    in.add(std::min(turns_left_, 16), 12);
    add_rules(in);
    in.add(side == 0);
    in.add(at_.state.step == Step::Orders);
    in.add(std::clamp(lead, -6, 6), 6);
    in.add(std::clamp(lead, -90, 90), 30);
    in.add(3 * (power_[side] - power_[enemy]) / (power_[side] + power_[enemy] + 2));
    in.add(prospects_.of_army(side).last_initiative < prospects_.of_army(enemy).last_initiative);
    for (const Side whose : {side, enemy}) {
      const ArmyProspects& army = prospects_.of_army(whose);
      in.add(3 * to_come_[whose] / (power_[side] + power_[enemy] + 4));
      in.add(std::min(army.nearness_to_quitting, 1.5F));
      in.add(std::min(army.spent, 1.0F));
      in.add(army.spent >= 1);
      in.add(std::min(army.cavalry_to_go, 4), 3);
      in.add(army.last_initiative > 12);
    }
  }

  const Position& at_;
  const Marches& marches_;
  bool attacking_;
  int turns_left_;
  Prospects prospects_;
  Features& features_;
  std::vector<Stake> stakes_;
  std::vector<Threats> threats_;  // by row
  float all_stakes_ = 0;
  std::array<int, 2> exit_points_{};
  std::array<float, 2> power_{};
  std::array<float, 2> to_come_{};
  std::array<std::size_t, 2> first_row_{};
  std::array<Placed, kMaxUnits> placed_;
};

}  // namespace

void describe_position(const Position& at, const Marches& marches, Moment moment, Features& features) {
  FeatureWriter(at, marches, moment, features);
}

}  // namespace vedette::caricat
