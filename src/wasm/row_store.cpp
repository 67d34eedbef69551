#include "wasm/row_store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wasm/row_text.hpp"

namespace vedette::wasm {
namespace {

// An action rewrites only the last such row, and a game is loaded from few.
constexpr std::size_t kEntriesInARow = 64;
// A page sends an action again only until it is answered.
constexpr std::size_t kReceiptsKept = 16;

}  // namespace

void RowStore::load_row(std::string_view key, std::string_view text) {
  const std::string_view kind = host::take_until(key, '/');
  const std::string id(host::take_until(key, '/'));
  if (kind == "game") {
    load_game_row(id, key, text);
  } else if (kind == "scenario" && key.empty()) {
    const Json row = Json::parse(text);
    scenarios_[id] = {from_row<host::ListedScenario>(row), row.at("text")};
  } else if (kind == "scenario") {
    scenarios_.at(id).tracing = text;
  } else if (kind == "run" && key.empty()) {
    const Json row = Json::parse(text);
    runs_[id] = {{.id = id, .client = row.at("client"), .state = row.at("state"), .results = row.at("results")},
                 row.at("created")};
  } else if (kind == "run") {
    runs_.at(id).plan = text;
  } else if (kind == "browser") {
    const Json row = Json::parse(text);
    const std::vector<unsigned char> bytes = row.at("kept");
    browsers_[id] = {row.at("client"), {bytes.begin(), bytes.end()}};
  }
}

void RowStore::load_game_row(const std::string& id, std::string_view part, std::string_view text) {
  if (part.empty()) {
    const Json row = Json::parse(text);
    GameRows rows{{from_row<host::GameOutline>(row)}};
    for (host::Receipt& receipt : from_row<std::vector<host::Receipt>>(row.at("receipts"))) {
      rows.receipts[{receipt.seat, receipt.request_id}] = receipt;
    }
    games_[id] = std::move(rows);
    return;
  }
  GameRows& rows = rows_of(id);
  if (part == "header") {
    rows.header = text;
  } else if (part == "chat") {
    rows.messages = from_row<std::vector<host::Message>>(Json::parse(text));
    if (rows.messages.empty()) return;
    rows.last_message = rows.messages.back().number;
    rows.private_messages = rows.messages.back().private_so_far;
  } else {
    while (!text.empty()) rows.entries.emplace_back(host::take_until(text, '\n'));
  }
}

Json RowStore::take_writes() {
  Json writes = Json::array();
  for (auto& [key, text] : std::exchange(writes_, {})) {
    writes.push_back(Json::array({key, text ? Json(*std::move(text)) : Json()}));
  }
  return writes;
}

void RowStore::require_room() const {
  if (!has_room_) throw host::StorageFailure("this browser cannot store any more for Vedette, so nothing was changed");
}

void RowStore::note_outline(const std::string& id) {
  GameRows& rows = rows_of(id);
  if (rows.receipts.size() > kReceiptsKept) {
    rows.receipts.erase(std::ranges::min_element(rows.receipts, {}, [](const auto& one) { return one.second.entry; }));
  }
  Json row = to_row<host::GameOutline>(rows);
  row["receipts"] = Json::array();
  for (const auto& [key, receipt] : rows.receipts) row["receipts"].push_back(to_row(receipt));
  writes_["game/" + id] = to_text(row);
}

void RowStore::note_entries(const std::string& id, std::size_t first) {
  const std::vector<std::string>& entries = rows_of(id).entries;
  for (std::size_t start = first - first % kEntriesInARow; start < entries.size(); start += kEntriesInARow) {
    std::string text;
    for (std::size_t at = start; at < std::min(start + kEntriesInARow, entries.size()); ++at) {
      text += entries[at] + "\n";
    }
    writes_[fmt::format("game/{}/entries/{:08}", id, start)] = std::move(text);
  }
}

void RowStore::note_run(const std::string& id) {
  const RunRows& run = runs_.at(id);
  writes_["run/" + id] =
      to_text({{"client", run.client}, {"state", run.state}, {"results", run.results}, {"created", run.created}});
}

void RowStore::note_removal(const std::string& key) {
  std::erase_if(writes_, [&](const auto& write) { return write.first.starts_with(key + "/"); });
  writes_[key] = std::nullopt;
}

void RowStore::add_game(const host::StoredGame& game) {
  require_room();
  MemoryStore::add_game(game);
  note_outline(game.setup.id);
  writes_["game/" + game.setup.id + "/header"] = game.header;
  note_entries(game.setup.id, 0);
}

void RowStore::change_game(const host::Setup& game, const host::Change& change) {
  require_room();
  MemoryStore::change_game(game, change);
  note_outline(game.id);
  if (change.header) writes_["game/" + game.id + "/header"] = *change.header;
  if (!change.entries.empty()) note_entries(game.id, rows_of(game.id).entries.size() - change.entries.size());
}

host::ListedGame RowStore::remove_game(const std::string& game) {
  host::ListedGame removed = MemoryStore::remove_game(game);
  note_removal("game/" + game);
  return removed;
}

void RowStore::add_message(const std::string& game, const host::Message& message, std::int64_t game_bytes) {
  require_room();
  MemoryStore::add_message(game, message, game_bytes);
  note_outline(game);
  writes_["game/" + game + "/chat"] = to_text(to_row(rows_of(game).messages));
}

void RowStore::erase_messages(const std::string& game, std::optional<SeatNumber> seat) {
  require_room();
  MemoryStore::erase_messages(game, seat);
  writes_["game/" + game + "/chat"] = to_text(to_row(rows_of(game).messages));
}

bool RowStore::put_scenario(const host::ListedScenario& scenario, const host::Draft& draft) {
  require_room();
  if (!MemoryStore::put_scenario(scenario, draft)) return false;
  Json row = to_row<host::ListedScenario>(scenarios_.at(scenario.id));
  row["text"] = draft.text;
  writes_["scenario/" + scenario.id] = to_text(row);
  if (draft.tracing) writes_["scenario/" + scenario.id + "/tracing"] = *draft.tracing;
  return true;
}

bool RowStore::remove_scenario(const std::string& id) {
  note_removal("scenario/" + id);
  return MemoryStore::remove_scenario(id);
}

void RowStore::add_run(const host::StoredRun& run) {
  require_room();
  MemoryStore::add_run(run);
  note_run(run.id);
  writes_["run/" + run.id + "/plan"] = run.plan;
}

bool RowStore::save_run(const std::string& id, const std::string& state, const std::optional<std::string>& results) {
  require_room();
  if (!MemoryStore::save_run(id, state, results)) return false;
  note_run(id);
  return true;
}

bool RowStore::remove_run(const std::string& id) {
  note_removal("run/" + id);
  return MemoryStore::remove_run(id);
}

void RowStore::save_browser(const std::string& id, const host::StoredBrowser& browser) {
  require_room();
  MemoryStore::save_browser(id, browser);
  const std::vector<unsigned char> bytes(browser.kept.begin(), browser.kept.end());
  writes_["browser/" + id] = to_text({{"client", browser.client}, {"kept", bytes}});
}

}  // namespace vedette::wasm
