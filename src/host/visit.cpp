#include "host/visit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "host/instructions.hpp"
#include "host/services.hpp"

namespace vedette::host {
namespace {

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

std::optional<std::string> request_id_in(const Json& body, const Limits& limits) {
  if (!has_field(body, "request_id")) return std::nullopt;
  std::string id = string_field(body, "request_id");
  if (id.empty() || id.size() > limits.request_id_bytes) {
    throw BadInput(fmt::format(R"("request_id" must be 1 to {} bytes long)", limits.request_id_bytes));
  }
  return id;
}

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
  if (access == Access::Umpire && seat().side)
    throw Failure(status::kForbidden, "only the umpire may do that", "umpire-only");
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

Json Visit::show(bool brief) const {
  Json reply = game().overview(brief);
  reply["clocks"] = game().clocks(services_.deadlines.now());
  reply["ntfy"] = services_.options.notify ? Json(services_.options.ntfy_url) : Json();
  if (services_.extension) reply.update(services_.extension->features());
  return reply;
}

void Visit::watch(const Interest& interest, const std::shared_ptr<Socket>& socket) {
  services_.watchers.add(*game_, caller_, interest, socket);
}

Json Visit::read_chat(std::int64_t since) const {
  return game().chat(services_.env.store, since, services_.env.limits.messages_per_page);
}

Json Visit::branch() { return services_.lobby.branch(*game_, game_->viewer(caller_), call_.request); }

void Visit::mark_seen(const Json& body) {
  const auto given = [&](const char* key, std::int64_t latest) {
    return std::min(integer_field(body, key, 0, std::numeric_limits<Seq>::max(), 0), latest);
  };
  const Seen shown{given("seq", game().seq()), given("chat", game_->last_message_for(caller_)),
                   given("revision", game_->revision)};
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

void Visit::require_right_to(const std::string& action) const {
  const bool answers = action == kAcceptTakeBack || action == kDeclineTakeBack;
  const bool binds_side = answers || action == "resign" || action == kAskTakeBack;
  if (binds_side && !game_->is_leader(seat())) {
    throw Failure(status::kForbidden, "only the side's commander may do that", "commander-only");
  }
  if (action == "resign" || answers) return;
  if (seat().is_computer()) throw Failure(status::kConflict, "the computer is playing this seat: take it back first");
  if (game_->computer_due(seat())) {
    throw Failure(status::kConflict, "this seat's time has run out, so the computer plays the rest of this go",
                  "out-of-time");
  }
}

std::string Visit::act(const Json& body) {
  const Move move = read_move(body, *game_, *caller_, services_.env.limits);
  if (move.request_id) {
    if (auto reply = services_.moves.earlier_reply(*game_, move.seat, *move.request_id)) return *std::move(reply);
  }
  const Actor actor = game_->actor(seat());
  require_right_to(move.action);
  if (!game_->match->is_current(actor, move.seq)) {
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
  const SeatNumber next = seat_in_rematch(game_->seats, rematch.swaps, *caller_);
  return {{"id", rematch.id},
          {"seat", next},
          {"side", VisibleGame(*game_, next).side()},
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
  games.run(declined.id, client,
            [&games, respond = call_.respond, id = game_->id, client, declined, note,
             by = seat_in_rematch(game_->seats, declined.swaps, declined.by)] {
              or_respond(respond, [&] {
                if (games.open(declined.id)->started)
                  throw Failure(status::kConflict, "the rematch has started: resign it instead");
                games.remove(declined.id, by);
                games.run(id, client, [respond, note] { respond_after(respond, nullptr, note); });
              });
            });
}

bool Visit::leave(const std::function<std::string()>& other_token) {
  const auto would_lose_it = [&](const Seat& other) {
    return other.number != caller_ && other.is_persons() && !other.has_left &&
           holder_of_token(game_->seats, other_token()) != other.number;
  };
  const bool may_be_shared = (game_->started || has_teams(game_->seats)) && !game_->is_for_one_person();
  if (!may_be_shared || std::ranges::none_of(game_->seats, would_lose_it)) {
    services_.games.remove(game_->id, caller_);
    services_.computers.stop(game_->id);
    return true;
  }
  if (!game_->started) {
    vacate_seat();
    return false;
  }
  if (!game_->match->over()) {
    throw Failure(status::kConflict, "somebody else is playing this game: resign it first", "resign-first");
  }
  services_.env.store.erase_messages(game_->id, caller_);
  Seat left = seat();
  left.name = left.notes = left.topic = "";
  left.has_left = true;
  services_.games.set_seat(*game_, left);
  return false;
}

}  // namespace vedette::host
