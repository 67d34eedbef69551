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

namespace vedette::host {
namespace {

using SideIds = std::array<std::string, 2>;

SideIds sides_in(const Json& labels) {
  const Json& sides = labels.at("about").at("sides");
  return {sides.at(0).at("id"), sides.at(1).at("id")};
}

Json side_json(const Seats& seats, Caller caller, const SideIds& sides) {
  return caller && seats[*caller].side ? Json(sides[*seats[*caller].side]) : Json();
}

SideIds sides_of(const Match& match) { return {match.side_id(0), match.side_id(1)}; }

// What everybody may know of the seats, the dice and a rematch.
Json table_of(const Setup& setup, const SideIds& sides) {
  Json table{{"revision", setup.revision},
             {"started", setup.started},
             {"dice", nullptr},
             {"rematch", nullptr},
             {"advice", setup.advice},
             {"imported", setup.imported},
             {"branched", setup.branched},
             {"restored", setup.restored != 0 ? Json(setup.restored) : Json()}};
  if (setup.seed) table["dice"]["commitment"] = to_hex(DiceSeed{*setup.seed}.commitment());
  if (const std::optional<Rematch>& rematch = setup.rematch) {
    constexpr std::array kStates{"offered", "accepted", "declined"};
    table["rematch"] = {{"id", rematch->id},
                        {"by", side_json(setup.seats, rematch->by, sides)},
                        {"state", kStates.at(static_cast<std::size_t>(rematch->state))}};
  }
  for (const Side side : kSides) {
    const Seat& seat = commander_of(setup.seats, side);
    const std::string& id = sides[side];
    table["seats"][id] = {{"player", seat.player},
                          {"name", seat.name.empty() ? Json() : Json(seat.name)},
                          {"ready", seat.ready || seat.is_computer() || (setup.started && seat.player == kHuman)},
                          {"person", seat.is_persons()},
                          {"minded", seat.minded},
                          {"advised", seat.advised},
                          {"overruns", seat.overruns}};
    if (setup.seed) table["dice"]["contributions"][id] = seat.contribution ? Json(to_hex(*seat.contribution)) : Json();
    if (setup.rematch)
      table["rematch"]["sides"][id] = side_json(setup.seats, setup.rematch->seat_for(seat.number), sides);
  }
  return table;
}

}  // namespace

const Seat& VisibleGame::seat() const { return game_.seats[caller_.value()]; }
Viewer VisibleGame::viewer() const { return caller_ ? seat().side : std::nullopt; }
Seq VisibleGame::seq() const { return game_.match->seq(viewer()); }
Json VisibleGame::side() const { return side_json(game_.seats, caller_, sides_of(*game_.match)); }
Json VisibleGame::timeline() const { return game_.match->timeline(viewer()); }
Json VisibleGame::view_at(Seq seq) const { return game_.match->view_at(viewer(), seq); }
Json VisibleGame::table() const { return table_of(game_, sides_of(*game_.match)); }
Json VisibleGame::answer(const Json& question) const { return game_.match->answer(viewer().value(), question); }
std::vector<std::string> VisibleGame::offered_actions() const { return view().at("actions"); }

Json VisibleGame::view() const {
  Json view = game_.match->view(viewer());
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
  reply["seen"] = reply["instructions"] = reply["delegated"] = reply["bound"] = nullptr;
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
  return {{"number", message.number},
          {"side", side_json(game_.seats, message.seat, sides_of(*game_.match))},
          {"text", message.text},
          {"time", message.time},
          {"spectators", message.spectators}};
}

Json VisibleGame::chat(ChatStore& store, std::int64_t since, std::size_t most) const {
  Json page{{"chat", Json::array()}};
  std::vector<Message> messages = store.messages(game_.id, since, !caller_, most + 1);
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
          {"bound", seat().bound_action()}};
}

Json VisibleGame::thinking_question(std::string_view player) const {
  return {{"work", "think"}, {"side", viewer().value()}, {"player", player}, {"temper", temper_of(game_, seat())}};
}

Json VisibleGame::hint_question(const Json& request) const {
  Json question = thinking_question(string_field(request, "player"));
  question["tasks"] = has_field(request, "tasks") ? array_field(request, "tasks") : delegation_of(seat()).at("tasks");
  question["only_tasks"] = bool_field(request, "only_tasks", false);
  question["reasons"] = bool_field(request, "reasons", false);
  return question;
}

Json VisibleGame::delegated_question() const {
  return {{"work", "delegated"},
          {"side", viewer().value()},
          {"delegated", delegation_of(seat())},
          {"temper", temper_text(temper_of(game_, seat()))}};
}

Json VisibleGame::review_question() const {
  require_over();
  return {{"work", "review"}, {"side", viewer().value()}};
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
  const auto& side = about.sides[viewer().value()];
  return {game_.id, about.name.plain(), side.id, side.name.plain(), seat().name, game_.match->status().at("turn"),
          occasion};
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
  summary["name"] = setup.built_in ? Json(*setup.built_in) : Json();
  summary["table"] = table_of(setup, sides);
  summary["changed"] = game.changed;
  summary["seen"] = caller ? Json(setup.seats[*caller].seen) : Json();
  summary["unread"] = caller ? store.count_unread(setup.id, *caller, setup.seats[*caller].seen.chat) : 0;
  return summary;
}

const std::string& Updates::text(const HostedGame& game, Caller caller, Seq since) {
  std::string& text = made_[{caller, since}];
  if (text.empty()) text = VisibleGame(game, caller).update(since);
  return text;
}

}  // namespace vedette::host
