// Trains Caricat's networks by self-play. The result does not depend on the number of threads.
#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "games/caricat/train/learner.hpp"
#include "games/caricat/train/self_play.hpp"
#include "games/caricat/train/weights_file.hpp"
#include "lab/threads.hpp"

namespace vedette::caricat {
namespace {

constexpr int kBattlesInRound = 8;
constexpr int kRoundsInReport = 100;
constexpr std::size_t kPositionsKept = 60'000;
constexpr std::size_t kChoicesKept = 30'000;
// Untrained networks first watch the script for about this many battles.
constexpr int kScriptedBattles = 1000;

struct Course {
  std::string output;
  std::string start;
  int battles = 0;
  std::array<float, 2> rates{0.006F, 0.0005F};
  float lambda = 0.85F;
  int threads = 0;
  std::uint64_t seed = 1;
};

class Training {
 public:
  explicit Training(const Course& course)
      : course_(course),
        playing_(course.start.empty() ? untrained_networks() : read_networks(course.start)),
        value_(playing_->value, kPositionsKept, course.seed),
        policy_(playing_->policy, kChoicesKept, course.seed) {}

  void run() {
    const int rounds = (course_.battles + kBattlesInRound - 1) / kBattlesInRound;
    for (int round = 1; round <= rounds; ++round) {
      const float progress = static_cast<float>(round) / static_cast<float>(rounds);
      play_round(round, course_.rates[0] + (course_.rates[1] - course_.rates[0]) * progress);
      if (round % kRoundsInReport != 0 && round != rounds) continue;
      write_networks(course_.output, *playing_);
      fmt::print(stderr, "{} battles, {} games: the value's squared error is {:.5f}, and the policy loses {:.3f}\n",
                 round * kBattlesInRound, games_.load(), value_.take_error(), policy_.take_error());
    }
  }

 private:
  // The networks study the last round's lessons while this one is played.
  void play_round(int round, float rate) {
    const int watching = course_.start.empty() ? std::max(kScriptedBattles - round * kBattlesInRound, 0) : 0;
    const Schooling schooling{200 * watching / kScriptedBattles, watching > 0 ? 0.98F : course_.lambda};
    std::array<Lessons, kBattlesInRound> lessons;
    std::atomic<int> next = -2;
    lab::on_each_thread(course_.threads, [&] {
      for (int job = next++; job < kBattlesInRound; job = next++) {
        if (job < 0) {
          job == -2 ? study_positions(rate) : study_choices(rate);
          continue;
        }
        const std::uint64_t seed = stream_seed(course_.seed, round * kBattlesInRound + job);
        games_ += play_training_games(training_battle(seed), *playing_, schooling, seed, lessons[job]);
      }
    });
    value_.blend_into(playing_->value, watching > 0 ? 0.5F : 0.1F);
    policy_.blend_into(playing_->policy, watching > 0 ? 0.5F : 0.2F);
    new_positions_ = new_choices_ = 0;
    for (Lessons& each : lessons) {
      new_positions_ += each.positions.size();
      new_choices_ += each.choices.size();
      for (PositionLesson& lesson : each.positions) value_.remember(std::move(lesson));
      for (ChoiceLesson& lesson : each.choices) policy_.remember(std::move(lesson));
    }
    // A network that has been trained would forget much, if it studied only the first few battles.
    if (!course_.start.empty() && round < 15) new_positions_ = new_choices_ = 0;
  }

  void study_positions(float rate) {
    Judgement judgement;
    value_.study(2 * new_positions_, rate,
                 [&](const ValueNetwork& network, const PositionLesson& lesson, ValueNetwork& gradient) {
                   return add_gradient(network, lesson, judgement, gradient);
                 });
  }

  void study_choices(float rate) {
    policy_.study(4 * new_choices_, rate,
                  [](const PolicyNetwork& network, const ChoiceLesson& lesson, PolicyNetwork& gradient) {
                    return add_gradient(network, lesson, gradient);
                  });
  }

  Course course_;
  std::unique_ptr<Networks> playing_;
  Learner<ValueNetwork, PositionLesson> value_;
  Learner<PolicyNetwork, ChoiceLesson> policy_;
  std::atomic<int> games_ = 0;
  std::size_t new_positions_ = 0;
  std::size_t new_choices_ = 0;
};

}  // namespace
}  // namespace vedette::caricat

int main(int count, char** arguments) try {
  vedette::caricat::Course course;
  CLI::App app("Trains Caricat's networks by self-play.");
  app.add_option("battles", course.battles)->required()->check(CLI::PositiveNumber);
  app.add_option("output", course.output, "The file of weights, which is written every few thousand games")->required();
  app.add_option("--from", course.start, "A file of weights to go on from")->check(CLI::ExistingFile);
  app.add_option("--rates", course.rates, "The rate of learning at the start, and at the end");
  app.add_option("--lambda", course.lambda, "How much each position learns from those long after it");
  app.add_option("--threads", course.threads);
  app.add_option("--seed", course.seed);
  CLI11_PARSE(app, count, arguments);
  vedette::caricat::Training(course).run();
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
