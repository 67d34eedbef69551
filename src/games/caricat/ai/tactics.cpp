#include "games/caricat/ai/tactics.hpp"

namespace vedette::caricat {
namespace {

// From -1 to 1, and most often near 0.
float noise(Rng& rng) { return static_cast<float>(rng.below(1000) - rng.below(1000)) / 1000; }

}  // namespace

void Tactics::survey(const Position& at) {
  evaluator.worth(at, 0, Moment::Moving);
  take_last_judgement(at);
}

void Tactics::take_last_judgement(const Position& at) {
  summarise(at, at.state.acting, evaluator.features(), evaluator.judgement(), summary_);
  find_signals(evaluator.networks.policy, summary_, signals_);
  evaluator.budget.left -= 2 + std::ssize(summary_.units) / 5;
}

float Tactics::favour(const Position& at, const Choice& choice) const {
  return guidance != nullptr ? guidance->favour(at, evaluator.marches(at.scenario), choice) : 0;
}

float Tactics::score(const Position& at, const Choice& choice) {
  describe_choice(at, evaluator.marches(at.scenario), summary_, choice, features_);
  ChoiceLayers layers;
  return score_choice(evaluator.networks.policy, summary_, signals_, features_, layers);
}

// The hurt and then the foremost go first, so that they leave room for the rest.
std::array<std::vector<UnitId>, 2> Tactics::marching_order(const Position& at) {
  std::vector<std::pair<int, UnitId>> ranked;
  for (const UnitId unit : at.active_units()) {
    if (!at.state.units[unit].on_map() || at.state.units[unit].moved) continue;
    ranked.emplace_back(at.hits(unit) >= kShaken ? 0 : enemy_distance(at, at.side_of(unit), at.hex_of(unit)), unit);
  }
  std::ranges::sort(ranked);
  std::array<std::vector<UnitId>, 2> lists;
  for (const auto& [rank, unit] : ranked)
    lists[at.spec(unit).cavalry || at.state.units[unit].in_command ? 0 : 1].push_back(unit);
  return lists;
}

Hex Tactics::leader_move(const Position& at) const {
  const std::optional<Hex> ahead = guidance != nullptr ? guidance->leader_hex(at) : std::nullopt;
  if (!ahead) return best_leader_move(at);
  return *ahead == at.state.leaders[at.state.active_leader].hex ? kNoHex : *ahead;
}

void Tactics::leave_if_wise(Play& play, UnitId unit, Actions* taken) const {
  if (play.state.step != Step::Move) return;
  const bool is_bound = guidance != nullptr && guidance->is_bound(play.spec(unit).command);
  if (is_bound ? guidance->sends_off(play, unit) : should_leave(play, unit))
    take(play, {.verb = Verb::Leave, .piece = unit}, taken);
}

Action Tactics::move_unit(Play& play, UnitId unit, Actions* taken, const Variety& variety) {
  leave_if_wise(play, unit, taken);
  if (play.state.step != Step::Move) return {};
  list_move_choices(play, unit, choices_);
  if (choices_.empty()) return {};
  evaluator.budget.left -= 1 + std::ssize(choices_) * (60 + std::ssize(summary_.units)) / 250;
  Choice best = choices_[0];
  float best_score = std::numeric_limits<float>::lowest();
  for (const Choice& choice : choices_) {
    if (choices_.size() == 1) break;
    float total = score(play, choice) + favour(play, choice) / kScoreUnit;
    if (variety.rng != nullptr) total += variety.spread * noise(*variety.rng);
    if (play.in_enemy_zone(choice.last_hex(), play.side_of(unit))) total += variety.boldness;
    if (total <= best_score) continue;
    best = choice;
    best_score = total;
  }
  if (best.hex != play.hex_of(unit)) take(play, {.verb = Verb::MoveUnit, .piece = unit, .hex = best.hex}, taken);
  if (!best.attack.is_attack()) leave_if_wise(play, unit, taken);
  return best.attack;
}

// A move may have opened the way for a unit that was blocked, which then owes one.
void Tactics::make_owed_moves(Play& play, Actions* taken) {
  for (;;) {
    const std::span<const UnitId> units = play.active_units();
    const auto debtor = std::ranges::find_if(units, [&](UnitId unit) { return owes_move(play, unit); });
    if (debtor == units.end()) return;
    move_unit(play, *debtor, taken, {});
  }
}

Action Tactics::move(Play& play, Actions* taken, const Variety& variety) {
  const auto [in_command, stragglers] = marching_order(play);
  Action charge;
  for (const UnitId unit : in_command) charge = move_unit(play, unit, taken, variety);
  if (const LeaderId leader = play.state.active_leader; leader != kNobody) {
    if (const Hex hex = leader_move(play); hex != kNoHex)
      take(play, {.verb = Verb::MoveLeader, .piece = leader, .hex = hex}, taken);
  }
  for (const UnitId unit : stragglers) move_unit(play, unit, taken, variety);
  make_owed_moves(play, taken);
  return charge;
}

Action Tactics::decide(Play& play) {
  if (play.state.step != Step::Move && play.state.step != Step::Attack) return script_.decide(play);
  list_attack_choices(play, choices_);
  if (choices_.size() == 1) return choices_[0].attack;
  evaluator.budget.left -= std::ssize(choices_) / 2;
  std::pair<float, Action> best{std::numeric_limits<float>::lowest(), {}};
  for (const Choice& choice : choices_) {
    if (const float total = score(play, choice); total > best.first) best = {total, choice.attack};
  }
  return best.second;
}

}  // namespace vedette::caricat
