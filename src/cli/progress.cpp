#include "cli/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>

namespace vedette::cli {
namespace {

constexpr double kSecondsBetweenDrawings = 0.2;
constexpr const char* kWipeLine = "\r\x1b[K";

std::string duration_text(double seconds) {
  const auto whole = static_cast<std::int64_t>(std::ceil(seconds));
  if (whole < 60) return fmt::format("{} s", whole);
  if (whole < 3'600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  if (whole < 86'400) return fmt::format("{} h {} min", whole / 3'600, whole % 3'600 / 60);
  return fmt::format("{} d {} h", whole / 86'400, whole % 86'400 / 3'600);
}

std::string time_left(const lab::Progress& progress, bool at_most) {
  const std::optional<double> left = progress.seconds_left();
  return left ? fmt::format(", {} {} left", at_most ? "at most" : "about", duration_text(*left)) : "";
}

}  // namespace

void say(const std::string& text) { std::fputs(text.c_str(), stderr); }

ProgressBar::ProgressBar(bool wanted) : shown_(wanted && isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
  if (drawn_at_ > 0) say(kWipeLine);
}

void ProgressBar::show(const lab::Progress& progress, bool at_most) {
  if (!shown_ || progress.seconds < drawn_at_ + kSecondsBetweenDrawings) return;
  drawn_at_ = progress.seconds;
  say(fmt::format("{}{} of {} games{}. Ctrl-C reports so far.", kWipeLine, progress.done, progress.total,
                  time_left(progress, at_most)));
}

lab::StudyResults::Listener log_each_game(const lab::Study& study) {
  return [&study](const lab::Round& round, const lab::Tally& tally, const lab::Progress& progress) {
    const lab::Battle& battle = study.variants[0].battle();
    const Score& score = round.games[0].outcome.score;
    say(fmt::format("{}/{} game {}: {} {}, {} {}; A {}, B {}, drawn {}{}{}\n", progress.done, progress.total,
                    round.index + 1, battle.side_id(0), score[0], battle.side_id(1), score[1], tally.wins[0],
                    tally.wins[1], tally.draws,
                    study.sprt ? fmt::format("; llr {:.2f}", study.sprt->evidence(tally)) : "",
                    time_left(progress, study.sprt.has_value())));
  };
}

}  // namespace vedette::cli
