#include "host/game_routes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "host/moves.hpp"
#include "host/visit.hpp"
#include "match/game_module.hpp"

namespace vedette::server {
namespace {

Json side_of(const Call& call) { return call.viewer ? Json(call.match().side_id(*call.viewer)) : Json(); }

void show(const Call& call) {
  const Match& match = call.match();
  Json reply{{"seq", match.seq(call.viewer)}, {"view", call.game.view(call.viewer)},
             {"rules", match.rules()},        {"name", call.game.built_in ? Json(*call.game.built_in) : Json()},
             {"side", side_of(call)},         {"own_dice", call.game.own_dice},
             {"table", call.game.table()},    {"computers", match.players()}};
  reply["seen"] = reply["instructions"] = reply["bound"] = nullptr;
  if (call.viewer) reply.update(call.game.seat_state(*call.viewer));
  reply["restores"] = Json::array();
  for (const Restore& restore : match.restores(call.viewer)) {
    reply["restores"].push_back({{"time", restore.epoch / 1000}, {"seq", restore.seq}});
  }
  for (const Side side : kSides) reply["players"][match.side_id(side)] = call.game.seats[side].player;
  if (call.request.parameter("brief").value_or("0") != "0") {
    reply["about"] = match.about();
  } else {
    reply["scenario"] = match.describe();
  }
  call.reply(reply);
}

Move read_move(const Call& call) {
  const Json body = parse_object(call.request.body);
  Move move{*call.viewer, string_field(body, "action"), dice_field(body, "dice")};
  move.seq = integer_field(body, "seq", std::numeric_limits<Seq>::min(), std::numeric_limits<Seq>::max());
  move.request_id = request_id_in(body, call.limits);
  if (move.dice && !call.game.own_dice) throw BadInput(R"(the server rolls the dice in this game: leave out "dice")");
  // With an empty list, an action that rolls is refused with what it needs.
  if (!move.dice && call.game.own_dice) move.dice.emplace();
  return move;
}

void act(const Call& call) {
  const Move move = read_move(call);
  if (move.request_id) {
    if (auto reply = call.games.earlier_reply(call.game, move.side, *move.request_id)) {
      return call.respond(json_text_response(std::move(*reply)));
    }
  }
  const Match& match = call.match();
  const bool answers = move.action == kAcceptTakeBack || move.action == kDeclineTakeBack;
  if (call.seat().is_computer() && move.action != "resign" && !answers) {
    throw Failure(status::kConflict, "the computer is playing this seat: take it back first");
  }
  if (!match.is_current(move.side, move.seq)) {
    throw Failure(status::kConflict, fmt::format("that action was chosen at seq {}, but the game is at seq {}: look "
                                                 "again, and choose afresh",
                                                 move.seq, match.seq(move.side)));
  }
  Updates updates;
  if (move.dice) {
    play_with_own_dice(call.games, call.game, move, updates);
  } else {
    call.games.play(call.game, move, updates);
  }
  call.computers.prompt(call.game);
  call.respond(json_text_response(updates.text(call.game, move.side, move.seq)));
}

void query(const Call& call) { call.reply(call.match().answer(*call.viewer, parse_object(call.request.body))); }

// Between two people, the other must know of it. The adjutant gives only the moves that the rules demand.
void count_advice(const Call& call, const std::string& player) {
  const Seat& other = call.game.seats[enemy_of(*call.viewer)];
  if (lower_case(player) == "adjutant" || (other.is_computer() && !other.is_persons())) return;
  if (!call.game.advice) {
    throw Failure(status::kForbidden, "the players of this game may not ask the computer", "advice-not-allowed");
  }
  Seat seat = call.seat();
  ++seat.advised;
  call.games.set_seat(call.game, *call.viewer, seat);
}

void suggest(const Call& call) {
  const std::string player = string_field(parse_object(call.request.body), "player");
  call.lobby.require_room_for_work(call.request.client);
  const auto on_thought = [respond = call.respond, seq = call.match().seq(call.viewer)](
                              const Thought& thought, const std::exception_ptr& failure) {
    respond_after(respond, failure, [&] {
      return json_response({{"action", thought.plan.front()}, {"plan", thought.plan}, {"seq", seq}});
    });
  };
  const std::shared_ptr<Task> task = call.computers.thinking(call.match(), *call.viewer, player, on_thought);
  count_advice(call, player);
  task->abandoned = call.request.abandoned;
  call.queue.submit(call.request.client, task);
}

void events(const Call& call) {
  const Json fields{{"seq", call.match().seq(call.viewer)}};
  const Seq since = number_parameter(call.request, "since", -1);
  call.respond(json_text_response(call.game.with_events(fields, call.viewer, since)));
}

void timeline(const Call& call) { call.reply({{"steps", call.match().timeline(call.viewer)}}); }

void past_view(const Call& call) {
  const Seq seq = number_parameter(call.request, "seq");
  call.reply({{"seq", seq}, {"view", call.match().view_at(call.viewer, seq)}});
}

void record(const Call& call) { call.reply(record_of(call.match())); }

void export_game(const Call& call) {
  const Match& match = call.match();
  if (match.over()) return record(call);
  const Json fields{{"format", match.header().at("format")},
                    {"unfinished", true},
                    {"scenario", match.describe()},
                    {"side", side_of(call)}};
  call.respond(json_text_response(call.game.with_events(fields, call.viewer, -1)));
}

Reviewer reviewer_of(const Match& match, Side side) {
  if (match.game().reviewer == nullptr) throw BadInput("there is no review of this kind of game");
  return match.game().reviewer(match, side);
}

void review(const Call& call) {
  call.lobby.require_room_for_work(call.request.client);
  const auto found = std::make_shared<Json>();
  const auto task = std::make_shared<Task>();
  task->work = [found, reviewer = reviewer_of(call.match(), *call.viewer)](const ai::Interrupt& interrupt) {
    *found = reviewer(interrupt);
  };
  task->done = [found, respond = call.respond](const std::exception_ptr& failure) {
    respond_after(respond, failure, [&] { return json_response(*found); });
  };
  task->abandoned = call.request.abandoned;
  call.queue.submit(call.request.client, task);
}

void branch(const Call& call) { call.reply(call.lobby.branch(call.game, call.viewer, call.request)); }

void live(const Call& call) {
  if (!call.request.wants_socket) throw BadInput("this route is a WebSocket");
  call.respond({status::kSwitchToSocket});
}

constexpr auto kRoutes = std::to_array<GameRoute>({
    {"GET", "", Access::Anyone, show},
    {"POST", "actions", Access::Playing, act},
    {"POST", "query", Access::Seat, query},
    {"POST", "suggest", Access::Playing, suggest},
    {"GET", "events", Access::Anyone, events},
    {"GET", "timeline", Access::Anyone, timeline},
    {"GET", "view", Access::Anyone, past_view},
    {"GET", "export", Access::Anyone, export_game},
    {"GET", "record", Access::Finished, record},
    {"GET", "review", Access::FinishedSeat, review},
    {"POST", "branch", Access::Finished, branch},
    {"GET", "live", Access::Anyone, live},
});

}  // namespace

std::int64_t number_parameter(const Request& request, std::string_view name, std::optional<std::int64_t> fallback) {
  const std::optional<std::string_view> text = request.parameter(name);
  if (!text && fallback) return *fallback;
  if (const std::optional<int> number = parse_int(text.value_or(""))) return *number;
  throw BadInput(fmt::format("`{0}` must be a whole number, as in ?{0}=12", name));
}

std::optional<std::string> request_id_in(const Json& body, const Limits& limits) {
  if (!has_field(body, "request_id")) return std::nullopt;
  std::string id = string_field(body, "request_id");
  if (id.empty() || id.size() > limits.request_id_bytes) {
    throw BadInput(fmt::format(R"("request_id" must be 1 to {} bytes long)", limits.request_id_bytes));
  }
  return id;
}

const GameRoute& find_game_route(std::string_view method, std::string_view name) {
  for (const std::span<const GameRoute> routes : {std::span<const GameRoute>(kRoutes), table_routes()}) {
    for (const GameRoute& route : routes) {
      if (route.method == method && route.name == name) return route;
    }
  }
  throw Failure(status::kNotFound, fmt::format("a game has no {} route {}", quote(method), quote(name)));
}

void follow(const GameRoute& route, const Call& call) {
  if (route.access != Access::Anyone && route.access != Access::Finished && !call.viewer) {
    throw Failure(status::kForbidden,
                  "only a player may do that: send the seat's token as `Vedette-Token` or `Authorization: Bearer`");
  }
  if (route.access == Access::Playing && !call.game.started) {
    throw Failure(status::kConflict, "the game has not started: it is waiting for its players to be ready");
  }
  if ((route.access == Access::Finished || route.access == Access::FinishedSeat) && !call.match().over()) {
    throw Failure(status::kConflict, "the game is not over, and until then its record holds secrets");
  }
  route.handle(call);
}

}  // namespace vedette::server
