#include "host/timeouts.hpp"

#include <algorithm>

namespace vedette::host {
namespace {

// A side whose last person has forfeited loses. If both do so at once, it is a draw.
void end_if_forfeited(HostedGame& game) {
  const auto has_lost = [&](Side side) {
    const auto has_forfeited = [&](const Seat& seat) { return seat.side == side && seat.has_forfeited; };
    return std::ranges::any_of(game.seats, has_forfeited) && !leader_of(game.seats, side).has_person_in_play();
  };
  if (has_lost(0) && has_lost(1)) return game.match->give_verdict(std::nullopt);
  for (const Side side : kSides) {
    if (has_lost(side)) game.match->act(side, "resign", std::nullopt);
  }
}

}  // namespace

void Timeouts::tick() {
  for (const std::string& id : deadlines_.take_due()) {
    games_.run(id, "upkeep", [this, id] {
      try {
        enforce(*games_.open(id));
      } catch (const StorageFailure&) {
        deadlines_.schedule(id, deadlines_.now());
      } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): it is gone, or its damage is in the log
      }
    });
  }
  deadlines_.save_time_if_due();
}

void Timeouts::enforce(HostedGame& game) {
  const std::int64_t now = deadlines_.now();
  const std::optional<std::int64_t> deadline = game.clocks.next_deadline();
  if (!deadline || *deadline > now) return deadlines_.schedule(game.id, deadline);
  games_.set_in_public(game, [&] {
    for (Seat& seat : game.seats) {
      SeatClock& clock = game.clocks.seats[seat.number];
      if (!clock.is_running || game.clocks.left(seat.number, now) > 0) continue;
      clock.has_run_out = true;
      ++seat.timeouts;
      seat.has_forfeited = game.time_limit.forfeits && seat.is_persons();
    }
    end_if_forfeited(game);
    for (Seat& seat : game.seats) {
      if (seat.has_forfeited && !game.match->over()) seat.player = game.computer_in(seat);
    }
  });
  computers_.prompt(game);
}

}  // namespace vedette::host
