#include "host/reminders.hpp"

namespace vedette::server {
namespace {

std::optional<Occasion> occasion_for(const HostedGame& game, Side side) {
  if (game.awaited()[side])
    return game.match->asking_take_back() == enemy_of(side) ? Occasion::TakeBack : Occasion::Turn;
  const bool offered = game.rematch && game.rematch->state == Rematch::State::Offered && game.rematch->by != side;
  if (offered && game.seats[side].is_persons() && !game.seats[side].has_left) return Occasion::Rematch;
  return std::nullopt;
}

}  // namespace

Waits waits_in(const HostedGame& game) {
  Waits waits;
  for (const Side side : kSides) {
    if (const auto occasion = occasion_for(game, side)) waits[side] = {*occasion, game.match->seq(side), game.revision};
  }
  return waits;
}

bool covers(const Seen& seen, const Unseen& unseen) {
  return unseen.occasion == Occasion::Rematch ? seen.revision >= unseen.revision : seen.seq >= unseen.seq;
}

void Reminders::note(HostedGame& game, const Waits& before, Viewer attentive) {
  const Waits waits = wanted_ ? waits_in(game) : Waits();
  for (const Side side : kSides) {
    const std::optional<Unseen>& now = waits[side];
    const std::optional<Unseen>& then = before[side];
    std::optional<Unseen>& unseen = game.unseen[side];
    if (!now || attentive == side) {
      unseen.reset();
    } else if (!then || then->occasion != now->occasion || then->seq != now->seq) {
      // Somebody who has been told and has not come is told again only of a new question.
      const bool told = unseen && unseen->reminded && now->occasion == Occasion::Turn;
      unseen = Unseen{now->occasion, now->seq, now->revision, told};
      if (!told) schedule({game.id, side});
    }
  }
}

void Reminders::schedule(const Due& due, std::optional<Clock::duration> delay) {
  const std::lock_guard lock(mutex_);
  scheduled_[{due.game, due.side}] = {Clock::now() + delay.value_or(grace_), due};
}

std::vector<Reminders::Due> Reminders::take_due(Clock::time_point now) {
  std::vector<Due> due;
  const std::lock_guard lock(mutex_);
  std::erase_if(scheduled_, [&](const auto& each) {
    if (now < each.second.first) return false;
    due.push_back(each.second.second);
    return true;
  });
  return due;
}

}  // namespace vedette::server
