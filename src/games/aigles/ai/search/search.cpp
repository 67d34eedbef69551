#include "games/aigles/ai/search/search.hpp"

#include "games/aigles/ai/deployment.hpp"
#include "games/aigles/ai/search/best_reply.hpp"
#include "games/aigles/ai/search/rehearsal.hpp"

namespace vedette::aigles {
namespace {

// Shares of the work. Only some periods have a reaction.
constexpr double kForMarkers = 0.92;
constexpr double kForReaction = 0.12;
constexpr double kForEnemyReplies = 0.15;

// The chance that a side simply plays by the book. Guarding only against his best reply would make it timid.
constexpr double kByTheBook = 0.7;
constexpr int kRepliesOfARound = 4;

// A unit answers in full for what happens within the first of these, and not at all beyond the second.
constexpr Length kOwnGround = paces(230);
constexpr Length kOthersGround = paces(480);

float concern_at(const Unit& unit, Vec point) {
  const Length away = between(unit.box.centre, point) * (is_infantry(unit) ? 4 : 3) / 4;
  return std::clamp(
      static_cast<float>(kOthersGround - away) / static_cast<float>(std::max(kOthersGround - kOwnGround, 1)), 0.0F,
      1.0F);
}

std::vector<BestReply::Concern> concerns_of(const Scenario& scenario, const State& state, const Directive& directive,
                                            Index index, std::span<const Marker> menu) {
  const Sites sites(scenario);
  const Unit& unit = state.units[index];
  std::vector<float> weights(sites.count());
  for (Index other = 0; other < state.unit_count(); ++other) {
    if (!state.units[other].present()) continue;
    const bool is_target = std::ranges::find(menu, other, &Marker::target) != menu.end();
    weights[other] = is_target ? 1 : concern_at(unit, state.units[other].box.centre);
    float& of_command = weights[sites.commands + scenario.units[other].command];
    of_command = std::max(of_command, weights[other]);
  }
  for (int at = 0; at < std::ssize(scenario.objectives); ++at) {
    const bool is_its_task = directive.of_unit(scenario, index).objective == at;
    weights[sites.objectives + at] = is_its_task ? 1 : std::min(2 * concern_at(unit, scenario.objectives[at].at), 1.0F);
  }
  weights[sites.whole] = 1;
  std::vector<BestReply::Concern> concerns;
  for (int site = 0; site < sites.count(); ++site) {
    if (weights[site] > 0) concerns.push_back({site, unit.side == 0 ? weights[site] : -weights[site]});
  }
  return concerns;
}

// With only delegated commands to move, there is no plan to choose.
Directive chosen_directive(const ai::Situation<Game>& now, const Effort& effort) {
  if (now.brief.only_given || !effort.rehearses)
    return directive_for(now.scenario, now.state, now.side, now.brief, ai::Forethought::Full);
  return directive_of(now.scenario, now.state, rehearsed_plan(now), now.brief);
}

// What one side may do.
struct SideChoices {
  Directive directive;
  std::vector<MarkerSet> book;  // the lieutenant's own set first
  std::vector<MarkerSet> replies;

  // Half of the book is the lieutenant's own set, and later replies are likelier than earlier ones.
  const MarkerSet& draw(Rng& rng) const {
    if (replies.empty() || rng.below(100) < 100 * kByTheBook)
      return book[rng.one_in(2) ? 0 : rng.below(static_cast<int>(book.size()))];
    const auto count = static_cast<int>(replies.size());
    const int one = rng.below(count);
    return replies[std::max(one, rng.below(count))];
  }
};

class PhaseSolver {
 public:
  PhaseSolver(const ai::Situation<Game>& now, const Effort& effort, Evaluator& evaluator)
      : scenario_(now.scenario),
        state_(now.state),
        side_(now.side),
        rng_(now.rng),
        effort_(effort),
        evaluator_(evaluator) {
    const bool marking = state_.phase == Phase::Markers;
    state_.sealed = {};
    evaluator.budget = {
        static_cast<std::int64_t>(static_cast<double>(effort.work) * (marking ? kForMarkers : kForReaction)),
        now.interrupt};
    sides_[side_].directive = marking ? chosen_directive(now, effort)
                                      : directive_for(scenario_, state_, side_, now.brief, ai::Forethought::Glance);
    write_book(side_);
  }

  MarkerSet choose() {
    BestReply ours = reply_of(side_);
    if (!ours.has_choice() || evaluator_.budget.spent()) return sides_[side_].book.front();
    const Side enemy = enemy_of(side_);
    sides_[enemy].directive = directive_for(scenario_, state_, enemy, {}, ai::Forethought::Glance);
    write_book(enemy);
    BestReply theirs = reply_of(enemy);
    for (int rounds = effort_.rounds; rounds > 0 && !evaluator_.budget.spent(); --rounds) {
      const std::int64_t work = evaluator_.budget.left / rounds;
      const std::int64_t keep = evaluator_.budget.left - work;
      add_replies(theirs, enemy, static_cast<std::int64_t>(static_cast<double>(work) * kForEnemyReplies));
      add_replies(ours, side_, evaluator_.budget.left - keep);
    }
    return ours.best();
  }

 private:
  void write_book(Side side) {
    SideChoices& choices = sides_[side];
    for (int count = 0; count < effort_.scripts && (count == 0 || !evaluator_.budget.interrupt.due()); ++count) {
      const Style style = count > 0 ? random_style(rng_) : Style{};
      choices.book.push_back(
          scripted_set(scenario_, state_, side, choices.directive, style, evaluator_.budget.interrupt));
      evaluator_.budget.left -= script_work(state_);
    }
  }

  BestReply reply_of(Side side) const {
    const SideChoices& choices = sides_[side];
    Menus menus = menus_for(scenario_, state_, side, choices.directive, choices.book, evaluator_.budget.interrupt);
    BestReply::Concerns concerns(menus.size());
    for (std::size_t slot = 0; slot < menus.size(); ++slot) {
      if (menus[slot].size() > 1)
        concerns[slot] =
            concerns_of(scenario_, state_, choices.directive, choices.book.front().markers[slot].who, menus[slot]);
    }
    return {choices.book.front(), std::move(menus), std::move(concerns)};
  }

  void add_replies(BestReply& reply, Side side, std::int64_t work) {
    if (!reply.has_choice() || work <= 0) return;
    const auto sample = [&](const MarkerSet& set, std::uint64_t seed) {
      Rng rng(seed);
      std::array<const MarkerSet*, 2> sets{};
      sets[side] = &set;
      sets[enemy_of(side)] = &sides_[enemy_of(side)].draw(rng);
      return evaluator_.worths_after(scenario_, state_, {&sides_[0].directive, &sides_[1].directive}, sets,
                                     effort_.periods, seed);
    };
    reply.study(sample, evaluator_.budget, work, rng_);
    for (int count = 0; count < kRepliesOfARound; ++count) sides_[side].replies.push_back(reply.plausible(rng_));
  }

  const Scenario& scenario_;
  State state_;
  Side side_;
  Rng& rng_;
  const Effort& effort_;
  Evaluator& evaluator_;
  std::array<SideChoices, 2> sides_;
};

}  // namespace

void Search::plan(const ai::Situation<Game>& now, std::vector<Action>& plan) {
  if (now.state.phase != Phase::Deploy) return plan.push_back(sealed(PhaseSolver(now, effort_, evaluator_).choose()));
  const Directive directive = chosen_directive(now, effort_);
  plan.push_back(sealed({deployment_for(now.scenario, now.state, now.side, directive, now.interrupt)}));
}

}  // namespace vedette::aigles
