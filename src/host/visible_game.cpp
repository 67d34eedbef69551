#include "host/visible_game.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/json.hpp"
#include "host/advice.hpp"
#include "host/environment.hpp"
#include "host/errands.hpp"
#include "host/hosted_game.hpp"
#include "host/instructions.hpp"
#include "host/saved_game.hpp"
#include "host/table_json.hpp"

namespace vedette::host {
namespace {

SideIds sides_in(const Json& labels) {
  const Json& sides = labels.at("about").at("sides");
  return {sides.at(0).at("id"), sides.at(1).at("id")};
}

SideIds sides_of(const Match& match) { return {match.side_id(0), match.side_id(1)}; }

}  // namespace

const Seat& VisibleGame::seat() const { return game_.seats[caller_.value()]; }
Viewer VisibleGame::viewer() const { return game_.viewer(caller_); }
Actor VisibleGame::actor() const { return game_.actor(seat()); }
Seq VisibleGame::seq() const { return game_.match->seq(viewer()); }
Json VisibleGame::side() const { return side_json(game_.seats, caller_, sides_of(*game_.match)); }
Json VisibleGame::seat_number() const { return caller_ ? Json(*caller_) : Json(); }
Json VisibleGame::timeline() const { return game_.match->timeline(viewer()); }
Json VisibleGame::view_at(Seq seq) const { return game_.match->view_at(viewer(), seq); }
Json VisibleGame::table() const { return table_of(game_, sides_of(*game_.match)); }
std::vector<std::string> VisibleGame::offered_actions() const { return view().at("actions"); }

// The umpire asks as the side that he names.
Json VisibleGame::answer(const Json& question) const {
  const Match& match = *game_.match;
  const bool names_side = !seat().side && has_field(question, "side");
  return match.answer(names_side ? Actor(match.side_named(string_field(question, "side"))) : actor(), question);
}

Json VisibleGame::clocks(std::int64_t now) const {
  Json list = Json::array();
  for (SeatNumber number = 0; number < game_.clocks.seats.size(); ++number) {
    if (!game_.seats[number].side) continue;
    list.push_back({{"seat", number},
                    {"side", side_json(game_.seats, number, sides_of(*game_.match))},
                    {"left", game_.clocks.left(number, now)},
                    {"running", game_.clocks.seats[number].is_running},
                    {"out", game_.clocks.has_run_out(number)}});
  }
  return list;
}

Json VisibleGame::view() const {
  const bool plays = caller_ && seat().side;
  Json view = plays ? game_.match->view_for(actor()) : game_.match->view(viewer());
  if (plays && !game_.is_leader(seat())) view["can_take_back"] = false;
  if (game_.started) return view;
  view["actions"].clear();
  view.erase("offers");
  view["can_undo"] = view["can_take_back"] = false;
  return view;
}

Json VisibleGame::overview(bool brief) const {
  const Match& match = *game_.match;
  Json reply{{"seq", seq()},           {"view", view()},
             {"rules", match.rules()}, {"name", game_.built_in ? Json(*game_.built_in) : Json()},
             {"side", side()},         {"own_dice", game_.own_dice},
             {"table", table()},       {"computers", match.players()}};
  reply["seat"] = seat_number();
  for (const char* key : {"seen", "instructions", "delegated", "bound", "notes", "topic"}) reply[key] = nullptr;
  if (caller_) reply.update(seat_state());
  reply["restores"] = Json::array();
  for (const Restore& restore : match.restores(viewer())) {
    reply["restores"].push_back({{"time", restore.epoch / 1000}, {"seq", restore.seq}});
  }
  for (const Side side : kSides) reply["players"][match.side_id(side)] = commander_of(game_.seats, side).player;
  if (brief) {
    reply["about"] = match.about();
  } else {
    reply["scenario"] = match.describe_for(viewer());
  }
  return reply;
}

// Joined as text, which takes a tenth of the memory.
std::string VisibleGame::with_events(const Json& fields, Seq since) const {
  std::string text = R"({"events":[)";
  const auto append = [&](const Json& list) {
    for (const Json& event : list) text.append(text.back() == '[' ? "" : ",").append(to_text(event));
  };
  if (game_.started) game_.match->each_event_list(viewer(), since, append);
  return text.append("],").append(to_text(fields), 1);
}

std::string VisibleGame::events(Seq since) const { return with_events({{"seq", seq()}}, since); }

std::string VisibleGame::update(Seq since) const {
  Json fields{{"seq", seq()}};
  fields["view"] = view();
  return with_events(fields, since);
}

Json VisibleGame::message(const Message& message) const {
  Json json{{"number", ChatReader::in(game_.seats, caller_).number(message)},
            {"side", side_json(game_.seats, message.seat, sides_of(*game_.match))},
            {"text", message.is_drawing ? "" : message.text},
            {"time", message.time},
            {"spectators", message.spectators}};
  if (!has_teams(game_.seats)) return json;
  json["seat"] = message.seat;
  json["to"] = message.to ? Json(game_.match->side_id(*message.to)) : Json();
  if (message.is_drawing && !message.text.empty()) json["drawing"] = Json::parse(message.text);
  return json;
}

Json VisibleGame::chat(ChatStore& store, std::int64_t since, std::size_t most) const {
  Json page{{"chat", Json::array()}};
  std::vector<Message> messages = store.messages(game_.id, since, ChatReader::in(game_.seats, caller_), most + 1);
  page["more"] = messages.size() > most;
  if (messages.size() > most) messages.pop_back();
  for (const Message& one : messages) page["chat"].push_back(message(one));
  return page;
}

void VisibleGame::require_over() const {
  if (game_.match->over()) return;
  throw Failure(status::kConflict, "the game is not over, and until then its record holds secrets");
}

Json VisibleGame::record() const {
  require_over();
  return record_of(*game_.match);
}

std::string VisibleGame::exported() const {
  const Match& match = *game_.match;
  if (match.over()) return to_text(record());
  return with_events({{"format", match.header().at("format")},
                      {"unfinished", true},
                      {"scenario", match.describe_for(viewer())},
                      {"side", side()}},
                     -1);
}

// A seat stays its player's while the computer minds it, and after he has left. An invitation is no token.
bool VisibleGame::has_every_seat(std::string_view other_token) const {
  const Caller other = other_token.empty() ? std::nullopt : holder_of_token(game_.seats, other_token);
  const auto is_his = [&](const Seat& one) {
    if (one.player == kOpen) return false;
    return one.is_computers_own() || one.number == caller_ || one.number == other || game_.is_for_one_person();
  };
  return caller_ && std::ranges::all_of(game_.seats, is_his);
}

Json VisibleGame::saved(std::string_view other_token) const {
  if (!has_every_seat(other_token)) {
    if (game_.match->over()) return record();
    throw Failure(status::kConflict,
                  "a seat in this game is somebody else's, or is kept for somebody, so it cannot be saved until it is "
                  "over: the file would hold his secrets",
                  "not-yours-alone");
  }
  if (!game_.started) throw Failure(status::kConflict, "the game has not started, so there is nothing to save yet");
  return saved_game_of(game_);
}

Json VisibleGame::seat_state() const {
  return {{"seen", seat().seen},
          {"instructions", instructions_of(seat())},
          {"delegated", delegation_of(seat())},
          {"bound", seat().bound_action()},
          {"notes", seat().notes},
          {"topic", seat().topic.empty() ? Json() : Json(seat().topic)}};
}

Json VisibleGame::question_of(std::string_view work) const {
  const Actor who = actor();
  return {{"work", work}, {"side", who.side}, {"seat", who.seat ? Json(*who.seat) : Json()}};
}

Json VisibleGame::thinking_question(std::string_view player) const {
  Json question = question_of("think");
  question.update({{"player", player}, {"temper", temper_of(game_, seat())}});
  return question;
}

Json VisibleGame::hint_question(const Json& request) const {
  Json question = thinking_question(string_field(request, "player"));
  question["tasks"] = has_field(request, "tasks") ? array_field(request, "tasks") : delegation_of(seat()).at("tasks");
  question["only_tasks"] = bool_field(request, "only_tasks", false);
  question["reasons"] = bool_field(request, "reasons", false);
  return question;
}

Json VisibleGame::delegated_question() const {
  Json question = question_of("delegated");
  question.update({{"delegated", delegation_of(seat())}, {"temper", temper_text(temper_of(game_, seat()))}});
  return question;
}

Json VisibleGame::review_question() const {
  require_over();
  return question_of("review");
}

Json VisibleGame::plans_question(Seq seq) const {
  require_over();
  Json question{{"work", "plans"}, {"seq", seq}};
  if (const Viewer side = viewer()) question["side"] = *side;
  for (const Side side : kSides) {
    const Seat& general = commander_of(game_.seats, side);
    question["tempers"].push_back(has_had_a_plan(general) ? Json(temper_text(temper_of(game_, general))) : Json());
  }
  return question;
}

std::function<Thought(const ai::Interrupt&)> VisibleGame::thinking(const Json& question,
                                                                   const MakeThinker& make) const {
  return thinking_work(*game_.match, question, make);
}

Reviewer VisibleGame::advice(const Json& question) const { return advice_work(*game_.match, question); }

Errand VisibleGame::errand(const Json& question) const {
  return {to_text(question), game_.id, game_.match->entry_count()};
}

Reminder VisibleGame::reminder(Occasion occasion) const {
  const About& about = game_.match->about();
  const std::optional<Side> side = seat().side;
  return {game_.id,
          about.name.plain(),
          side ? about.sides[*side].id : "umpire",
          side ? about.sides[*side].name.plain() : "",
          seat().name,
          game_.match->status().at("turn"),
          occasion,
          seat().topic,
          seat().language};
}

Json VisibleGame::table(const GameOutline& game) { return table_of(game.setup, sides_in(Json::parse(game.labels))); }

Json VisibleGame::summary(const GameOutline& game, Caller caller, ChatStore& store) {
  const Setup& setup = game.setup;
  Json summary = Json::parse(game.labels);
  const SideIds sides = sides_in(summary);
  summary.update(Json::parse(game.progress.status));
  // The stored status has these two for every seat, and a spectator's seq after them.
  summary["seq"] = summary.at("seq").at(caller.value_or(setup.seats.size())).get<Seq>();
  summary["your_turn"] = caller && summary.at("your_turn").at(*caller).get<bool>();
  summary["side"] = side_json(setup.seats, caller, sides);
  summary["seat"] = caller ? Json(*caller) : Json();
  summary["name"] = setup.built_in ? Json(*setup.built_in) : Json();
  summary["table"] = table_of(setup, sides);
  summary["changed"] = game.changed;
  summary["seen"] = caller ? Json(setup.seats[*caller].seen) : Json();
  const ChatReader reader = ChatReader::in(setup.seats, caller);
  summary["unread"] = caller ? store.count_unread(setup.id, *caller, setup.seats[*caller].seen.chat, reader) : 0;
  return summary;
}

const std::string& Updates::text(const HostedGame& game, Caller caller, Seq since) {
  std::string& text = made_[{caller, since}];
  if (text.empty()) text = VisibleGame(game, caller).update(since);
  return text;
}

}  // namespace vedette::host
