#include "cli/operator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "cli/listing.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "games/list.hpp"
#include "server/data_folder.hpp"
#include "server/operator.hpp"
#include "server/serve.hpp"

namespace vedette::cli {
namespace {

constexpr std::int64_t kSecondsInADay = 86'400;

struct Requests {
  const char* list;
  const char* field;  // of the list's reply
  const char* remove;
};

Requests requests_for(Stored kind) {
  if (kind == Stored::Scenarios) return {"scenarios", "scenarios", "delete-scenario"};
  if (kind == Stored::LabRuns) return {"lab-runs", "runs", "delete-lab-run"};
  if (kind == Stored::Members) return {"members", "members", "delete-member"};
  if (kind == Stored::Listings) return {"", "", "delete-listing"};
  return {"games", "games", kind == Stored::Chat ? "delete-chat" : "delete-game"};
}

Json ask_server(const OperatorOptions& options, const Json& command) {
  const std::filesystem::path folder = server::data_folder_or_default(options.data);
  server::require_database_in(folder);
  return server::run_operator_command(built_in_games(), folder, command);
}

// In a link it is the first 32 hexadecimal digits after the #, and a token may follow.
std::string id_in(const std::string& given) {
  constexpr std::size_t kDigits = 32;
  for (std::size_t slash = given.find('/', given.find('#')); slash != std::string::npos;
       slash = given.find('/', slash + 1)) {
    std::string part = given.substr(slash + 1, kDigits);
    if (part.size() == kDigits && part.find_first_not_of("0123456789abcdef") == std::string::npos) return part;
  }
  return given;
}

bool is_chosen(const Json& item, const OperatorOptions& options) {
  // Little is known of a damaged game, so it is neither old nor unplayed.
  const bool known = !bool_field(item, "damaged", false);
  const std::int64_t age = std::time(nullptr) - time_of(item);
  return (!options.older_than_days || (known && age >= *options.older_than_days * kSecondsInADay)) &&
         (!options.client || string_field(item, "client", "") == (*options.client == "-" ? "" : *options.client)) &&
         (!options.never_played || (known && item.at("entries") == 0)) &&
         (!options.finished || (known && bool_field(item, "over")));
}

// Oldest first.
Json chosen_items(const OperatorOptions& options) {
  const Requests requests = requests_for(options.kind);
  const Json reply = ask_server(options, {{"cmd", requests.list}});
  Json::array_t items;
  for (const Json& item : array_field(reply, requests.field)) {
    if (is_chosen(item, options)) items.push_back(item);
  }
  std::ranges::stable_sort(items, {}, time_of);
  return items;
}

// One that fails does not save the others.
bool try_to_delete(const OperatorOptions& options, const std::string& id) {
  try {
    ask_server(options, {{"cmd", requests_for(options.kind).remove}, {"id", id}});
    return true;
  } catch (const BadInput& problem) {
    fmt::print(stderr, "cannot delete {} {}: {}\n", noun_for(options.kind), id, problem.what());
    return false;
  }
}

// The one seat of a game of teams that has that name, or is the umpire's.
std::optional<int> team_seat_meant(const Json& game, const std::string& given) {
  std::vector<int> meant;
  for (const Json& seat : game.value("team_seats", Json::array())) {
    if (seat["side"] == lower_case(given)) return std::nullopt;
    const bool is_umpire = seat["side"].is_null() && lower_case(given) == "umpire";
    if (is_umpire || lower_case(string_field(seat, "name", "")) == lower_case(given)) meant.push_back(seat["seat"]);
  }
  return meant.size() == 1 ? std::optional(meant[0]) : std::nullopt;
}

// {side} or {seat}. A side's id comes before a player's name.
Json seat_meant(const OperatorOptions& options, const std::string& id) {
  for (const Json& game : chosen_items(options)) {
    if (game["id"] != id || bool_field(game, "damaged", false)) continue;
    if (const std::optional<int> seat = team_seat_meant(game, options.side)) return {{"seat", *seat}};
    const Json& sides = game["sides"];
    for (const Json& words : {sides, game["names"]}) {
      const auto is_meant = [&](const Json& word) {
        return word.is_string() && lower_case(word.get<std::string>()) == lower_case(options.side);
      };
      if (std::count_if(words.begin(), words.end(), is_meant) == 1)
        return {{"side", sides[is_meant(words[0]) ? 0 : 1]}};
    }
    throw BadInput(fmt::format("{} is not one side of that game: give {} or {}", quote(options.side),
                               sides[0].get<std::string>(), sides[1].get<std::string>()));
  }
  return {{"side", options.side}};
}

// What the operator says comes first, then the link that he gave, then what the server knows.
std::string address_for_links(const OperatorOptions& options, const Json& reply) {
  std::string url = options.public_url;
  if (url.empty() && options.game.starts_with("http")) url = options.game.substr(0, options.game.find('#'));
  if (url.empty()) url = string_field(reply, "public_url", "");
  if (url.empty()) {
    url = fmt::format("http://127.0.0.1:{}", server::ServeOptions().port);
    fmt::print(stderr, "If players open the server at another address than {}, put that before the #.\n", url);
  }
  return url.ends_with('/') ? url : url + '/';
}

}  // namespace

int list_stored(const OperatorOptions& options) {
  const Json items = chosen_items(options);
  if (options.json) {
    fmt::print("{}\n", to_text(items));
  } else {
    fmt::print("{}{}\n", listing_of(options.kind, items), total_of(options.kind, items));
  }
  return 0;
}

int delete_stored(const OperatorOptions& options) {
  int status = 0;
  for (const std::string& given : options.ids) {
    if (try_to_delete(options, id_in(given))) {
      fmt::print("Deleted {} {}\n", noun_for(options.kind), id_in(given));
    } else {
      status = 1;
    }
  }
  return status;
}

int prune_stored(const OperatorOptions& options) {
  const Json items = chosen_items(options);
  fmt::print("{}", listing_of(options.kind, items));
  if (items.empty()) {
    fmt::print("There is no such {}, so nothing was deleted.\n", noun_for(options.kind));
    return 0;
  }
  if (!options.yes) {
    fmt::print("This would delete {}. Add --yes to go on.\n", total_of(options.kind, items));
    return 0;
  }
  Json deleted = Json::array();
  for (const Json& item : items) {
    if (try_to_delete(options, item["id"])) deleted.push_back(item);
  }
  fmt::print("Deleted {}\n", total_of(options.kind, deleted));
  return deleted.size() == items.size() ? 0 : 1;
}

int reissue_seat(const OperatorOptions& options) {
  const std::string id = id_in(options.game);
  Json command = seat_meant(options, id);
  command.update({{"cmd", "reissue"}, {"id", id}});
  const Json reply = ask_server(options, command);
  fmt::print(stderr, "The old link to the seat of {} no longer works. Send this one to its player alone.\n",
             command.contains("seat") ? options.side : string_field(reply, "side"));
  // A seat that nobody has taken yet gets a new invitation.
  const bool invites = has_field(reply, "invitation");
  fmt::print("{}#/{}/{}/{}\n", address_for_links(options, reply), invites ? "join" : "seat", id,
             string_field(reply, invites ? "invitation" : "token"));
  return 0;
}

}  // namespace vedette::cli
