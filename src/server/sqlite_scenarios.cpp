// The store's scenarios, runs of the lab, and browsers.
#include "server/query.hpp"
#include "server/sqlite_store.hpp"

namespace vedette::server {
namespace {

// A damaged page counts as nothing, or it would stop everybody's saves.
host::Usage usage_by(Database& database, const char* sql, const auto&... values) {
  try {
    return read_row(
               database, [](Query& row) { return host::Usage{row.number(0), row.number(1)}; }, sql, values...)
        .value();
  } catch (const host::Damaged&) {
    return {};
  }
}

// `sql` gives a few of the rows after an id, so that other reads have their turn.
auto read_pages(Database& database, auto make, const std::string& sql) {
  auto rows = read_rows(database, make, sql.c_str(), std::string());
  for (std::size_t before = 0; rows.size() > before;) {
    before = rows.size();
    for (auto& row : read_rows(database, make, sql.c_str(), rows.back().id)) rows.push_back(std::move(row));
  }
  return rows;
}

std::string select_scenarios(const char* which) {
  return std::string(
             "SELECT id, client, secret_hash, revision, scenarios.bytes, tracings.bytes, changed FROM scenarios "
             "LEFT JOIN tracings ON scenario = id WHERE ") +
         which;
}

host::ListedScenario scenario_in(Query& row) {
  return {row.text(0), row.text(1), row.text(2), row.number(3), row.number(4), row.number(5), row.number(6)};
}

}  // namespace

bool SqliteStore::put_scenario(const host::ListedScenario& scenario, const host::Draft& draft) {
  const char* sql = scenario.revision == 1 ? "INSERT OR IGNORE INTO scenarios (id, secret_hash, revision, changed, "
                                             "bytes, text, client) VALUES (?, ?, ?, ?, ?, ?, ?)"
                                           : "UPDATE scenarios SET revision = ?3, changed = ?4, bytes = ?5, text = ?6, "
                                             "client = ?7 WHERE id = ?1 AND revision = ?3 - 1";
  bool put = false;
  database_.write([&] {
    SQLite::Database& connection = database_.connection();
    put = Query(connection, sql, scenario.id, scenario.secret_hash, scenario.revision, clock_.unix_time(),
                draft.text.size(), draft.text, scenario.client)
              .exec() > 0;
    if (!put || !draft.tracing) return;
    Query(connection, "DELETE FROM tracings WHERE scenario = ?", scenario.id).exec();
    if (draft.tracing->empty()) return;
    Query(connection, "INSERT INTO tracings (scenario, bytes, tracing) VALUES (?, ?, ?)", scenario.id,
          draft.tracing->size(), *draft.tracing)
        .exec();
  });
  return put;
}

std::optional<host::ListedScenario> SqliteStore::find_scenario(const std::string& id) {
  return read_row(database_, scenario_in, select_scenarios("id = ?").c_str(), id);
}

std::optional<std::string> SqliteStore::scenario_text(const std::string& id) {
  return read_row(database_, first_text, "SELECT text FROM scenarios WHERE id = ?", id);
}

std::optional<std::string> SqliteStore::tracing(const std::string& id) {
  return read_row(database_, first_text, "SELECT tracing FROM tracings WHERE scenario = ?", id);
}

bool SqliteStore::remove_scenario(const std::string& id) {
  return write_rows(database_, "DELETE FROM scenarios WHERE id = ?", id);
}

std::vector<host::ListedScenario> SqliteStore::list_scenarios() {
  return read_pages(database_, scenario_in, select_scenarios("id > ? ORDER BY id LIMIT 20"));
}

host::Usage SqliteStore::scenario_usage(const std::optional<std::string>& client) {
  if (!client)
    return usage_by(database_, "SELECT count(*), total(bytes) + (SELECT total(bytes) FROM tracings) FROM scenarios");
  return usage_by(database_,
                  "SELECT count(*), total(scenarios.bytes) + total(tracings.bytes) FROM scenarios "
                  "LEFT JOIN tracings ON scenario = id WHERE client = ?",
                  *client);
}

void SqliteStore::add_run(const host::StoredRun& run) {
  database_.write([&] {
    Query(database_.connection(), "INSERT INTO lab_runs (id, client, created, bytes, plan) VALUES (?, ?, ?, ?, ?)",
          run.id, run.client, clock_.unix_time(), run.plan.size(), run.plan)
        .exec();
    Query(database_.connection(), "INSERT INTO lab_results (run, state, bytes, results) VALUES (?, ?, ?, ?)", run.id,
          run.state, run.results.size(), run.results)
        .exec();
  });
}

bool SqliteStore::save_run(const std::string& id, const std::string& state, const std::optional<std::string>& results) {
  if (!results) return write_rows(database_, "UPDATE lab_results SET state = ? WHERE run = ?", state, id);
  return write_rows(database_, "UPDATE lab_results SET state = ?, bytes = ?, results = ? WHERE run = ?", state,
                    results->size(), *results, id);
}

bool SqliteStore::has_run(const std::string& id) {
  return read_row(database_, first_number, "SELECT 1 FROM lab_runs WHERE id = ?", id).has_value();
}

std::optional<host::StoredRun> SqliteStore::load_run(const std::string& id) {
  const auto make = [&](Query& row) { return host::StoredRun{id, row.text(0), row.text(1), row.text(2), row.text(3)}; };
  return read_row(database_, make,
                  "SELECT client, plan, state, results FROM lab_runs JOIN lab_results ON run = id WHERE id = ?", id);
}

bool SqliteStore::remove_run(const std::string& id) {
  return write_rows(database_, "DELETE FROM lab_runs WHERE id = ?", id);
}

std::vector<host::ListedRun> SqliteStore::list_runs() {
  const auto make = [](Query& row) {
    return host::ListedRun{row.text(0), row.text(1), row.number(2), row.number(3), row.text(4)};
  };
  return read_pages(database_, make,
                    "SELECT id, client, created, lab_runs.bytes + lab_results.bytes, state FROM lab_runs "
                    "JOIN lab_results ON run = id WHERE id > ? ORDER BY id LIMIT 20");
}

std::vector<std::string> SqliteStore::running_runs() {
  return read_rows(database_, first_text, "SELECT run FROM lab_results WHERE state = 'running'");
}

host::Usage SqliteStore::run_usage(const std::optional<std::string>& client) {
  if (!client)
    return usage_by(database_, "SELECT count(*), total(bytes) + (SELECT total(bytes) FROM lab_results) FROM lab_runs");
  return usage_by(database_,
                  "SELECT count(*), total(lab_runs.bytes + lab_results.bytes) FROM lab_runs "
                  "JOIN lab_results ON run = id WHERE client = ?",
                  *client);
}

host::StoredBrowser SqliteStore::load_browser(const std::string& id) {
  const auto make = [](Query& row) { return host::StoredBrowser{row.text(0), row.text(1)}; };
  return read_row(database_, make, "SELECT client, kept FROM browsers WHERE id = ?", id)
      .value_or(host::StoredBrowser());
}

void SqliteStore::save_browser(const std::string& id, const host::StoredBrowser& browser) {
  database_.write([&] {
    Query put(database_.connection(), "REPLACE INTO browsers (id, client, bytes, kept) VALUES (?, ?, ?, ?)", id,
              browser.client, browser.bytes());
    put.bind(4, browser.kept.data(), static_cast<int>(browser.kept.size()));
    put.exec();
  });
}

std::map<std::string, std::int64_t> SqliteStore::browser_bytes_by_client() {
  try {
    const auto make = [](Query& row) { return std::pair(row.text(0), row.number(1)); };
    const auto rows = read_rows(database_, make, "SELECT client, total(bytes) FROM browsers GROUP BY client");
    return {rows.begin(), rows.end()};
  } catch (const host::Damaged&) {
    return {};  // It is in the log.
  }
}

}  // namespace vedette::server
