// What a visitor writes, or asks to be told: chat, drawings for his team, his own notes, and his ntfy topic.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "host/services.hpp"
#include "host/typed_text.hpp"
#include "host/visit.hpp"

namespace vedette::host {
namespace {

// Each has as many points as its place here.
constexpr auto kDrawings = std::to_array<std::string_view>({"clear", "ping", "arrow"});
constexpr auto kLanguages = std::to_array<std::string_view>({"en", "it", "fr"});
constexpr double kFarthestPoint = 1e6;
constexpr std::size_t kShortestKey = 32;

template <std::size_t Count>
std::size_t choice_in(const Json& body, const char* key, const std::array<std::string_view, Count>& choices,
                      std::optional<std::string> fallback = {}) {
  if (const std::optional<int> found = find_word(choices, string_field(body, key, std::move(fallback)))) return *found;
  throw BadInput(fmt::format(R"("{}" must be {})", key, list_of_choices(choices)));
}

bool is_point(const Json& point) {
  const auto is_coordinate = [](const Json& one) {
    return one.is_number() && std::abs(one.get<double>()) <= kFarthestPoint;
  };
  return point.is_array() && point.size() == 2 && is_coordinate(point[0]) && is_coordinate(point[1]);
}

Json drawing_in(const Json& body) {
  const std::size_t kind = choice_in(body, "kind", kDrawings);
  const Json points = has_field(body, "points") ? array_field(body, "points") : Json::array();
  if (points.size() != kind || !std::all_of(points.begin(), points.end(), is_point)) {
    throw BadInput(R"("points" must be one [x, y] for a ping, two for an arrow, and none to clear)");
  }
  return {{"kind", kDrawings[kind]}, {"points", points}};
}

// A topic is made from a key and never given, so nobody can have the server post to somebody else's.
std::string topic_for(const Json& body) {
  const std::string key = string_field(body, "key", random_id());
  if (key.size() < kShortestKey)
    throw BadInput(fmt::format(R"("key" must be random, and at least {} characters long)", kShortestKey));
  return "vedette-" + to_hex(hmac_sha256(sha256(key), "ntfy topic")).substr(0, 32);
}

}  // namespace

Message Visit::message_in(const Json& body) const {
  Message message{.seat = seat().number,
                  .spectators = bool_field(body, "spectators", false),
                  .request_id = request_id_in(body, services_.env.limits)};
  if (!has_field(body, "to")) return message;
  if (!has_teams(game_->seats))
    throw BadInput("this game has no teams and no umpire, so there is nobody to tell in private");
  if (message.spectators) throw BadInput(R"(a private message is not for spectators: leave out "to" or "spectators")");
  const std::string to = string_field(body, "to");
  message.to = to == "team" && seat().side ? *seat().side : game_->match->side_named(to);
  if (seat().side && message.to != seat().side) throw BadInput(R"(a player talks in private only "to" his own "team")");
  return message;
}

Json Visit::say(const Json& body) {
  Message message = message_in(body);
  message.text = tidy_message(string_field(body, "text"), services_.env.limits.message_characters);
  return game().message(services_.chat.add(*game_, message));
}

// A player's is for his team. The umpire's is for the side that he names, or else for both.
Json Visit::draw(const Json& body) {
  Json addressed = body;
  addressed.erase("spectators");
  if (seat().side && !has_field(body, "to")) addressed["to"] = "team";
  Message message = message_in(addressed);
  Json drawing = drawing_in(body);
  drawing["turn"] = game_->match->status().at("turn");
  message.text = to_text(drawing);
  message.is_drawing = true;
  return game().message(services_.chat.add(*game_, message));
}

void Visit::write_notes(const Json& body) {
  const std::string notes = tidy_notes(string_field(body, "text"), services_.env.limits.notes_characters);
  if (notes != seat().notes) services_.games.set_in_secret(*game_, [&] { game_->seats[seat().number].notes = notes; });
}

Json Visit::notify(const Json& body) {
  if (!services_.options.notify)
    throw Failure(status::kNotFound, "this server's operator has named no ntfy service", "no-ntfy");
  for (const auto& [key, value] : body.items()) {
    if (key == "on" || key == "key" || key == "language") continue;
    throw BadInput(
        fmt::format("{} is not taken here: the server chooses the topic, and its operator the service", quote(key)));
  }
  const std::string language(kLanguages[choice_in(body, "language", kLanguages, "en")]);
  std::string topic;
  if (bool_field(body, "on", true))
    topic = has_field(body, "key") || seat().topic.empty() ? topic_for(body) : seat().topic;
  services_.games.set_in_secret(*game_, [&] {
    game_->seats[seat().number].topic = topic;
    game_->seats[seat().number].language = language;
  });
  return {{"url", services_.options.ntfy_url}, {"topic", topic.empty() ? Json() : Json(topic)}};
}

}  // namespace vedette::host
