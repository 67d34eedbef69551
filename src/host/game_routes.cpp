// Nothing here can name a game's match or its other seats: it reads through VisibleGame, and changes through Visit.
#include "host/game_routes.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "host/visit.hpp"

namespace vedette::host::game_routes {
namespace {

std::int64_t number_parameter(const Call& call, std::string_view name, std::optional<std::int64_t> fallback = {}) {
  const std::optional<std::string_view> text = call.request.parameter(name);
  if (!text && fallback) return *fallback;
  if (const std::optional<int> number = parse_int(text.value_or(""))) return *number;
  throw BadInput(fmt::format("`{0}` must be a whole number, as in ?{0}=12", name));
}

Json body_of(const Call& call) { return parse_object(call.request.body); }

// For a request whose fields are all optional.
Json body_if_any(const Call& call) { return call.request.body.empty() ? Json::object() : body_of(call); }

void reply_with_table(const Call& call, const Visit& visit, Json reply = Json::object()) {
  reply["table"] = visit.game().table();
  call.reply(reply);
}

}  // namespace

void show(const Call& call, Visit& visit) {
  call.reply(visit.show(call.request.parameter("brief").value_or("0") != "0"));
}

void live(const Call& call, Visit& /*visit*/) {
  if (!call.request.wants_socket) throw BadInput("this route is a WebSocket");
  call.respond({status::kSwitchToSocket});
}

void events(const Call& call, Visit& visit) {
  call.respond(json_text_response(visit.game().events(number_parameter(call, "since", -1))));
}

void timeline(const Call& call, Visit& visit) { call.reply({{"steps", visit.game().timeline()}}); }

void past_view(const Call& call, Visit& visit) {
  const Seq seq = number_parameter(call, "seq");
  call.reply({{"seq", seq}, {"view", visit.game().view_at(seq)}});
}

void export_game(const Call& call, Visit& visit) { call.respond(json_text_response(visit.game().exported())); }

void save(const Call& call, Visit& visit) {
  call.reply(visit.game().saved(string_field(body_if_any(call), "other_token", "")));
}

void read_chat(const Call& call, Visit& visit) { call.reply(visit.read_chat(number_parameter(call, "since", 0))); }

void read_invitation(const Call& call, Visit& visit) {
  call.reply({{"seats", visit.seats_opened_by(string_field(body_of(call), "invitation"))}});
}

void join(const Call& call, Visit& visit) {
  const std::string token = visit.join(body_if_any(call));
  call.reply({{"side", visit.game().side()},
              {"seat", visit.game().seat_number()},
              {"token", token},
              {"table", visit.game().table()}});
}

void ready(const Call& call, Visit& visit) {
  visit.get_ready(body_if_any(call));
  reply_with_table(call, visit);
}

void change_seat(const Call& call, Visit& visit) {
  reply_with_table(call, visit, visit.change_seat(body_if_any(call)));
}

void move_commands(const Call& call, Visit& visit) {
  reply_with_table(call, visit, visit.move_commands(body_of(call)));
}

void pause(const Call& call, Visit& visit) {
  visit.pause(body_of(call));
  reply_with_table(call, visit);
}

void reissue(const Call& call, Visit& visit) { call.reply(visit.reissue(body_of(call))); }

void give_verdict(const Call& call, Visit& visit) {
  visit.give_verdict(body_of(call));
  reply_with_table(call, visit);
}

void draw(const Call& call, Visit& visit) { call.reply({{"message", visit.draw(body_of(call))}}); }

void write_notes(const Call& call, Visit& visit) {
  visit.write_notes(body_of(call));
  call.reply({{"notes", visit.game().seat_state().at("notes")}});
}

void notify(const Call& call, Visit& visit) { call.reply(visit.notify(body_if_any(call))); }

void mark_seen(const Call& call, Visit& visit) {
  visit.mark_seen(body_if_any(call));
  call.reply({{"seen", visit.game().seat_state().at("seen")}});
}

void instruct(const Call& call, Visit& visit) {
  visit.instruct(body_if_any(call));
  call.reply({{"instructions", visit.game().seat_state().at("instructions")}});
}

void say(const Call& call, Visit& visit) { call.reply({{"message", visit.say(body_if_any(call))}}); }

void query(const Call& call, Visit& visit) { call.reply(visit.game().answer(body_of(call))); }

void delete_game(const Call& call, Visit& visit) {
  call.reply({{"deleted", visit.leave([&] { return string_field(body_if_any(call), "other_token", ""); })}});
}

void act(const Call& call, Visit& visit) { call.respond(json_text_response(visit.act(body_of(call)))); }

void suggest(const Call& call, Visit& visit) { visit.suggest(body_of(call)); }

void delegate(const Call& call, Visit& visit) {
  visit.delegate(body_of(call));
  call.reply({{"delegated", visit.game().seat_state().at("delegated")}});
}

void carry_out(const Call& /*call*/, Visit& visit) { visit.carry_out_tasks(); }

void plans(const Call& call, Visit& visit) { visit.show_plans(number_parameter(call, "seq")); }

void record(const Call& call, Visit& visit) { call.reply(visit.game().record()); }

void branch(const Call& call, Visit& visit) { call.reply(visit.branch()); }

void review(const Call& /*call*/, Visit& visit) { visit.review(); }

void rematch(const Call& call, Visit& visit) {
  const Json body = body_if_any(call);
  bool_field(body, "decline", false) ? visit.decline_rematch() : call.reply(visit.offer_rematch(body));
}

}  // namespace vedette::host::game_routes
