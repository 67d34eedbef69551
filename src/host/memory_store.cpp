#include "host/memory_store.hpp"

#include <algorithm>

namespace vedette::host {
namespace {

bool is_listed(const Message& message, std::int64_t since, const ChatReader& reader) {
  return reader.number(message) > since && !message.text.empty() && reader.may_read(message);
}

}  // namespace

MemoryStore::GameRows& MemoryStore::rows_of(const std::string& game) {
  const auto found = games_.find(game);
  if (found == games_.end()) throw no_such_game();
  return found->second;
}

void MemoryStore::add_game(const StoredGame& game) {
  GameRows& rows = games_[game.setup.id] = {game};
  rows.created = rows.changed = clock_->unix_time();
}

void MemoryStore::change_game(const Setup& game, const Change& change) {
  GameRows& rows = rows_of(game.id);
  rows.entries.insert(rows.entries.end(), change.entries.begin(), change.entries.end());
  rows.progress = change.progress;
  if (change.is_public) rows.changed = clock_->unix_time();
  if (change.header) rows.header = *change.header;
  if (change.receipt) rows.receipts[{change.receipt->seat, change.receipt->request_id}] = *change.receipt;
  if (change.setup) rows.setup = game;
}

ListedGame MemoryStore::remove_game(const std::string& game) {
  ListedGame removed{game, rows_of(game).setup.client, {.bytes = rows_of(game).progress.bytes}};
  games_.erase(game);
  return removed;
}

GameOutline MemoryStore::outline(const std::string& game) {
  GameOutline outline = static_cast<const GameOutline&>(rows_of(game));
  if (outline.setup.rematch) outline.setup.rematch->state = state_of_rematch(outline.setup.rematch->id);
  return outline;
}

StoredGame MemoryStore::load_game(const std::string& game) {
  const GameRows& rows = rows_of(game);
  return {outline(game), rows.header, rows.entries, rows.last_message, rows.private_messages};
}

GameSize MemoryStore::size_of_game(const std::string& game) {
  const GameRows& rows = rows_of(game);
  GameSize size{std::ssize(rows.entries), std::ssize(rows.header),
                std::ranges::count_if(rows.messages, [](const Message& one) { return !one.text.empty(); })};
  for (const std::string& entry : rows.entries) size.record_bytes += std::ssize(entry);
  return size;
}

Rematch::State MemoryStore::state_of_rematch(const std::string& game) {
  if (!games_.contains(game)) return Rematch::State::Declined;
  return rows_of(game).setup.started ? Rematch::State::Accepted : Rematch::State::Offered;
}

std::optional<Receipt> MemoryStore::find_receipt(const std::string& game, SeatNumber seat, const std::string& request) {
  const auto& receipts = rows_of(game).receipts;
  const auto found = receipts.find({seat, request});
  return found == receipts.end() ? std::nullopt : std::optional(found->second);
}

std::vector<ListedGame> MemoryStore::list_games() {
  std::vector<ListedGame> games;
  for (const auto& [id, rows] : games_) {
    games.push_back({id, rows.setup.client, rows.progress});
    games.back().progress.status.clear();
  }
  return games;
}

void MemoryStore::add_message(const std::string& game, const Message& message, std::int64_t game_bytes) {
  GameRows& rows = rows_of(game);
  rows.messages.push_back(message);
  rows.last_message = message.number;
  rows.private_messages = message.private_so_far;
  rows.progress.bytes = game_bytes;
}

std::optional<Message> MemoryStore::find_message(const std::string& game, SeatNumber seat, const std::string& request) {
  for (const Message& message : rows_of(game).messages) {
    if (message.seat == seat && message.request_id == request) return message;
  }
  return std::nullopt;
}

std::vector<Message> MemoryStore::messages(const std::string& game, std::int64_t since, const ChatReader& reader,
                                           std::size_t most) {
  std::vector<Message> found;
  for (const Message& message : rows_of(game).messages) {
    if (is_listed(message, since, reader) && found.size() < most) found.push_back(message);
  }
  return found;
}

std::int64_t MemoryStore::count_sent(const std::string& game, SeatNumber seat, std::int64_t from, std::int64_t to) {
  return std::ranges::count_if(rows_of(game).messages, [&](const Message& message) {
    return message.seat == seat && message.time >= from && message.time <= to;
  });
}

std::int64_t MemoryStore::count_unread(const std::string& game, SeatNumber seat, std::int64_t since,
                                       const ChatReader& reader) {
  return std::ranges::count_if(rows_of(game).messages, [&](const Message& message) {
    return message.seat != seat && !message.is_drawing && is_listed(message, since, reader);
  });
}

void MemoryStore::erase_messages(const std::string& game, std::optional<SeatNumber> seat) {
  for (Message& message : rows_of(game).messages) {
    if (!seat || message.seat == seat) message.text.clear();
  }
}

bool MemoryStore::put_scenario(const ListedScenario& scenario, const Draft& draft) {
  if (find_scenario(scenario.id).value_or(ListedScenario()).revision != scenario.revision - 1) return false;
  ScenarioRows& rows = scenarios_[scenario.id];
  rows = {scenario, draft.text, draft.tracing.value_or(rows.tracing)};
  rows.text_bytes = std::ssize(rows.text);
  rows.tracing_bytes = std::ssize(rows.tracing);
  rows.changed = clock_->unix_time();
  return true;
}

std::optional<ListedScenario> MemoryStore::find_scenario(const std::string& id) {
  return scenarios_.contains(id) ? std::optional<ListedScenario>(scenarios_[id]) : std::nullopt;
}

std::optional<std::string> MemoryStore::scenario_text(const std::string& id) {
  return scenarios_.contains(id) ? std::optional(scenarios_[id].text) : std::nullopt;
}

std::optional<std::string> MemoryStore::tracing(const std::string& id) {
  if (!scenarios_.contains(id) || scenarios_[id].tracing.empty()) return std::nullopt;
  return scenarios_[id].tracing;
}

std::vector<ListedScenario> MemoryStore::list_scenarios() {
  std::vector<ListedScenario> scenarios;
  scenarios.reserve(scenarios_.size());
  for (const auto& [id, rows] : scenarios_) scenarios.push_back(rows);
  return scenarios;
}

Usage MemoryStore::scenario_usage(const std::optional<std::string>& client) {
  Usage usage;
  for (const auto& [id, rows] : scenarios_) {
    if (!client || rows.client == client) usage = {usage.count + 1, usage.bytes + rows.text_bytes + rows.tracing_bytes};
  }
  return usage;
}

bool MemoryStore::save_run(const std::string& id, const std::string& state, const std::optional<std::string>& results) {
  if (!has_run(id)) return false;
  runs_[id].state = state;
  if (results) runs_[id].results = *results;
  return true;
}

std::optional<StoredRun> MemoryStore::load_run(const std::string& id) {
  return has_run(id) ? std::optional<StoredRun>(runs_[id]) : std::nullopt;
}

std::vector<ListedRun> MemoryStore::list_runs() {
  std::vector<ListedRun> runs;
  runs.reserve(runs_.size());
  for (const auto& [id, run] : runs_) {
    runs.push_back({id, run.client, run.created, std::ssize(run.plan) + std::ssize(run.results), run.state});
  }
  return runs;
}

std::vector<std::string> MemoryStore::running_runs() {
  std::vector<std::string> ids;
  for (const auto& [id, run] : runs_) {
    if (run.state == "running") ids.push_back(id);
  }
  return ids;
}

Usage MemoryStore::run_usage(const std::optional<std::string>& client) {
  Usage usage;
  for (const ListedRun& run : list_runs()) {
    if (!client || run.client == client) usage = {usage.count + 1, usage.bytes + run.bytes};
  }
  return usage;
}

StoredBrowser MemoryStore::load_browser(const std::string& id) {
  return browsers_.contains(id) ? browsers_[id] : StoredBrowser();
}

std::map<std::string, std::int64_t> MemoryStore::browser_bytes_by_client() {
  std::map<std::string, std::int64_t> bytes;
  for (const auto& [id, browser] : browsers_) bytes[browser.client] += browser.bytes();
  return bytes;
}

void MemoryStore::put_item(const std::string& kind, const std::string& id, const std::string& item) {
  items_[kind][id] = item;
  if (item.empty()) items_[kind].erase(id);
}

}  // namespace vedette::host
