#include "host/games.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/json.hpp"
#include "host/routes.hpp"

namespace vedette::host {
namespace {

// What a row takes on disk, beside its text.
constexpr std::int64_t kBytesOfARow = 60;

// Whoever takes the last open seat has the last word on the dice: the others' contributions close with his.
bool can_start(const Seats& seats, bool just_joined) {
  return std::ranges::all_of(seats, [&](const Seat& seat) {
    return seat.player != kOpen && (just_joined || seat.ready || seat.is_computer());
  });
}

void start(HostedGame& game, Change& change) {
  DiceSeed seed{game.seed.value()};
  for (const Side side : kSides) seed.contributions[side] = commander_of(game.seats, side).contribution;
  game.match = game.match->rekeyed(seed);
  game.started = true;
  change.header = to_text(game.match->header());
}

// A computer that only minds a seat may not give up its owner's moves.
void let_computer_consent(const HostedGame& game) {
  const Viewer asking = game.match->asking_take_back();
  if (!asking) return;
  const Side asked = enemy_of(*asking);
  const Seat& leader = leader_of(game.seats, asked);
  if (leader.is_computers_own()) game.match->act(asked, kAcceptTakeBack, std::nullopt);
}

// The epoch is the time, so that a backup that is restored twice has other dice again.
void renew_dice_if_seen(HostedGame& game, Change& change, const Clock& clock) {
  if (!game.dice_seen || !game.started) return;
  change.setup = true;
  game.dice_seen = false;

  if (!game.match->over()) game.match->restore(clock.since_epoch().count());
}

// Frees the seats whose action the entries from `first` on have played, or made void. Returns whether there were any.
bool release_bound_actions(HostedGame& game, std::size_t first) {
  bool released = false;
  for (Seat& seat : game.seats) {
    for (std::size_t number = first; !seat.bound.empty() && number < game.match->entry_count(); ++number) {
      const Json entry = game.match->entry(number);
      const bool played =
          game.match->stands(number) && entry.value("side", "") == game.match->side_id(seat.side.value());
      if (!played && entry.at("action") != kAcceptTakeBack && !game.match->over()) continue;
      seat.bound.clear();
      released = true;
    }
  }
  return released;
}

std::int64_t bytes_of(const std::vector<std::string>& rows) {
  std::int64_t bytes = 0;
  for (const std::string& row : rows) bytes += kBytesOfARow + std::ssize(row);
  return bytes;
}

}  // namespace

void Games::run(const std::string& id, const std::string& client, std::function<void()> job) {
  env_.runner.post(queue::kGame + id, client, std::move(job));
}

void Games::run_with(const std::string& id, std::function<void(HostedGame&)> job) {
  run(id, "upkeep", [this, id, job = std::move(job)] {
    try {
      job(*open(id));
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): any fault is in the log
    }
  });
}

void Games::add(const std::shared_ptr<HostedGame>& game) {
  const Match& match = *game->match;
  StoredGame stored{{.labels = to_text({{"rules", match.rules()}, {"about", match.about()}})},
                    to_text(match.header()),
                    game->new_entries(0)};
  game->header_bytes = std::ssize(stored.header);
  // With a resignation, and what an import wraps it in, it must still be short enough to come back.
  const std::int64_t longest = static_cast<std::int64_t>(env_.limits.new_game_bytes) - 1'000;
  if (game->header_bytes + game->entry_bytes[0] + game->entry_bytes[1] > longest) {
    throw Failure(status::kTooLarge, fmt::format("that game's record would be over the limit of {} bytes", longest));
  }
  game->bytes = bytes_of({stored.header, stored.labels}) + bytes_of(stored.entries);
  deadlines_.set_clocks(*game, match.entry_count());
  stored.progress = game->progress();
  // Rows are kept in order of id, so another id may miss a damaged page.
  for (int tries_left = 8;; --tries_left) {
    try {
      game->id = random_id();
      stored.setup = static_cast<const Setup&>(*game);
      env_.store.add_game(stored);
      break;
    } catch (const Damaged&) {
      if (tries_left == 0) throw;
    }
  }
  shares_.count(game->client, game->bytes);
  deadlines_.schedule(game->id, game->clocks.next_deadline());
  cache_.keep(game);
}

std::shared_ptr<HostedGame> Games::open(const std::string& id) {
  std::shared_ptr<HostedGame> game = cache_.find(id);
  return game ? game : load(id);
}

std::shared_ptr<HostedGame> Games::load(const std::string& id) {
  const StoredGame stored = env_.store.load_game(id);
  std::shared_ptr<HostedGame> game;
  try {
    game = replay_stored(env_.games, stored, {&stopping_});
  } catch (const std::exception& error) {
    env_.log_error(fmt::format("game {} is damaged: {}", id, error.what()));
    throw Damaged("this game's saved record is damaged; the server's log says how");
  }
  if (!game) throw Failure(status::kUnavailable, "the server is stopping");
  if (game->dice_seen && game->started) change(*game, [](Change&) {});
  cache_.keep(game);
  return game;
}

