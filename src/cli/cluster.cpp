#include "cli/cluster.hpp"

#include <fmt/format.h>

#include <condition_variable>
#include <deque>
#include <future>

#include "cli/launcher.hpp"
#include "core/json.hpp"
#include "games/list.hpp"
#include "lab/bench.hpp"
#include "lab/remote.hpp"

namespace vedette::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Numbers = Ranks::Numbers;

// A follower's letter is its standing, the number of games that it wants, and its finished rounds. Each but its last is
// answered with the first rank's standing, and the indexes of games to play.
enum Standing : std::uint8_t { kPlaying, kNoMore, kStopped };
constexpr std::size_t kStanding = 0;
constexpr std::size_t kWanted = 1;
constexpr std::size_t kRounds = 2;
constexpr std::int64_t kLastLetter = -1;  // in place of the number wanted

// A follower keeps games in hand for this long, and hears of a stop within this long.
constexpr std::chrono::duration<double> kLookAhead = 50ms;

Json briefing_of(const lab::Study& study) {
  Json json = lab::briefing_of(study);
  json["signature"] = lab::play_signature(built_in_games());
  json["keep_binding"] = user_chose_binding();
  return json;
}

lab::Study study_of(const Json& briefing) {
  if (briefing["signature"] != lab::play_signature(built_in_games()))
    throw BadInput("this machine has another version of Vedette");
  return lab::study_of(built_in_games(), briefing);
}

Numbers answer_with(std::int64_t games, lab::JobSource& jobs) {
  Numbers answer{kPlaying};
  while (std::ssize(answer) <= games && answer[kStanding] == kPlaying) {
    const std::optional<std::int64_t> index = jobs.next_game();
    if (index) answer.push_back(*index);
    answer[kStanding] = index ? kPlaying : kNoMore;
  }
  return jobs.stopped ? Numbers{kStopped} : answer;
}

// Stands between a follower's threads and its letters.
class Courier final : public lab::JobSource {
 public:
  std::optional<std::int64_t> next_game() override {
    std::unique_lock lock(mutex_);
    ++idle_;
    news_.wait(lock, [&] { return !in_hand_.empty() || no_more_ || stopped; });
    --idle_;
    if (in_hand_.empty() || stopped) return std::nullopt;
    const std::int64_t index = in_hand_.front();
    in_hand_.pop_front();
    return index;
  }

  void add_round(lab::Round round) override {
    const std::lock_guard lock(mutex_);
    lab::pack(round, letter_);
    ++played_;
  }

  // Empty if it can wait.
  Numbers write(bool last) {
    const std::lock_guard lock(mutex_);
    const Clock::time_point now = Clock::now();
    const auto ahead = static_cast<std::int64_t>(static_cast<double>(played_) * (kLookAhead / (now - started_)));
    const bool running_short = !no_more_ && std::ssize(in_hand_) < idle_ + ahead / 2;
    if (!last && !running_short && now - written_ < kLookAhead / 2) return {};
    written_ = now;
    letter_[kStanding] = stopped ? kStopped : kPlaying;
    letter_[kWanted] = last ? kLastLetter : std::max<std::int64_t>(idle_ + ahead - std::ssize(in_hand_), 0);
    return std::exchange(letter_, Numbers(kRounds));
  }

  void read(const Numbers& answer) {
    const std::lock_guard lock(mutex_);
    in_hand_.insert(in_hand_.end(), answer.begin() + 1, answer.end());
    no_more_ = no_more_ || answer[kStanding] == kNoMore;
    if (answer[kStanding] == kStopped) stopped = true;
    news_.notify_all();
  }

 private:
  const Clock::time_point started_ = Clock::now();
  Clock::time_point written_;
  std::mutex mutex_;
  std::condition_variable news_;
  std::deque<std::int64_t> in_hand_;
  Numbers letter_ = Numbers(kRounds);
  std::int64_t played_ = 0;
  int idle_ = 0;
  bool no_more_ = false;
};

void play_for_first_rank(Ranks& ranks, const lab::Study& study, int threads, const std::atomic<bool>& interrupted) {
  Courier courier;
  courier.read(ranks.receive().numbers);
  auto playing = std::async(std::launch::async, [&] { lab::play_rounds(study, courier, threads); });
  while (playing.wait_for(5ms) != std::future_status::ready) {
    if (interrupted) courier.stopped = true;
    const Numbers letter = courier.write(false);
    if (letter.empty()) continue;
    ranks.send(0, letter);
    courier.read(ranks.receive().numbers);
  }
  playing.get();
  ranks.send(0, courier.write(true));
}

}  // namespace

Followers::Followers() {
  if (launched().ranks > 1) ranks_.emplace();
}

Followers::~Followers() {
  if (ranks_ && games_.empty()) ranks_->broadcast("");
  while (playing()) {
    const auto [from, letter] = ranks_->receive();
    if (letter[kWanted] == kLastLetter) {
      --playing_;
    } else {
      ranks_->send(from, {kStopped});
    }
  }
}

void Followers::brief(const lab::Study& study, lab::JobSource& jobs) {
  if (!ranks_) return;
  ranks_->broadcast(to_text(cli::briefing_of(study)));
  playing_ = launched().ranks - 1;
  games_.resize(playing_);
  for (int rank = 1; rank <= playing_; ++rank) ranks_->send(rank, answer_with(1, jobs));
}

void Followers::serve(lab::JobSource& jobs) {
  for (int most = playing_; most > 0; --most) {
    const std::optional<Ranks::Letter> arrived = ranks_->poll();
    if (!arrived) return;
    const Numbers& letter = arrived->numbers;
    if (letter[kStanding] == kStopped) jobs.stopped = true;
    if (letter[kWanted] == kLastLetter) {
      --playing_;
    } else {
      ranks_->send(arrived->from, answer_with(letter[kWanted], jobs));
    }
    for (std::size_t at = kRounds; at < letter.size(); ++games_[arrived->from - 1])
      jobs.add_round(lab::unpack(letter, at));
  }
}

void follow(int threads, const std::atomic<bool>& interrupted) {
  std::optional<Ranks> ranks;
  try {
    ranks.emplace();
    const std::string briefing = ranks->broadcast("");
    if (briefing.empty()) return;
    const Json told = parse_object(briefing);
    const int share = told.value("keep_binding", false) ? 0 : claim_cores();
    play_for_first_rank(*ranks, study_of(told), threads > 0 ? threads : share, interrupted);
  } catch (const std::exception& failure) {
    // If there is no MPI, the first rank says so.
    if (!ranks) return;
    fmt::print(stderr, "rank {}: {}\n", launched().rank, failure.what());
    ranks->abort();
  }
}

}  // namespace vedette::cli
