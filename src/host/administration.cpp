#include "host/administration.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace vedette::host {

void Administration::run(const Call& call, Extension* extension) {
  const Json command = parse_object(call.request.body);
  const std::string name = string_field(command, "cmd");
  if (const std::optional<Json> own = extension != nullptr ? extension->administer(name, command) : std::nullopt)
    return call.reply(*own);
  Json reply = Json::object();
  if (name == "games") {
    Json& list = reply["games"] = Json::array();
    for (const ListedGame& game : store_.list_games()) list.push_back(describe_game(game));
  } else if (name == "scenarios") {
    Json& list = reply["scenarios"] = Json::array();
    for (const ListedScenario& one : store_.list_scenarios()) {
      list.push_back({{"id", one.id},
                      {"bytes", one.text_bytes + one.tracing_bytes},
                      {"changed", one.changed},
                      {"client", one.client}});
    }
  } else if (name == "lab-runs") {
    Json& list = reply["runs"] = Json::array();
    for (const ListedRun& run : store_.list_runs()) {
      list.push_back({{"id", run.id},
                      {"client", run.client},
                      {"created", run.created},
                      {"bytes", run.bytes},
                      {"state", run.state}});
    }
  } else if (name == "delete-scenario" || name == "delete-lab-run") {
    const std::string id = string_field(command, "id");
    if (!(name == "delete-scenario" ? store_.remove_scenario(id) : store_.remove_run(id))) {
      throw Failure(status::kNotFound, fmt::format("this server has nothing of that kind with the id {}", quote(id)));
    }
  } else {
    return games_.run(string_field(command, "id"), "operator", [this, name, command, respond = call.respond] {
      respond_after(respond, nullptr, [&] { return json_response(change_game(name, command)); });
    });
  }
  call.reply(reply);
}

Json Administration::describe_game(const ListedGame& listed) {
  Json game{{"id", listed.id},
            {"client", listed.client},
            {"damaged", true},
            {"rules", ""},
            {"name", ""},
            {"players", Json::array()},
            {"names", Json::array()},
            {"sides", Json::array()},
            {"turn", 0},
            {"result", nullptr},
            {"over", false},
            {"entries", 0},
            {"messages", 0},
            {"bytes", listed.progress.bytes},
            {"created", 0},
            {"changed", 0}};

  try {
    const GameOutline outline = store_.outline(listed.id);
    game.update({{"created", outline.created}, {"changed", outline.changed}});
    const Json labels = Json::parse(outline.labels);
    const Json status = Json::parse(outline.progress.status);
    const Json& name = labels.at("about").at("name");
    game.update({{"rules", labels.at("rules")},
                 {"name", name.is_object() && !name.empty() ? name.value("en", name.front()) : name},
                 {"turn", status.at("turn")},
                 {"result", status.at("result")},
                 {"over", !status.at("result").is_null()}});
    for (const Side side : kSides) {
      game["sides"].push_back(labels["about"].at("sides").at(side).at("id"));
      game["players"].push_back(commander_of(outline.setup.seats, side).player);
      game["names"].push_back(commander_of(outline.setup.seats, side).name);
    }
    if (has_teams(outline.setup.seats)) game["team_seats"] = VisibleGame::table(outline).at("team_seats");
    const GameSize size = store_.size_of_game(listed.id);
    // Games from before the shares were counted have no size of their own.
    game.update({{"entries", size.entries},
                 {"bytes", std::max(size.record_bytes, listed.progress.bytes)},
                 {"messages", size.messages},
                 {"damaged", false}});
  } catch (const StorageFailure&) {
    throw;
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it is listed as damaged
  }
  return game;
}

Json Administration::change_game(const std::string& name, const Json& command) {
  const std::string id = string_field(command, "id");
  if (name == "delete-game") {
    games_.remove(id, std::nullopt);
    computers_.stop(id);
  } else if (name == "delete-chat") {
    store_.erase_messages(store_.outline(id).setup.id, std::nullopt);
  } else if (name == "reissue") {
    const std::shared_ptr<HostedGame> game = games_.open(id);
    const Seats& seats = game->seats;
    const SeatNumber seat = has_field(command, "seat")
                                ? seat_named(seats, command)
                                : commander_of(seats, game->match->side_named(string_field(command, "side"))).number;
    Json reply = games_.reissue(*game, seat);
    reply["public_url"] = url_for_others(options_);
    return reply;
  } else {
    throw BadInput(fmt::format("there is no command {}", quote(name)));
  }
  return Json::object();
}

}  // namespace vedette::host
