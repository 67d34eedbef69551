#include "host/visit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "core/error.hpp"
#include "core/json.hpp"
#include "host/instructions.hpp"
#include "host/moves.hpp"
#include "host/typed_text.hpp"

namespace vedette::server {
namespace {

// The creator knows the invitation, so he must not be able to guess this too.
constexpr std::size_t kShortestJoinId = 32;

// For a request whose fields are all optional.
Json body_of(const Call& call) { return call.request.body.empty() ? Json::object() : parse_object(call.request.body); }

// A contribution that comes after the start is left out of the mix, and so out of the seat.
void make_ready(Seat& seat, const Json& body, const HostedGame& game) {
  seat.ready = true;
  if (!has_field(body, "contribution")) return;
  const std::optional<Digest> contribution = digest_from_hex(string_field(body, "contribution"));
  if (!contribution) throw BadInput(R"("contribution" must be 64 hexadecimal digits)");
  if (!game.started) seat.contribution = contribution;
}

void seat_player(const Call& call, Side side, const Seat& seat) {
  call.games.set_seat(call.game, side, seat);
  call.computers.prompt(call.game);
}

// The same request gives the same token, which therefore need not be stored for a reply that was lost.
std::string token_for(const std::string& invitation, const std::optional<std::string>& request_id) {
  if (!request_id || request_id->size() < kShortestJoinId) return random_id();
  return to_hex(hmac_sha256(sha256(invitation), *request_id)).substr(0, 32);
}

void join(const Call& call) {
  const Json body = body_of(call);
  const std::string invitation = string_field(body, "invitation");
  const std::string token = token_for(invitation, request_id_in(body, call.limits));
  Viewer side = holder_of_token(call.game.seats, token);
  if (!side) {
    side = side_invited(call.game.seats, invitation);
    Seat seat{.player = std::string(kHuman), .name = call.game.seats[*side].name};
    if (has_field(body, "name")) seat.name = tidy_name(string_field(body, "name"), call.limits.name_characters);
    seat.set_secret(token);
    make_ready(seat, body, call.game);
    seat_player(call, *side, seat);
  }
  call.reply({{"side", call.match().side_id(*side)}, {"token", token}, {"table", call.game.table()}});
}

void ready(const Call& call) {
  Seat seat = call.seat();
  make_ready(seat, body_of(call), call.game);
  if (!call.game.started && !call.seat().ready) seat_player(call, *call.viewer, seat);
  call.reply({{"table", call.game.table()}});
}

// Nobody else has come for it, so the one player who is here may give it away.
void fill_open_seat(const Call& call, Side side, const Json& body) {
  if (call.game.seats[side].player != kOpen)
    throw Failure(status::kForbidden, "that seat is taken: you may change only your own");
  seat_player(call, side, {player_named(string_field(body, "player"), call.match(), {})});
}

void change_own_seat(const Call& call, const Json& body) {
  Seat seat = call.seat();
  if (has_field(body, "name")) seat.name = tidy_name(string_field(body, "name"), call.limits.name_characters);
  if (has_field(body, "player")) seat.player = player_named(string_field(body, "player"), call.match(), {kHuman});
  if (seat.is_computer()) require_unbound(seat);
  seat.minded = seat.minded || seat.is_computer();
  if (seat.name != call.seat().name || seat.player != call.seat().player) seat_player(call, *call.viewer, seat);
}

void change_seat(const Call& call) {
  const Json body = body_of(call);
  const Side side = has_field(body, "side") ? call.match().side_named(string_field(body, "side")) : *call.viewer;
  if (has_field(body, "player")) {
    if (call.match().over()) throw Failure(status::kConflict, "the game is over, so its players cannot change");
    if (body["player"] != kHuman) call.lobby.require_room_for_work(call.request.client);
  }
  side == call.viewer ? change_own_seat(call, body) : fill_open_seat(call, side, body);
  call.reply({{"table", call.game.table()}});
}

void mark_seen(const Call& call) {
  const Json body = body_of(call);
  const auto given = [&](const char* key, std::int64_t latest) {
    return std::min(integer_field(body, key, 0, std::numeric_limits<Seq>::max(), 0), latest);
  };
  const Seen shown{given("seq", call.match().seq(call.viewer)), given("chat", call.game.last_message),
                   given("revision", call.game.revision)};
  Seen& seen = call.game.seats[*call.viewer].seen;
  const Seen risen{std::max(seen.seq, shown.seq), std::max(seen.chat, shown.chat),
                   std::max(seen.revision, shown.revision)};
  std::optional<Unseen>& unseen = call.game.unseen[*call.viewer];
  const bool settles = unseen && covers(shown, *unseen);
  if (risen != seen || settles) {
    call.games.set_in_secret(call.game, [&] {
      seen = risen;
      if (settles) unseen.reset();
    });
  }
  call.reply({{"seen", seen}});
}

void instruct(const Call& call) {
  call.games.set_instructions(call.game, *call.viewer, read_instructions(body_of(call), call.game, *call.viewer));
  call.computers.prompt(call.game);
  call.reply({{"instructions", instructions_of(call.seat())}});
}

void say(const Call& call) {
  const Json body = body_of(call);
  const Message message{*call.viewer, tidy_message(string_field(body, "text"), call.limits.message_characters),
                        bool_field(body, "spectators", false), request_id_in(body, call.limits)};
  call.reply({{"message", call.games.say(call.game, message)}});
}

void read_chat(const Call& call) {
  call.reply(call.games.chat().page(call.game, call.viewer, number_parameter(call.request, "since", 0)));
}

// The waiting game is deleted by a job of its own, since its last player may be sitting down just now.
void decline_rematch(const Call& call) {
  if (!call.game.rematch) throw Failure(status::kConflict, "no rematch has been offered");
  Rematch declined = *call.game.rematch;
  if (declined.state == Rematch::State::Declined) return call.reply({{"table", call.game.table()}});
  declined.state = Rematch::State::Declined;
  declined.by = *call.viewer;
  const auto note = [&games = call.games, id = call.game.id, declined] {
    const std::shared_ptr<HostedGame> game = games.open(id);
    if (game->rematch && game->rematch->id == declined.id) games.set_rematch(*game, declined);
    return json_response({{"table", game->table()}});
  };
  call.games.run(
      declined.id, call.request.client,
      [&games = call.games, respond = call.respond, id = call.game.id, client = call.request.client, declined, note] {
        or_respond(respond, [&] {
          if (games.open(declined.id)->started)
            throw Failure(status::kConflict, "the rematch has started: resign it instead");
          games.remove(declined.id, declined.side_for(declined.by));
          games.run(id, client, [respond, note] { respond_after(respond, nullptr, note); });
        });
      });
}

void rematch(const Call& call) {
  const Json body = body_of(call);
  if (bool_field(body, "decline", false)) return decline_rematch(call);
  if (!call.game.rematch || call.games.store().state_of_rematch(call.game.rematch->id) == Rematch::State::Declined) {
    call.lobby.rematch(call.game, *call.viewer, body, call.request.client);
  }
  const Rematch& rematch = *call.game.rematch;
  call.reply({{"id", rematch.id},
              {"side", call.match().side_id(rematch.side_for(*call.viewer))},
              {"table", table_of(call.games.store().outline(rematch.id).setup, call.game.side_ids())}});
}

// Whether another person would lose a game that is his too. One person has both seats of an imported game, and of an
// umpire's, which is the kind with no computer players.
bool is_shared(const Call& call) {
  const Side other = enemy_of(*call.viewer);
  const Seat& seat = call.game.seats[other];
  return seat.is_persons() && !seat.has_left && call.game.started && !call.game.imported &&
         !call.match().players().empty() &&
         holder_of_token(call.game.seats, string_field(body_of(call), "other_token", "")) != other;
}

void delete_game(const Call& call) {
  if (!is_shared(call)) {
    call.games.remove(call.game.id, call.viewer);
    call.computers.stop(call.game.id);
    return call.reply({{"deleted", true}});
  }
  if (!call.match().over()) {
    throw Failure(status::kConflict, "somebody else is playing this game: resign it first", "resign-first");
  }
  call.games.chat().erase(call.game.id, call.viewer);
  Seat seat = call.seat();
  seat.name.clear();
  seat.has_left = true;
  call.games.set_seat(call.game, *call.viewer, seat);
  call.reply({{"deleted", false}});
}

constexpr auto kRoutes = std::to_array<GameRoute>({
    {"POST", "join", Access::Anyone, join},
    {"POST", "ready", Access::Seat, ready},
    {"POST", "seat", Access::Seat, change_seat},
    {"POST", "seen", Access::Seat, mark_seen},
    {"POST", "instructions", Access::Seat, instruct},
    {"POST", "chat", Access::Seat, say},
    {"GET", "chat", Access::Anyone, read_chat},
    {"POST", "rematch", Access::FinishedSeat, rematch},
    {"POST", "delete", Access::Seat, delete_game},
});

}  // namespace

std::span<const GameRoute> table_routes() { return kRoutes; }

}  // namespace vedette::server
