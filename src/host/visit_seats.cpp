// A visit's dealings with the seats: taking one, changing who plays it, and moving commands between them.
#include <algorithm>

#include "core/error.hpp"
#include "core/json.hpp"
#include "host/seating.hpp"
#include "host/services.hpp"
#include "host/typed_text.hpp"
#include "host/visit.hpp"

namespace vedette::host {
namespace {

// The creator knows the invitation, so he must not be able to guess this too.
constexpr std::size_t kShortestJoinId = 32;

// The same request gives the same token, which therefore need not be stored for a reply that was lost.
std::string token_for(const std::string& invitation, const std::optional<std::string>& request_id) {
  if (!request_id || request_id->size() < kShortestJoinId) return random_id();
  return to_hex(hmac_sha256(sha256(invitation), *request_id)).substr(0, 32);
}

void read_name(Seat& seat, const Json& body, const Limits& limits) {
  if (has_field(body, "name")) seat.name = tidy_name(string_field(body, "name"), limits.name_characters);
}

// Only a commander's contribution is mixed in, and only before the start. No other is kept.
void make_ready(Seat& seat, const Json& body, const HostedGame& game) {
  seat.ready = true;
  if (!has_field(body, "contribution")) return;
  const std::optional<Digest> contribution = digest_from_hex(string_field(body, "contribution"));
  if (!contribution) throw BadInput(R"("contribution" must be 64 hexadecimal digits)");
  if (!game.started && seat.is_commander && !seat.contribution) seat.contribution = contribution;
}

// A contribution stays, since the other browsers have noted it.
Seat emptied(const Seat& seat, std::string player) {
  return {.number = seat.number,
          .side = seat.side,
          .is_commander = seat.is_commander,
          .player = std::move(player),
          .contribution = seat.contribution};
}

bool is_shared(const HostedGame& game, const std::string& invitation) {
  const std::optional<std::string> shared = game.shared_invitation();
  return shared && sha256(invitation) == sha256(*shared);
}

Failure not_his_to_change() {
  return {status::kForbidden, "only the side's commander or the umpire may do that", "commander-only"};
}

}  // namespace

bool Visit::directs(Side side) const { return !seat().side || (seat().side == side && game_->is_leader(seat())); }

void Visit::require_unfinished() const {
  if (game_->match->over()) throw Failure(status::kConflict, "the game is over, so its players cannot change");
}

// The umpire sees every secret, so his seat is had only by its own invitation.
std::vector<SeatNumber> Visit::seats_opened_by(const std::string& invitation) const {
  if (!is_shared(*game_, invitation)) return {seat_invited(game_->seats, invitation)};
  std::vector<SeatNumber> free;
  for (const Seat& one : game_->seats) {
    if (one.player == kOpen && one.side) free.push_back(one.number);
  }
  return free;
}

SeatNumber Visit::seat_to_join(const std::string& invitation, const Json& body) const {
  if (!is_shared(*game_, invitation)) return seat_invited(game_->seats, invitation);
  const SeatNumber picked = seat_named(game_->seats, body);
  if (std::ranges::count(seats_opened_by(invitation), picked) > 0) return picked;
  throw Failure(status::kConflict, "that seat is not free: pick another", "seat-taken");
}

std::string Visit::join(const Json& body) {
  const std::string invitation = string_field(body, "invitation");
  std::string token = token_for(invitation, request_id_in(body, services_.env.limits));
  if (!holder_of_token(game_->seats, token)) {
    Seat taken = game_->seats[seat_to_join(invitation, body)];
    taken.player = kHuman;
    read_name(taken, body, services_.env.limits);
    taken.set_secret(token);
    make_ready(taken, body, *game_);
    set_seat(taken);
  }
  show_token(token);
  return token;
}

void Visit::get_ready(const Json& body) {
  Seat ready = seat();
  make_ready(ready, body, *game_);
  if (!game_->started && !seat().ready) set_seat(ready);
  if (bool_field(body, "start", false) && !game_->started) start_now();
}

void Visit::start_now() {
  if (!has_teams(game_->seats)) throw BadInput(R"("start" is for a game with more than two seats)");
  if (!directs(0) && !directs(1)) throw not_his_to_change();
  for (const Side side : kSides) {
    const auto is_there = [&](const Seat& one) { return one.side == side && (one.is_computer() || one.ready); };
    if (std::ranges::none_of(game_->seats, is_there)) {
      throw Failure(status::kConflict, "each side needs a player before the battle can start", "side-empty");
    }
  }
  services_.games.start_now(*game_);
  services_.computers.prompt(*game_);
}

void Visit::vacate_seat() {
  Seat open = emptied(seat(), std::string(kOpen));
  open.issue_secret();
  services_.env.store.erase_messages(game_->id, caller_);
  set_seat(open);
}

Json Visit::change_seat(const Json& body) {
  const Seats& seats = game_->seats;
  SeatNumber number = seat().number;
  if (has_field(body, "side"))
    number = commander_of(seats, game_->match->side_named(string_field(body, "side"))).number;
  if (has_field(body, "seat")) number = seat_named(seats, body);
  if (has_field(body, "player")) {
    require_unfinished();
    if (!seats[number].side) throw BadInput("the computer cannot be the umpire");
    if (seats[number].has_forfeited) throw Failure(status::kConflict, "that seat has been forfeited", "forfeited");
    if (body["player"] != kHuman) services_.computers.require_room(call_.request.client);
  }
  if (number != caller_) return change_other_seat(seats[number], body);
  change_own_seat(body);
  return Json::object();
}

void Visit::change_own_seat(const Json& body) {
  Seat after = seat();
  read_name(after, body, services_.env.limits);
  if (has_field(body, "player")) after.player = player_named(string_field(body, "player"), *game_->match, {kHuman});
  if (after.is_computer()) require_unbound(after);
  after.minded = after.minded || after.is_computer();
  if (after.name != seat().name || after.player != seat().player) set_seat(after);
}

Json Visit::change_other_seat(const Seat& other, const Json& body) {
  const Match& match = *game_->match;
  const bool is_directed = other.side && directs(*other.side);
  if (!is_directed) {
    if (other.player != kOpen || !other.side)
      throw Failure(status::kForbidden, "that seat is taken: you may change only your own");
    // Nobody has come for that side, so a player who is here may give its seats away.
    if (leader_of(game_->seats, *other.side).is_persons()) throw not_his_to_change();
    set_seat(emptied(other, player_named(string_field(body, "player"), match, {})));
    return Json::object();
  }
  Json reply = Json::object();
  Seat after = other;
  after.player = player_named(string_field(body, "player"), match, {other.is_persons() ? kHuman : kOpen});
  if (after.player == other.player) return reply;
  if (other.is_persons()) {
    after.minded = true;
  } else {
    after = emptied(other, after.player);
    if (after.player == kOpen) reply["invitation"] = after.issue_secret();
  }
  set_seat(after);
  return reply;
}

Json Visit::move_commands(const Json& body) {
  Match& match = *game_->match;
  require_unfinished();
  if (!has_teams(game_->seats))
    throw BadInput("this game has one seat a side, so there is nobody to move a command to");
  if (has_field(body, "seat") == has_field(body, "player")) {
    throw BadInput(R"(give either the "seat" that is to have the commands, or the "player" of a new seat)");
  }
  const bool is_new = has_field(body, "player");
  Seat to =
      is_new ? Seat{game_->seats.size(), seat().side, false, player_named(string_field(body, "player"), match, {kOpen})}
             : game_->seats[seat_named(game_->seats, body)];
  if (is_new && !to.side) to.side = match.side_named(string_field(body, "side"));
  const Actor actor{game_->actor(to).side, to.number};
  if (!directs(actor.side)) throw not_his_to_change();
  services_.moves.require_room(*game_, actor.side);
  if (to.is_computer()) services_.computers.require_room(call_.request.client);
  Json reply{{"seat", to.number}};
  if (is_new && to.player == kOpen) reply["invitation"] = to.issue_secret();
  services_.games.set_in_public(*game_, [&] {
    match.assign(actor, commands_in(body));
    if (is_new) game_->seats.push_back(to);
  });
  services_.computers.prompt(*game_);
  return reply;
}

}  // namespace vedette::host
