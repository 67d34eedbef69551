#include "host/reminder_sender.hpp"

#include <algorithm>

#include "core/json.hpp"

namespace vedette::server {

void ReminderSender::resume(const Listed& game) {
  if (!remind_ || game.progress.reminders.empty()) return;
  const Waits unseen = unseen_in(game.progress.reminders);
  for (const Side side : kSides) {
    const std::optional<Unseen>& one = unseen[side];
    if (one && !one->reminded) games_.reminders().schedule({game.id, side});
  }
}

void ReminderSender::tick(Clock::time_point now) {
  for (const Reminders::Due& due : games_.reminders().take_due(now)) {
    games_.run_with(due.game, [this, due, now](const HostedGame& game) { send(game, due, now); });
  }
}

void ReminderSender::send(const HostedGame& game, const Reminders::Due& due, Clock::time_point now) {
  const std::optional<Unseen>& unseen = game.unseen[due.side];
  if (!unseen || unseen->reminded) return;
  // His page may still be showing the moves that led here.
  if (games_.watchers().has_pinged(game.id, due.side, now - limits_.watching)) return games_.reminders().schedule(due);
  const About& about = game.match->about();
  const Reminder reminder{game.id,
                          about.name.plain(),
                          about.sides[due.side].id,
                          about.sides[due.side].name.plain(),
                          game.seats[due.side].name,
                          game.match->status().at("turn"),
                          unseen->occasion};
  remind_(reminder, [this, due, sent = *unseen](std::optional<Clock::duration> retry) { finish(due, sent, retry); });
}

void ReminderSender::finish(Reminders::Due due, const Unseen& sent, std::optional<Clock::duration> retry) {
  if (retry) {
    const Clock::duration back_off = std::chrono::seconds(1 << std::min(++due.failures, 20));
    return games_.reminders().schedule(due, std::max(*retry, std::min(back_off, limits_.longest_retry)));
  }
  games_.run_with(due.game, [this, side = due.side, sent](HostedGame& game) {
    std::optional<Unseen>& unseen = game.unseen[side];
    if (!unseen || unseen->occasion != sent.occasion || unseen->seq != sent.seq) return;
    games_.set_in_secret(game, [&] { unseen->reminded = true; });
  });
}

}  // namespace vedette::server
