#include "host/games.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/json.hpp"
#include "games/list.hpp"
#include "host/instructions.hpp"
#include "host/moves.hpp"
#include "host/stored_match.hpp"
#include "server/log.hpp"

namespace vedette::server {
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
  const DiceSeed seed{game.seed.value(), {game.seats[0].contribution, game.seats[1].contribution}};
  game.match = game.match->rekeyed(seed);
  game.started = true;
  change.header = to_text(game.match->header());
}

// A computer that only minds a seat may not give up its owner's moves.
void let_computer_consent(const HostedGame& game) {
  const Viewer asking = game.match->asking_take_back();
  if (!asking) return;
  const Seat& asked = game.seats[enemy_of(*asking)];
  if (asked.is_computer() && !asked.is_persons()) game.match->act(enemy_of(*asking), kAcceptTakeBack, std::nullopt);
}

// The epoch is the time, so that a backup that is restored twice has other dice again.
void renew_dice_if_seen(HostedGame& game, Change& change) {
  if (!game.dice_seen || !game.started) return;
  change.setup = true;
  game.dice_seen = false;
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  if (!game.match->over()) game.match->restore(std::chrono::duration_cast<std::chrono::milliseconds>(now).count());
}

// By now the game has changed, so a refusal here must not pass for one that changed nothing.
void follow_instructions(const HostedGame& game, Side side) {
  try {
    if (const auto action = instructed_action(game, side)) game.match->act(side, *action, std::nullopt);
  } catch (const std::exception& error) {
    log_error(fmt::format("game {}: a standing instruction failed, so its player is asked: {}", game.id, error.what()));
  }
}

std::int64_t bytes_of(const std::vector<std::string>& rows) {
  std::int64_t bytes = 0;
  for (const std::string& row : rows) bytes += kBytesOfARow + std::ssize(row);
  return bytes;
}

}  // namespace

Games::Games(Store& store, Strands& strands, DiskShares& shares, const Limits& limits, bool reminding)
    : store_(store),
      strands_(strands),
      shares_(shares),
      limits_(limits),
      chat_(store, limits),
      watchers_(chat_, limits.socket_backlog_bytes),
      reminders_(limits.reminder_grace, reminding),
      cache_(limits) {}

void Games::run(const std::string& id, const std::string& client, std::function<void()> job) {
  strands_.post(strand_of(id), client, std::move(job));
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
                    game->count_entries(0)};
  game->header_bytes = std::ssize(stored.header);
  // With a resignation, and what an import wraps it in, it must still be short enough to come back.
  const std::int64_t longest = static_cast<std::int64_t>(limits_.new_game_bytes) - 1'000;
  if (game->header_bytes + game->entry_bytes[0] + game->entry_bytes[1] > longest) {
    throw Failure(status::kTooLarge, fmt::format("that game's record would be over the limit of {} bytes", longest));
  }
  game->bytes = bytes_of({stored.header, stored.labels}) + bytes_of(stored.entries);
  stored.progress = game->progress();
  // Rows are kept in order of id, so another id may miss a damaged page.
  for (int tries_left = 8;; --tries_left) {
    try {
      game->id = random_id();
      stored.setup = static_cast<const Setup&>(*game);
      store_.add(stored);
      break;
    } catch (const Damaged&) {
      if (tries_left == 0) throw;
    }
  }
  shares_.count(game->client, game->bytes);
  cache_.keep(game);
}

std::shared_ptr<HostedGame> Games::open(const std::string& id) {
  std::shared_ptr<HostedGame> game = cache_.find(id);
  return game ? game : load(id);
}

std::shared_ptr<HostedGame> Games::load(const std::string& id) {
  const StoredGame stored = store_.load(id);
  auto game =
      std::make_shared<HostedGame>(HostedGame{stored.setup, replay_stored(stored, {&stopping_}), stored.last_message,
                                              stored.progress.bytes, std::ssize(stored.header)});
  game->unseen = unseen_in(stored.progress.reminders);
  game->count_entries(0);
  if (game->dice_seen && game->started) change(*game, [](Change&) {});
  cache_.keep(game);
  return game;
}

void Games::remove(const std::string& id, Viewer by) {
  std::optional<Setup> setup;
  try {
    setup = store_.outline(id).setup;
  } catch (const Damaged&) {  // NOLINT(bugprone-empty-catch): it is removed all the same
  }
  const Listed removed = store_.remove(id);
  shares_.count(removed.client, -removed.progress.bytes);
  cache_.drop(id);
  watchers_.close_all(id, json_response(no_such_game().to_json(), status::kNotFound));
  if (setup) tell_previous_game(*setup, Rematch::State::Declined, by);
}

