#include "host/reminders.hpp"

namespace vedette::host {
namespace {

std::optional<Occasion> occasion_for(const HostedGame& game, const Seat& seat) {
  if (game.awaits(seat)) return game.is_asked_for_take_back(seat) ? Occasion::TakeBack : Occasion::Turn;
  const bool offered =
      game.rematch && game.rematch->state == Rematch::State::Offered && game.rematch->by != seat.number;
  if (offered && seat.is_persons() && !seat.has_left) return Occasion::Rematch;
  return std::nullopt;
}

// What team-mates do meanwhile asks nothing new of him.
bool is_same_question(const HostedGame& game, const Seat& seat, const Unseen& then, const Unseen& now) {
  if (then.occasion != now.occasion) return false;
  return then.seq == now.seq ||
         (has_teams(game.seats) && seat.side && game.match->is_current(game.actor(seat), then.seq));
}

}  // namespace

UnseenBySeat waits_in(const HostedGame& game) {
  UnseenBySeat waits;
  for (const Seat& seat : game.seats) {
    if (const auto occasion = occasion_for(game, seat))
      waits[seat.number] = {*occasion, game.match->seq(game.viewer(seat.number)), game.revision};
  }
  return waits;
}

bool covers(const Seen& seen, const Unseen& unseen) {
  return unseen.occasion == Occasion::Rematch ? seen.revision >= unseen.revision : seen.seq >= unseen.seq;
}

void Reminders::resume(const ListedGame& game) {
  if ((!has_webhook_ && !has_ntfy_) || game.progress.reminders.empty()) return;
  for (const auto& [seat, unseen] : unseen_in(game.progress.reminders)) {
    if (!unseen.reminded) schedule({game.id, seat});
  }
}

void Reminders::note(HostedGame& game, const UnseenBySeat& before, std::optional<SeatNumber> attentive) {
  UnseenBySeat waits = waits_in(game);
  std::erase_if(
      waits, [&](const auto& each) { return !has_webhook_ && (!has_ntfy_ || game.seats[each.first].topic.empty()); });
  if (attentive) waits.erase(*attentive);
  std::erase_if(game.unseen, [&](const auto& each) { return !waits.contains(each.first); });
  for (const auto& [seat, wait] : waits) {
    const auto then = before.find(seat);
    if (then != before.end() && is_same_question(game, game.seats[seat], then->second, wait)) continue;
    Unseen& unseen = game.unseen[seat];
    // Somebody who has been told and has not come is told again only of a new question.
    unseen = {wait.occasion, wait.seq, wait.revision, unseen.reminded && wait.occasion == Occasion::Turn};
    if (!unseen.reminded) schedule({game.id, seat});
  }
}

void Reminders::schedule(const Due& due, std::optional<Duration> delay) {
  const std::lock_guard lock(mutex_);
  scheduled_[{due.game, due.seat}] = {env_.clock.steady() + delay.value_or(env_.limits.reminder_grace), due};
}

std::vector<Reminders::Due> Reminders::take_due() {
  const Time now = env_.clock.steady();
  std::vector<Due> due;
  const std::lock_guard lock(mutex_);
  std::erase_if(scheduled_, [&](const auto& each) {
    if (now < each.second.first) return false;
    due.push_back(each.second.second);
    return true;
  });
  return due;
}

}  // namespace vedette::host