void Games::remove(const std::string& id, Caller by) {
  std::optional<Setup> setup;
  try {
    setup = env_.store.outline(id).setup;
  } catch (const Damaged&) {  // NOLINT(bugprone-empty-catch): it is removed all the same
  }
  const ListedGame removed = env_.store.remove_game(id);
  shares_.count(removed.client, -removed.progress.bytes);
  cache_.drop(id);
  deadlines_.schedule(id, std::nullopt);
  watchers_.close_all(id, no_such_game().response());
  if (setup) tell_previous_game(*setup, Rematch::State::Declined, by);
}

void Games::tell_previous_game(const Setup& rematch, Rematch::State state, Caller by) {
  if (rematch.previous.empty()) return;
  run_with(rematch.previous, [this, id = rematch.id, state, by](HostedGame& previous) {
    if (!previous.rematch || previous.rematch->id != id) return;
    Rematch changed = *previous.rematch;
    changed.state = state;
    if (by && *by < previous.seats.size()) changed.by = seat_in_rematch(previous.seats, changed.swaps, *by);
    set_rematch(previous, changed);
  });
}

void Games::change(HostedGame& game, const Make& make) {
  Updates updates;
  change(game, make, updates);
}

void Games::change(HostedGame& game, const Make& make, Updates& updates) {
  const UnseenBySeat waits = waits_in(game);
  const auto public_state = [&] { return std::pair(game.match->seq(std::nullopt), game.revision); };
  const auto before = public_state();
  Change change{.first_entry = game.match->entry_count()};
  try {
    make(change);
    let_computer_consent(game);
    renew_dice_if_seen(game, change, env_.clock);
    change.setup = release_bound_actions(game, change.first_entry) || change.setup;
    change.is_public = public_state() != before;
    deadlines_.set_clocks(game, change.first_entry);
    reminders_.note(game, waits, change.attentive);
    save(game, change);
  } catch (const BadInput&) {
    if (change.setup || game.match->entry_count() != change.first_entry) cache_.drop(game.id);
    throw;
  } catch (...) {
    // The game is ahead of the disk, or half-changed. The next to ask for it gets the disk's.
    cache_.drop(game.id);
    throw;
  }
  if (const std::shared_ptr<HostedGame> kept = cache_.find(game.id)) cache_.keep(kept);
  watchers_.tell(game, updates);
}

void Games::save(HostedGame& game, Change& change) {
  change.entries = game.new_entries(change.first_entry);
  std::int64_t added = bytes_of(change.entries);
  if (change.receipt) {
    change.receipt->entry = game.match->entry_count() - 1;
    added += bytes_of({change.receipt->request_id});
  }
  game.bytes += added;
  change.progress = game.progress();
  env_.store.change_game(game, change);
  shares_.count(game.client, added);
  if (game.time_limit.milliseconds != 0) deadlines_.schedule(game.id, game.clocks.next_deadline());
}

void Games::set_seat(HostedGame& game, const Seat& seat) {
  const bool waited = !game.started;
  change(game, [&](Change& change) {
    const bool joined = game.seats[seat.number].player == kOpen && seat.player == kHuman;
    change.setup = true;
    game.seats[seat.number] = seat;
    ++game.revision;
    if (!game.started && can_start(game.seats, joined)) start(game, change);
  });
  if (waited && game.started) tell_previous_game(game, Rematch::State::Accepted, std::nullopt);
}

void Games::start_now(HostedGame& game) {
  change(game, [&](Change& change) {
    change.setup = true;
    ++game.revision;
    start(game, change);
  });
  tell_previous_game(game, Rematch::State::Accepted, std::nullopt);
}

void Games::set_in_public(HostedGame& game, const std::function<void()>& make) {
  change(game, [&](Change& change) {
    make();
    change.setup = true;
    ++game.revision;
  });
}

void Games::set_rematch(HostedGame& game, const Rematch& rematch) {
  set_in_public(game, [&] { game.rematch = rematch; });
}

void Games::set_in_secret(HostedGame& game, const std::function<void()>& make) {
  change(game, [&](Change& change) {
    change.setup = true;
    make();
  });
}

Json Games::reissue(HostedGame& game, SeatNumber number) {
  Seat& seat = game.seats[number];
  if (seat.secret_hash.empty()) throw BadInput("that seat has always been the computer's");
  std::string secret;
  set_in_secret(game, [&] {
    secret = seat.issue_secret();
    seat.topic.clear();
  });
  return {{seat.player == kOpen ? "invitation" : "token", secret},
          {"side", VisibleGame(game, number).side()},
          {"seat", number}};
}

void Games::tick() {
  cache_.drop_idle();
  for (const std::string& id : watchers_.sweep()) run_with(id, [this](HostedGame& game) { watchers_.tell(game); });
}

}  // namespace vedette::host
