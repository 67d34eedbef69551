// A choice as the policy network sees it.
#include "games/caricat/ai/network/policy_network.hpp"
#include "games/caricat/ai/stakes.hpp"

namespace vedette::caricat {
namespace {

constexpr int kAttackInputs = 10;

struct Company {
  int nearest_enemy = kFarOff;
  int nearest_before = kFarOff;
  int spread = 0;  // how much further it is from the rest of its brigade, in all
  int comrades = 0;
  Threats threats;
};

Company add_neighbours(const Position& at, const Marches& marches, const Summary& summary, const Choice& choice,
                       ChoiceFeatures& features) {
  const Distance* distances = at.map.distances_from(choice.last_hex());
  const Distance* before = at.map.distances_from(at.hex_of(choice.unit));
  Company company;
  features.neighbours.resize(summary.units.size() + 1);
  std::size_t count = 0;
  const auto rows = static_cast<std::uint16_t>(summary.units.size());
  for (std::uint16_t row = 0; row < rows; ++row) {
    const UnitId other = summary.units[row].id;
    const UnitState& state = at.state.units[other];
    const int distance = distances[state.hex];
    if (summary.units[row].is_enemy) {
      company.nearest_enemy = std::min(company.nearest_enemy, distance);
      company.nearest_before = std::min<int>(company.nearest_before, before[state.hex]);
      features.neighbours[count] = {row, static_cast<std::uint16_t>(distance)};
      count += distance <= kEnemyRange ? 1 : 0;
      if (distance > 1 && distance <= kEnemyRange && closing_of(at, marches, other, choice.last_hex()) != kNotInOneGo)
        company.threats.count(at, other);
    } else if (other != choice.unit && distance != kInfinite) {
      const int kind = kEnemyRange + distance + (state.in_command && !state.moved ? kFriendRange : 0);
      features.neighbours[count] = {row, static_cast<std::uint16_t>(kind)};
      count += distance <= kFriendRange ? 1 : 0;
      company.spread += state.in_command ? distance : 0;
      company.comrades += state.in_command ? 1 : 0;
    }
  }
  features.neighbours.resize(count);
  return company;
}

// Its inputs are the progress toward what is in doubt, what is likely to be lost, and an exit.
void add_progress(const Position& at, const Marches& marches, const Summary& summary, const Choice& choice,
                  ChoiceFeatures& features) {
  const bool is_cavalry = at.spec(choice.unit).cavalry;
  const float pace =
      1 / static_cast<float>(std::max(is_cavalry ? at.house().cavalry_allowance : at.house().infantry_allowance, 2));
  const auto goes_left = static_cast<float>(at.state.last_turn - at.state.turn);
  std::array<std::array<float, 5>, 2> sums{};
  features.progress.resize(summary.objectives.size());
  for (std::size_t index = 0; index < summary.objectives.size(); ++index) {
    const Summary::Objective& objective = summary.objectives[index];
    const float goes = static_cast<float>(marches.cost(index, choice.last_hex())) * pace;
    const float before = static_cast<float>(marches.cost(index, at.hex_of(choice.unit))) * pace;
    const float near = objective.stake * (1 / (goes + 0.6F) - 1 / (before + 0.6F));
    const float far =
        objective.stake * std::clamp(goes_left + 1.5F - before, 0.0F, 1.0F) * 3 * (before - goes) / (before + 2);
    features.progress[index] = {near, far};
    const float doubt = 4 * objective.held * (1 - objective.held);
    auto& sum = sums[at.state.holders[index] == at.side_of(choice.unit) ? 1 : 0];
    const bool is_open = goes <= 1 && goes_left > 0 && at.is_free(at.scenario.objectives[index].hex);
    sum = {sum[0] + near * doubt, sum[1] + far * doubt, sum[2] + (goes == 0 ? objective.stake : 0),
           sum[3] + (goes == 0 ? objective.stake * (1 - objective.held) : 0), sum[4] + (is_open ? objective.stake : 0)};
  }
  for (const auto& sum : sums) features.in.add_all(sum);
  const int objective = marches.ground(choice.last_hex()).objective;
  features.in.add(objective >= 0 &&
                  battle::is_exit_for(at.scenario.terms.objectives[objective], at.side_of(choice.unit)));
}

void add_attack(const Position& at, const Marches& marches, const Summary& summary, const Choice& choice,
                UnitInputs& in) {
  if (!choice.attack.is_attack()) return in.skip(kAttackInputs);
  const Attack attack = attack_of(at, choice.attack);
  const Hex from = choice.last_hex();
  const bool fires = attack.kind == AttackKind::Fire;
  const int helpers = helpers_against(at, choice.unit, attack.hex);
  const int objective = marches.ground(attack.hex).objective;
  in.add_choice(static_cast<int>(attack.kind), 3);
  in.add(fires ? 2 * rough_hit_chance(at, choice.unit, attack.defender, attack.hex) : 0);
  in.add(fires ? 0 : 2 * rough_melee_edge(at, choice.unit, from, attack.defender, attack.hex, helpers) - 1.5F);
  in.add(2 * rough_answer_chance(at, attack.defender, choice.unit, from));
  in.add(at.hits(attack.defender), 2);
  in.add(at.hits(attack.defender) == kRouted);
  in.add(helpers, 2);
  in.add(objective >= 0 ? summary.objectives[objective].stake : 0);
}

}  // namespace

void summarise(const Position& at, Side side, const Features& features, const Judgement& judgement, Summary& summary) {
  summary.rows.assign(at.state.units.size(), kNobody);
  summary.units.resize(features.units.size());
  std::uint16_t count = 0;
  for (std::size_t row = 0; row < features.units.size(); ++row) {
    const UnitId id = features.units[row].id;
    if (!at.state.units[id].on_map()) continue;
    summary.rows[id] = count;
    Summary::Unit& unit = summary.units[count++];
    unit.id = id;
    unit.is_enemy = features.units[row].side != side;
    unit.in.clear();
    unit.in.add_all(judgement.units[row].layers.front());
    unit.in.add_all(judgement.units[row].layers.back());
  }
  summary.units.resize(count);
  summary.objectives.resize(features.objectives.size());
  for (std::size_t index = 0; index < features.objectives.size(); ++index) {
    const Judgement::Objective& judged = judgement.objectives[index];
    Summary::Objective& objective = summary.objectives[index];
    objective.stake = std::min(stake_in(at, index), 40.0F) / 10;
    objective.held = side == 0 ? judged.held : 1 - judged.held;
    objective.in.clear();
    objective.in.add_all(judged.second[side]);
    objective.in.add_all(judged.second[enemy_of(side)]);
    objective.in.add_all(std::array{1.0F, objective.held, 4 * objective.held * (1 - objective.held)});
  }
}

void describe_choice(const Position& at, const Marches& marches, const Summary& summary, const Choice& choice,
                     ChoiceFeatures& features) {
  features.mover = choice.unit == kNobody ? kNobody : summary.rows[choice.unit];
  if (features.mover == kNobody) return;
  features.target = choice.attack.is_attack() ? summary.rows[choice.attack.target] : kNobody;
  const Hex home = at.hex_of(choice.unit);
  const Hex hex = choice.last_hex();
  const Company company = add_neighbours(at, marches, summary, choice, features);
  UnitInputs& in = features.in;
  in.clear();
  in.add_choice(at.hits(choice.unit), kEliminated);
  in.add(at.state.turn == at.state.last_turn);
  in.add(hex == home);
  in.add(std::min(at.map.range(home, hex), 10), 4);
  in.add(2 * choice.risk);
  in.add(std::clamp(at.map.height(hex) - at.map.height(home), -2, 2), 2);
  in.add(std::clamp(company.nearest_enemy - company.nearest_before, -6, 6), 3);
  in.add(std::min(static_cast<float>(company.spread) / static_cast<float>(std::max(company.comrades, 1)), 9.0F) / 3);
  const LeaderId leader = at.spec(choice.unit).leader;
  const int beyond =
      leader == kNobody ? 0 : at.map.range(hex, at.state.leaders[leader].hex) - at.scenario.leaders[leader].radius;
  in.add(std::clamp(beyond, -3, 6), 3);
  add_enemy_distance(in, company.nearest_enemy);
  add_progress(at, marches, summary, choice, features);
  add_attack(at, marches, summary, choice, in);
  add_ground(in, at, marches, choice.unit, hex);
  add_contact(in, at, choice.unit, hex, false);
  company.threats.add_to(in);
}

}  // namespace vedette::caricat
