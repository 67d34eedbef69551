#include "games/aigles/ai/search/search.hpp"

#include <cmath>
#include <numeric>

#include "games/aigles/ai/search/best_reply.hpp"
#include "games/aigles/ai/search/regret.hpp"

namespace vedette::ai::aigles {
namespace {

// Shares of the work. Only some periods have a reaction.
constexpr int kMarkersPercent = 92;
constexpr int kReactionPercent = 15;
constexpr int kOwnRepliesPercent = 60;
constexpr int kEnemyRepliesPercent = 15;
constexpr int kTablePercent = 100 - kOwnRepliesPercent - kEnemyRepliesPercent;

constexpr int kSolverRounds = 200;
// The chance that the enemy simply plays by the book. Guarding only against his best reply would make it timid.
constexpr double kByTheBook = 0.6;
// A reply has come through many more trials than its row of the table, so a few lucky playouts do not outweigh it.
constexpr double kProven = 0.06;

struct Camp {
  Side side;
  std::vector<MarkerSet> sets;  // the scripted ones first
  Mix book;                     // how often the styles gave each of those
  Mix mix;

  void add(MarkerSet set) {
    if (std::ranges::find(sets, set) == sets.end()) sets.push_back(std::move(set));
  }
};

class Contest {
 public:
  Contest(const Situation<Game>& now, const Effort& effort, Judge& judge)
      : scenario_(now.scenario),
        state_(now.state),
        rng_(now.rng),
        effort_(effort),
        judge_(judge),
        work_(effort.work * (state_.phase == Phase::Markers ? kMarkersPercent : kReactionPercent) / 100),
        dice_seed_(rng_.next()) {
    state_.sealed = {};
    judge.budget = {work_, now.interrupt};
    ours_ = scripted_camp(now.side);
    theirs_ = scripted_camp(enemy_of(now.side));
  }

  MarkerSet choose() {
    Reply our_reply = reply_of(ours_);
    Reply their_reply = reply_of(theirs_);
    if (!our_reply.has_choice() || judge_.budget.spent()) return ours_.sets.front();
    work_ = judge_.budget.left;
    const std::int64_t playout = playout_work(state_, effort_.periods);
    const std::int64_t most_sets = effort_.scripts + 2 * effort_.rounds;
    samples_ = std::max<std::int64_t>(work_ * kTablePercent / 100 / (most_sets * most_sets) / playout, 1);
    solve_table();
    for (int round = 0; round < effort_.rounds && !judge_.budget.spent(); ++round) {
      add_replies(their_reply, theirs_, ours_, work_ * kEnemyRepliesPercent / 100 / effort_.rounds);
      solve_table();
      // We have the last word, with whatever work the rest has not needed.
      const std::int64_t last_rows = 2 * std::ssize(theirs_.sets) * samples_ * playout;
      const bool last = round + 1 == effort_.rounds;
      add_replies(our_reply, ours_, theirs_,
                  last ? judge_.budget.left - last_rows : work_ * kOwnRepliesPercent / 100 / effort_.rounds);
      solve_table();
    }
    return ours_.sets[draw(ours_.mix, rng_)];
  }

 private:
  // The lieutenant's own set comes first, and has more than half of the weight.
  Camp scripted_camp(Side side) {
    Camp camp{side};
    for (int count = 0; count < effort_.scripts && (count == 0 || !judge_.budget.interrupt.due()); ++count) {
      Style style = count > 0 ? random_style(scenario_, rng_) : Style{};
      if (count == 1) style = {.posture = Posture::Defend};
      const MarkerSet set = scripted_set(scenario_, state_, side, style, judge_.budget.interrupt);
      judge_.budget.left -= script_work(state_);
      camp.add(set);
      camp.book.resize(camp.sets.size());
      camp.book[std::ranges::find(camp.sets, set) - camp.sets.begin()] +=
          (count == 0 ? 0.5 : 0) + 0.5 / effort_.scripts;
    }
    camp.mix = camp.book;
    return camp;
  }

  Reply reply_of(const Camp& camp) const {
    return {camp.sets.front(), menus_for(scenario_, state_, camp.side, camp.sets, judge_.budget.interrupt)};
  }

  void add_replies(Reply& reply, Camp& camp, const Camp& other, std::int64_t work) {
    if (!reply.has_choice()) return;
    const auto trial = [&](const MarkerSet& set, std::uint64_t seed) {
      Rng rng(seed);
      return judge_.worth_after(scenario_, state_, camp.side, set, other.sets[draw(other.mix, rng)], effort_.periods,
                                seed);
    };
    reply.study(trial, judge_.budget, work, rng_);
    if (work <= 0 || judge_.budget.interrupt.due()) return;
    camp.add(reply.best());
    camp.add(reply.plausible(rng_));
  }

  // Every cell is played on the same dice. False if it was interrupted.
  bool fill_table() {
    table_.resize(ours_.sets.size());
    for (std::size_t row = 0; row < table_.size(); ++row) {
      for (std::size_t column = table_[row].size(); column < theirs_.sets.size(); ++column) {
        double total = 0;
        for (std::int64_t sample = 0; sample < samples_; ++sample) {
          total += judge_.worth_after(scenario_, state_, ours_.side, ours_.sets[row], theirs_.sets[column],
                                      effort_.periods, stream_seed(dice_seed_, sample));
          if (judge_.budget.interrupt.due()) return false;
        }
        table_[row].push_back(total / static_cast<double>(samples_));
      }
    }
    return true;
  }

  // If it is interrupted, the last solution stands.
  void solve_table() {
    if (!fill_table()) return;
    Payoffs payoffs = table_;
    for (std::size_t row = 0; row < payoffs.size(); ++row) {
      const double against_book =
          std::inner_product(theirs_.book.begin(), theirs_.book.end(), table_[row].begin(), 0.0);
      const double credit = row < ours_.book.size() ? 0 : kProven / std::sqrt(static_cast<double>(samples_));
      for (double& payoff : payoffs[row]) payoff += kByTheBook * (against_book - payoff) + credit;
    }
    Solution solution = solve(payoffs, kSolverRounds);
    ours_.mix = std::move(solution.rows);
    theirs_.mix = std::move(solution.columns);
    for (std::size_t at = 0; at < theirs_.mix.size(); ++at) {
      theirs_.mix[at] += kByTheBook * ((at < theirs_.book.size() ? theirs_.book[at] : 0) - theirs_.mix[at]);
    }
  }

  const Scenario& scenario_;
  State state_;
  Rng& rng_;
  const Effort& effort_;
  Judge& judge_;
  std::int64_t work_;
  std::uint64_t dice_seed_;
  std::int64_t samples_ = 1;  // for each cell
  Camp ours_{};
  Camp theirs_{};
  Payoffs table_;
};

}  // namespace

void Search::plan(const Situation<Game>& now, std::vector<Action>& plan) {
  plan.push_back(sealed(Contest(now, effort_, judge_).choose()));
}

}  // namespace vedette::ai::aigles
