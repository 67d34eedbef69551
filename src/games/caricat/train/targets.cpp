#include "games/caricat/train/targets.hpp"

#include "ai/network.hpp"

namespace vedette::caricat {
namespace {

// Each hit takes kIsSoonHit this much of the way to 1, and each turn halves it.
constexpr float kForEachHit = 0.3F;

float share_of_first_side(Side holder) { return holder == kNeither ? 0.5F : holder == 0 ? 1 : 0; }

}  // namespace

Targets::Outlook Targets::outlook_of(const Position& at, Moment moment) {
  Outlook outlook(place_of(at.state.units.size(), 0));
  outlook[0] = evaluator_.worth(at, 0, moment);
  std::ranges::transform(at.state.holders, outlook.begin() + 1, share_of_first_side);
  for (std::size_t unit = 0; unit < at.state.units.size(); ++unit) {
    outlook[place_of(unit, kIsEliminated)] = at.hits(unit) == kEliminated ? 1 : 0;
    outlook[place_of(unit, kIsSpent)] = at.draws_off(unit) ? 1 : 0;
  }
  if (at.state.step == Step::Over) return outlook;
  const Judgement& judgement = evaluator_.judgement();
  std::ranges::transform(judgement.objectives, outlook.begin() + 1, &Judgement::Objective::held);
  for (std::size_t row = 0; row < judgement.units.size(); ++row) {
    for (int fate = 0; fate < kFates; ++fate) {
      const float value = judgement.units[row].fates[fate];
      outlook[place_of(evaluator_.features().units[row].id, fate)] = fate < kIsSoonHit ? value : ai::squash(value);
    }
  }
  return outlook;
}

Targets::Outlook Targets::carried_back(Outlook outlook, const State& later, const State& earlier) const {
  const bool is_new_turn = later.turn != earlier.turn;
  for (std::size_t index = 0; index < later.holders.size() && is_new_turn; ++index) {
    if (scenario_.terms.objectives[index].scores != battle::Scoring::Turn) continue;
    const auto turns = static_cast<float>(earlier.last_turn - earlier.turn + 1);
    outlook[1 + index] += (share_of_first_side(later.holders[index]) - outlook[1 + index]) / turns;
  }
  for (std::size_t unit = 0; unit < later.units.size(); ++unit) {
    float& soon_hit = outlook[place_of(unit, kIsSoonHit)];
    soon_hit *= is_new_turn ? 0.5F : 1;
    for (int hits = later.units[unit].hits - earlier.units[unit].hits; hits > 0; --hits)
      soon_hit += kForEachHit * (1 - soon_hit);
    const UnitSpec& spec = scenario_.units[unit];
    const bool scored = later.units[unit].left && !earlier.units[unit].left &&
                        !battle::draws_off(later.progress, spec.command) &&
                        later.progress.earned[spec.side] > earlier.progress.earned[spec.side];
    if (scored) outlook[place_of(unit, kLeavesByExit)] = 1;
  }
  return outlook;
}

void Targets::count_run(const State& state, const Outlook& outlook) {
  if (entries_.empty()) return;
  Entry& last = entries_.back();
  const Outlook carried = carried_back(outlook, state, last.state);
  last.next.resize(carried.size());
  std::ranges::transform(last.next, carried, last.next.begin(), std::plus());
  ++last.runs;
}

void Targets::add(const Position& at, Moment moment) {
  Outlook outlook = outlook_of(at, moment);
  count_run(at.state, outlook);
  Entry& entry = entries_.emplace_back(Entry{at.state, std::move(outlook)});
  if (at.state.step != Step::Over) entry.features = evaluator_.features();
}

void Targets::add_replay(const Position& at, Moment moment) { count_run(at.state, outlook_of(at, moment)); }

void Targets::cut() {
  if (!entries_.empty()) entries_.back().is_cut = true;
}

void Targets::finish(float lambda, std::vector<PositionLesson>& lessons) {
  Outlook target = entries_.back().judged;
  for (std::size_t index = entries_.size() - 1; index-- > 0;) {
    Entry& entry = entries_[index];
    const Entry& next = entries_[index + 1];
    if (entry.is_cut) {
      target = entry.judged;
      continue;
    }
    target = carried_back(std::move(target), next.state, entry.state);
    const Outlook judged = carried_back(next.judged, next.state, entry.state);
    for (std::size_t at = 0; at < target.size(); ++at)
      target[at] = entry.next[at] / static_cast<float>(entry.runs) + lambda * (target[at] - judged[at]);
    if (!entry.features) continue;
    PositionLesson& lesson = lessons.emplace_back(PositionLesson{*std::move(entry.features), target[0]});
    lesson.held.assign(target.begin() + 1, target.begin() + static_cast<int>(place_of(0, 0)));
    for (const Features::Unit& unit : lesson.features.units)
      std::copy_n(&target[place_of(unit.id, 0)], kFates, lesson.fates.emplace_back().begin());
  }
}

}  // namespace vedette::caricat