void Games::tell_previous_game(const Setup& rematch, Rematch::State state, Viewer by) {
  if (rematch.previous.empty()) return;
  run_with(rematch.previous, [this, id = rematch.id, state, by](HostedGame& previous) {
    if (!previous.rematch || previous.rematch->id != id) return;
    Rematch changed = *previous.rematch;
    changed.state = state;
    if (by) changed.by = changed.side_for(*by);
    set_rematch(previous, changed);
  });
}

void Games::change(HostedGame& game, const Make& make) {
  Updates updates;
  change(game, make, updates);
}

void Games::change(HostedGame& game, const Make& make, Updates& updates) {
  const Waits waits = waits_in(game);
  const auto public_state = [&] { return std::pair(game.match->seq(std::nullopt), game.revision); };
  const auto before = public_state();
  Change change{.first_entry = game.match->entry_count()};
  try {
    make(change);
    let_computer_consent(game);
    renew_dice_if_seen(game, change);
    change.setup = release_bound_actions(game, change.first_entry) || change.setup;
    change.is_public = public_state() != before;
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
  change.entries = game.count_entries(change.first_entry);
  std::int64_t added = bytes_of(change.entries);
  if (change.receipt) {
    change.receipt->entry = game.match->entry_count() - 1;
    added += bytes_of({change.receipt->request_id});
  }
  game.bytes += added;
  change.progress = game.progress();
  store_.apply(game, change);
  shares_.count(game.client, added);
}

// Each side has its own half, so that neither can stop the other.
void Games::require_room(const HostedGame& game, const Move& move) const {
  if (move.action == "resign") return;
  shares_.require_room_to_go_on(game.client);
  if (2 * game.entry_bytes[move.side] + game.header_bytes < limits_.record_bytes) return;
  throw Refused("", kRecordFull, "this side has filled its half of the game's record, and can only resign");
}

bool Games::play(HostedGame& game, const Move& move, Updates& updates) {
  require_room(game, move);
  bool plan_holds = false;
  const auto make = [&](Change& change) {
    plan_holds = game.match->act(move.side, move.action, move.dice);
    if (move.request_id) change.receipt = Receipt{move.side, *move.request_id, move.seq};
    const bool stands = game.match->stands(change.first_entry);
    if (plan_holds || (!stands && move.action != kAcceptTakeBack)) change.attentive = move.side;
    game.unseen[move.side].reset();
    // A player who has his answer taken back means to give another.
    if (stands) follow_instructions(game, enemy_of(move.side));
  };
  change(game, make, updates);
  return plan_holds;
}

// Replies are not stored, being far larger than the record from which they can be worked out again.
std::optional<std::string> Games::earlier_reply(const HostedGame& game, Side side, const std::string& request_id) {
  const std::optional<Receipt> receipt = store_.find_receipt(game.id, side, request_id);
  if (!receipt) return std::nullopt;
  const Match& match = *game.match;
  if (receipt->entry + 1 >= match.entry_count()) return game.update(side, receipt->seq);
  Json record = match.header();
  for (std::size_t number = 0; number <= receipt->entry; ++number) record["entries"].push_back(match.entry(number));
  return HostedGame{{}, replay_record(built_in_games(), record)}.update(side, receipt->seq);
}

void Games::set_seat(HostedGame& game, Side side, const Seat& seat) {
  const bool waited = !game.started;
  change(game, [&](Change& change) {
    const bool joined = game.seats[side].player == kOpen && seat.player == kHuman;
    change.setup = true;
    game.seats[side] = seat;
    ++game.revision;
    if (!game.started && can_start(game.seats, joined)) start(game, change);
  });
  if (waited && game.started) tell_previous_game(game, Rematch::State::Accepted, std::nullopt);
}

void Games::set_rematch(HostedGame& game, const Rematch& rematch) {
  change(game, [&](Change& change) {
    change.setup = true;
    game.rematch = rematch;
    ++game.revision;
  });
}

void Games::set_in_secret(HostedGame& game, const std::function<void()>& make) {
  change(game, [&](Change& change) {
    change.setup = true;
    make();
  });
}

void Games::set_instructions(HostedGame& game, Side side, const std::string& instructions) {
  set_in_secret(game, [&] {
    game.seats[side].instructions = instructions;
    if (game.started) follow_instructions(game, side);
  });
}

Json Games::say(HostedGame& game, const Message& message) {
  shares_.require_room_to_go_on(game.client);
  const std::int64_t before = game.bytes;
  Json listed = chat_.add(game, message);
  shares_.count(game.client, game.bytes - before);
  watchers_.tell(game);
  return listed;
}

void Games::tick(Clock::time_point now) {
  cache_.drop_idle(now);
  for (const std::string& id : watchers_.sweep()) run_with(id, [this](HostedGame& game) { watchers_.tell(game); });
}

}  // namespace vedette::server
