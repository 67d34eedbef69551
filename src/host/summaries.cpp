#include "host/summaries.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/json.hpp"
#include "server/log.hpp"

namespace vedette::server {

Response Summaries::list(const Request& request) {
  const Json body = parse_object(request.body);
  const Json& games = array_field(body, "games");
  if (games.size() > limits_.summaries) {
    throw Failure(status::kTooLarge, fmt::format("ask about at most {} games at a time", limits_.summaries));
  }
  std::string list;
  for (const Json& game : games) {
    const std::string id = string_field(game, "id");
    Json one;
    try {
      if (list.size() > limits_.summaries_bytes) throw Failure(status::kTooLarge, "ask about fewer games at a time");
      one = summary(id, string_field(game, "token", ""));
    } catch (const StorageFailure&) {
      throw;
    } catch (const Failure& failure) {
      one = failure.to_json();
      one["status"] = failure.status();
    } catch (const Json::exception&) {
      log_error(fmt::format("game {} is damaged: its summary is unreadable", id));
      one = {{"error", "this game's saved summary is damaged"}, {"code", "damaged"}, {"status", status::kOurFault}};
    }
    one["id"] = id;
    list.append(list.empty() ? "" : ",").append(to_text(one));
  }
  return json_text_response(R"({"games":[)" + list + "]}");
}

Json Summaries::summary(const std::string& id, std::string_view token) {
  const Outline outline = store_.outline(id);
  const Setup& setup = outline.setup;
  const Viewer viewer = viewer_with(setup.seats, token);
  Json summary = Json::parse(outline.labels);
  summary.update(Json::parse(outline.progress.status));
  const Json& labels = summary.at("about").at("sides");
  const SideIds sides{labels.at(0).at("id"), labels.at(1).at("id")};
  // The stored status has these two for every viewer.
  summary["seq"] = summary.at("seq").at(viewer.value_or(2)).get<Seq>();
  summary["your_turn"] = viewer && summary.at("your_turn").at(*viewer).get<bool>();
  summary["side"] = viewer ? Json(sides[*viewer]) : Json();
  summary["name"] = setup.built_in ? Json(*setup.built_in) : Json();
  summary["table"] = table_of(setup, sides);
  summary["changed"] = outline.changed;
  summary["seen"] = viewer ? Json(setup.seats[*viewer].seen) : Json();
  summary["unread"] = viewer ? chat_.unread(id, *viewer, setup.seats[*viewer].seen.chat) : 0;
  return summary;
}

}  // namespace vedette::server
