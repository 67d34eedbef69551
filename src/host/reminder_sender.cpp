#include "host/reminder_sender.hpp"

#include <algorithm>

namespace vedette::host {

void ReminderSender::tick() {
  for (const Reminders::Due& due : reminders_.take_due()) {
    games_.run_with(due.game, [this, due](const HostedGame& game) { send(game, due); });
  }
}

void ReminderSender::send(const HostedGame& game, const Reminders::Due& due) {
  const auto unseen = game.unseen.find(due.seat);
  if (unseen == game.unseen.end() || unseen->second.reminded) return;
  // His page may still be showing the moves that led here.
  if (watchers_.has_pinged(game.id, due.seat, env_.clock.steady() - env_.limits.watching))
    return reminders_.schedule(due);
  const Reminder reminder = VisibleGame(game, due.seat).reminder(unseen->second.occasion);
  // It is owed no longer once either has taken it.
  const Delivered delivered = [this, due, sent = unseen->second](std::optional<Duration> retry) {
    finish(due, sent, retry);
  };
  if (options_.remind) options_.remind(reminder, delivered);
  if (options_.notify && !reminder.topic.empty()) options_.notify(reminder, delivered);
}

void ReminderSender::finish(Reminders::Due due, const Unseen& sent, std::optional<Duration> retry) {
  if (retry) {
    const Duration back_off = std::chrono::seconds(1 << std::min(++due.failures, 20));
    return reminders_.schedule(due, std::max(*retry, std::min(back_off, env_.limits.longest_retry)));
  }
  games_.run_with(due.game, [this, seat = due.seat, sent](HostedGame& game) {
    if (!game.unseen.contains(seat)) return;
    Unseen& unseen = game.unseen[seat];
    if (unseen.occasion == sent.occasion && unseen.seq == sent.seq)
      games_.set_in_secret(game, [&] { unseen.reminded = true; });
  });
}

}  // namespace vedette::host
