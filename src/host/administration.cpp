#include "host/administration.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "server/query.hpp"

namespace vedette::server {

void Administration::run(const Json& command, const Respond& respond) {
  const std::string name = string_field(command, "cmd");
  Json reply = Json::object();
  if (name == "games") {
    reply["games"] = list_games();
  } else if (name == "scenarios") {
    reply["scenarios"] = rows_of(
        "SELECT id, scenarios.bytes + ifnull(tracings.bytes, 0) AS bytes, changed, client FROM scenarios "
        "LEFT JOIN tracings ON scenario = id WHERE id > ? ORDER BY id LIMIT 20");
  } else if (name == "lab-runs") {
    reply["runs"] = rows_of(
        "SELECT id, client, created, lab_runs.bytes + lab_results.bytes AS bytes, state FROM lab_runs "
        "JOIN lab_results ON run = id WHERE id > ? ORDER BY id LIMIT 20");
  } else if (name == "delete-scenario") {
    delete_row("DELETE FROM scenarios WHERE id = ?", string_field(command, "id"));
  } else if (name == "delete-lab-run") {
    delete_row("DELETE FROM lab_runs WHERE id = ?", string_field(command, "id"));
  } else {
    return games_.run(string_field(command, "id"), "operator", [this, name, command, respond] {
      respond_after(respond, nullptr, [&] { return json_response(change_game(name, command)); });
    });
  }
  respond(json_response(reply));
}

Json Administration::list_games() {
  Json games = Json::array();
  for (const Listed& listed : games_.store().list()) {
    if (!listed.progress.hash.empty()) games.push_back(describe_game(listed));
  }
  return games;
}

Json Administration::describe_game(const Listed& listed) {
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
  Store& store = games_.store();
  try {
    const Outline outline = store.outline(listed.id);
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
      game["players"].push_back(outline.setup.seats[side].player);
      game["names"].push_back(outline.setup.seats[side].name);
    }
    store.read([&] {
      // Games from before the shares were counted have no size of their own.
      Query row(store.database(),
                "SELECT count(*), total(length(entry)) + (SELECT length(header) FROM headers WHERE game = ?1), "
                "(SELECT count(*) FROM messages WHERE game = ?1 AND text != '') FROM entries WHERE game = ?1",
                listed.id);
      row.executeStep();
      game.update({{"entries", row.number(0)},
                   {"bytes", std::max(row.number(1), listed.progress.bytes)},
                   {"messages", row.number(2)},
                   {"damaged", false}});
    });
  } catch (const StorageFailure&) {
    throw;
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it is listed as damaged
  }
  return game;
}

// `sql` gives a page of the rows after an id, which is its first column.
Json Administration::rows_of(const char* sql) {
  Json rows = Json::array();
  for (bool more = true; more;) {
    games_.store().read([&] {
      Query row(games_.store().database(), sql, rows.empty() ? std::string() : rows.back().at("id").get<std::string>());
      for (more = false; row.executeStep(); more = true) {
        Json& fields = rows.emplace_back();
        for (int column = 0; column < row.getColumnCount(); ++column) {
          fields[row.getColumnName(column)] =
              row.getColumn(column).isInteger() ? Json(row.number(column)) : Json(row.text(column));
        }
      }
    });
  }
  return rows;
}

void Administration::delete_row(const char* sql, const std::string& id) {
  games_.store().write([&] {
    if (Query(games_.store().database(), sql, id).exec() > 0) return;
    throw Failure(status::kNotFound, fmt::format("this server has nothing of that kind with the id {}", quote(id)));
  });
}

Json Administration::change_game(const std::string& name, const Json& command) {
  const std::string id = string_field(command, "id");
  if (name == "delete-game") {
    games_.remove(id, std::nullopt);
    removed_(id);
  } else if (name == "delete-chat") {
    games_.chat().erase(games_.store().outline(id).setup.id, std::nullopt);
  } else if (name == "reissue") {
    const std::shared_ptr<HostedGame> game = games_.open(id);
    return reissue(*game, game->match->side_named(string_field(command, "side")));
  } else {
    throw BadInput(fmt::format("there is no command {}", quote(name)));
  }
  return Json::object();
}

// Nobody has sat in an open seat, so it gets a new invitation instead.
Json Administration::reissue(HostedGame& game, Side side) {
  Seat& seat = game.seats[side];
  if (seat.secret_hash.empty()) throw BadInput("that seat has always been the computer's");
  std::string secret;
  games_.set_in_secret(game, [&] { secret = seat.issue_secret(); });
  return {{seat.player == kOpen ? "invitation" : "token", secret},
          {"side", game.match->side_id(side)},
          {"public_url", public_url_}};
}

}  // namespace vedette::server
