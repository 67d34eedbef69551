#include "host/summaries.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/json.hpp"
#include "host/store.hpp"
#include "host/visible_game.hpp"

namespace vedette::host {

void list_summaries(const Environment& env, const Call& call) {
  const Json body = parse_object(call.request.body);
  const Json& games = array_field(body, "games");
  if (games.size() > env.limits.summaries) {
    throw Failure(status::kTooLarge, fmt::format("ask about at most {} games at a time", env.limits.summaries));
  }
  std::string list;
  for (const Json& game : games) {
    const std::string id = string_field(game, "id");
    Json one;
    try {
      if (list.size() > env.limits.summaries_bytes) throw Failure(status::kTooLarge, "ask about fewer games at a time");
      const std::string token = string_field(game, "token", "");
      const GameOutline outline = env.store.outline(id);
      one = VisibleGame::summary(outline, caller_with(outline.setup.seats, token), env.store);
    } catch (const StorageFailure&) {
      throw;
    } catch (const Failure& failure) {
      one = failure.to_json();
      one["status"] = failure.status();
    } catch (const Json::exception&) {
      env.log_error(fmt::format("game {} is damaged: its summary is unreadable", id));
      one = {{"error", "this game's saved summary is damaged"}, {"code", "damaged"}, {"status", status::kOurFault}};
    }
    one["id"] = id;
    list.append(list.empty() ? "" : ",").append(to_text(one));
  }
  call.respond(json_text_response(R"({"games":[)" + list + "]}"));
}

}  // namespace vedette::host
