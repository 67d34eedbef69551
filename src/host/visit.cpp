#include "host/visit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "host/instructions.hpp"
#include "host/services.hpp"
#include "host/typed_text.hpp"

namespace vedette::host {
namespace {

// The creator knows the invitation, so he must not be able to guess this too.
constexpr std::size_t kShortestJoinId = 32;

std::optional<std::string> request_id_in(const Json& body, const Limits& limits) {
  if (!has_field(body, "request_id")) return std::nullopt;
  std::string id = string_field(body, "request_id");
  if (id.empty() || id.size() > limits.request_id_bytes) {
    throw BadInput(fmt::format(R"("request_id" must be 1 to {} bytes long)", limits.request_id_bytes));
  }
  return id;
}

// The same request gives the same token, which therefore need not be stored for a reply that was lost.
std::string token_for(const std::string& invitation, const std::optional<std::string>& request_id) {
  if (!request_id || request_id->size() < kShortestJoinId) return random_id();
  return to_hex(hmac_sha256(sha256(invitation), *request_id)).substr(0, 32);
}

void read_name(Seat& seat, const Json& body, const Limits& limits) {
  if (has_field(body, "name")) seat.name = tidy_name(string_field(body, "name"), limits.name_characters);
}

// A contribution that comes after the start is left out of the mix, and so out of the seat.
void make_ready(Seat& seat, const Json& body, const HostedGame& game) {
  seat.ready = true;
  if (!has_field(body, "contribution")) return;
  const std::optional<Digest> contribution = digest_from_hex(string_field(body, "contribution"));
  if (!contribution) throw BadInput(R"("contribution" must be 64 hexadecimal digits)");
  if (!game.started) seat.contribution = contribution;
}

Move read_move(const Json& body, const HostedGame& game, SeatNumber seat, const Limits& limits) {
  Move move{seat, string_field(body, "action"), dice_field(body, "dice")};
  move.seq = integer_field(body, "seq", std::numeric_limits<Seq>::min(), std::numeric_limits<Seq>::max());
  move.request_id = request_id_in(body, limits);
  if (move.dice && !game.own_dice) throw BadInput(R"(the server rolls the dice in this game: leave out "dice")");
  // With an empty list, an action that rolls is refused with what it needs.
  if (!move.dice && game.own_dice) move.dice.emplace();
  return move;
}

}  // namespace

Visit::Visit(Services& services, const Call& call)
    : services_(services), call_(call), game_(services.games.open(call.id)) {
  services_.computers.prompt(*game_);
}

void Visit::show_token(std::string_view token) { caller_ = caller_with(game_->seats, token); }

void Visit::require(Access access) const {
  if (access != Access::Anyone && access != Access::Finished && !caller_) {
    throw Failure(status::kForbidden,
                  "only a player may do that: send the seat's token as `Vedette-Token` or `Authorization: Bearer`");
  }
  if (access == Access::Playing && !game_->started) {
    throw Failure(status::kConflict, "the game has not started: it is waiting for its players to be ready");
  }
  if (access == Access::Finished || access == Access::FinishedSeat) game().require_over();
}

const Seat& Visit::seat() const { return game_->seats[caller_.value()]; }

void Visit::set_seat(const Seat& seat) {
  services_.games.set_seat(*game_, seat);
  services_.computers.prompt(*game_);
}

void Visit::watch(const Interest& interest, const std::shared_ptr<Socket>& socket) {
  services_.watchers.add(*game_, caller_, interest, socket);
}

Json Visit::read_chat(std::int64_t since) const {
  return game().chat(services_.env.store, since, services_.env.limits.messages_per_page);
}

std::string Visit::join(const Json& body) {
  const std::string invitation = string_field(body, "invitation");
  std::string token = token_for(invitation, request_id_in(body, services_.env.limits));
  if (!holder_of_token(game_->seats, token)) {
    Seat taken = game_->seats[seat_invited(game_->seats, invitation)];
    taken.player = kHuman;
    read_name(taken, body, services_.env.limits);
    taken.set_secret(token);
    make_ready(taken, body, *game_);
    set_seat(taken);
  }
  show_token(token);
  return token;
}

Json Visit::branch() { return services_.lobby.branch(*game_, caller_ ? seat().side : std::nullopt, call_.request); }

void Visit::get_ready(const Json& body) {
  Seat ready = seat();
  make_ready(ready, body, *game_);
  if (!game_->started && !seat().ready) set_seat(ready);
}

void Visit::change_seat(const Json& body) {
  const Match& match = *game_->match;
  const Seat& before =
      has_field(body, "side") ? commander_of(game_->seats, match.side_named(string_field(body, "side"))) : seat();
  if (has_field(body, "player")) {
    if (match.over()) throw Failure(status::kConflict, "the game is over, so its players cannot change");
    if (body["player"] != kHuman) services_.computers.require_room(call_.request.client);
  }
  if (before.number != caller_) {
    if (before.player != kOpen) throw Failure(status::kForbidden, "that seat is taken: you may change only your own");
    // Nobody else has come for it, so the one player who is here may give it away.
    return set_seat(
        {before.number, before.side, before.commands, player_named(string_field(body, "player"), match, {})});
  }
  Seat after = before;
  read_name(after, body, services_.env.limits);
  if (has_field(body, "player")) after.player = player_named(string_field(body, "player"), match, {kHuman});
  if (after.is_computer()) require_unbound(after);
  after.minded = after.minded || after.is_computer();
  if (after.name != before.name || after.player != before.player) set_seat(after);
}

void Visit::mark_seen(const Json& body) {
  const auto given = [&](const char* key, std::int64_t latest) {
    return std::min(integer_field(body, key, 0, std::numeric_limits<Seq>::max(), 0), latest);
  };
  const Seen shown{given("seq", game().seq()), given("chat", game_->last_message), given("revision", game_->revision)};
  Seen& seen = game_->seats[*caller_].seen;
  const Seen risen{std::max(seen.seq, shown.seq), std::max(seen.chat, shown.chat),
                   std::max(seen.revision, shown.revision)};
  const bool settles = game_->unseen.contains(*caller_) && covers(shown, game_->unseen[*caller_]);
  if (risen == seen && !settles) return;
  services_.games.set_in_secret(*game_, [&] {
    seen = risen;
    if (settles) game_->unseen.erase(*caller_);
  });
}

void Visit::instruct(const Json& body) {
  services_.moves.set_instructions(*game_, *caller_, read_instructions(body, *game_, seat()));
  services_.computers.prompt(*game_);
}

Json Visit::say(const Json& body) {
  const Limits& limits = services_.env.limits;
  const Message message{.seat = *caller_,
                        .text = tidy_message(string_field(body, "text"), limits.message_characters),
                        .spectators = bool_field(body, "spectators", false),
                        .request_id = request_id_in(body, limits)};
  return game().message(services_.chat.add(*game_, message));
}

std::string Visit::act(const Json& body) {
  const Move move = read_move(body, *game_, *caller_, services_.env.limits);
  if (move.request_id) {
    if (auto reply = services_.moves.earlier_reply(*game_, move.seat, *move.request_id)) return *std::move(reply);
  }
  const bool answers = move.action == kAcceptTakeBack || move.action == kDeclineTakeBack;
  if (seat().is_computer() && move.action != "resign" && !answers) {
    throw Failure(status::kConflict, "the computer is playing this seat: take it back first");
  }
  if (!game_->match->is_current(seat().side.value(), move.seq)) {
    throw Failure(status::kConflict, fmt::format("that action was chosen at seq {}, but the game is at seq {}: look "
                                                 "again, and choose afresh",
                                                 move.seq, game().seq()));
  }
  Updates updates;
  if (move.dice) {
    services_.moves.play_with_own_dice(*game_, move, updates);
  } else {
    services_.moves.play(*game_, move, updates);
  }
  services_.computers.prompt(*game_);
  return updates.text(*game_, caller_, move.seq);
}

Json Visit::offer_rematch(const Json& body) {
  Store& store = services_.env.store;
  if (!game_->rematch || store.state_of_rematch(game_->rematch->id) == Rematch::State::Declined) {
    services_.lobby.rematch(*game_, *caller_, body, call_.request.client);
  }
  const Rematch& rematch = *game_->rematch;
  return {{"id", rematch.id},
          {"side", game_->match->side_id(game_->seats[rematch.seat_for(*caller_)].side.value())},
          {"table", VisibleGame::table(store.outline(rematch.id))}};
}

// The waiting game is deleted by a job of its own, since its last player may be sitting down just now.
void Visit::decline_rematch() {
  if (!game_->rematch) throw Failure(status::kConflict, "no rematch has been offered");
  Rematch declined = *game_->rematch;
  if (declined.state == Rematch::State::Declined) return call_.reply({{"table", game().table()}});
  declined.state = Rematch::State::Declined;
  declined.by = *caller_;
  Games& games = services_.games;
  const auto note = [&games, id = game_->id, declined] {
    const std::shared_ptr<HostedGame> game = games.open(id);
    if (game->rematch && game->rematch->id == declined.id) games.set_rematch(*game, declined);
    return json_response({{"table", VisibleGame(*game, declined.by).table()}});
  };
  const std::string& client = call_.request.client;
  games.run(declined.id, client, [&games, respond = call_.respond, id = game_->id, client, declined, note] {
    or_respond(respond, [&] {
      if (games.open(declined.id)->started)
        throw Failure(status::kConflict, "the rematch has started: resign it instead");
      games.remove(declined.id, declined.seat_for(declined.by));
      games.run(id, client, [respond, note] { respond_after(respond, nullptr, note); });
    });
  });
}

bool Visit::leave(const std::function<std::string()>& other_token) {
  const auto would_lose_it = [&](const Seat& other) {
    return other.number != caller_ && other.is_persons() && !other.has_left &&
           holder_of_token(game_->seats, other_token()) != other.number;
  };
  const bool may_be_shared = game_->started && !game_->is_for_one_person();
  if (!may_be_shared || std::ranges::none_of(game_->seats, would_lose_it)) {
    services_.games.remove(game_->id, caller_);
    services_.computers.stop(game_->id);
    return true;
  }
  if (!game_->match->over()) {
    throw Failure(status::kConflict, "somebody else is playing this game: resign it first", "resign-first");
  }
  services_.env.store.erase_messages(game_->id, caller_);
  Seat left = seat();
  left.name.clear();
  left.has_left = true;
  services_.games.set_seat(*game_, left);
  return false;
}

}  // namespace vedette::host
