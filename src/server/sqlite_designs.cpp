#include "server/lab_store.hpp"

#include <ctime>

namespace vedette::server {
namespace {

constexpr const char* kNoSuchRun = "there is no such run: it may have been deleted";

}  // namespace

void LabStore::add(const StoredRun& run) {
  store_.write([&] {
    Query(store_.database(), "INSERT INTO lab_runs (id, client, created, bytes, plan) VALUES (?, ?, ?, ?, ?)", run.id,
          run.client, std::time(nullptr), run.plan.size(), run.plan)
        .exec();
    Query(store_.database(), "INSERT INTO lab_results (run, state, bytes, results) VALUES (?, ?, ?, ?)", run.id,
          run.state, run.results.size(), run.results)
        .exec();
  });
}

bool LabStore::save(const std::string& id, const std::string& state, const std::string& results) {
  int saved = 0;
  store_.write([&] {
    saved = Query(store_.database(), "UPDATE lab_results SET state = ?, bytes = ?, results = ? WHERE run = ?", state,
                  results.size(), results, id)
                .exec();
  });
  return saved > 0;
}

void LabStore::mark_failed(const std::string& id) {
  store_.write([&] { Query(store_.database(), "UPDATE lab_results SET state = 'failed' WHERE run = ?", id).exec(); });
}

void LabStore::remove(const std::string& id) {
  store_.write([&] { Query(store_.database(), "DELETE FROM lab_runs WHERE id = ?", id).exec(); });
}

void LabStore::require(const std::string& id) {
  bool found = false;
  store_.read([&] { found = Query(store_.database(), "SELECT 1 FROM lab_runs WHERE id = ?", id).executeStep(); });
  if (!found) throw Failure(status::kNotFound, kNoSuchRun);
}

StoredRun LabStore::load(const std::string& id) {
  std::optional<StoredRun> run;
  store_.read([&] {
    Query row(store_.database(),
              "SELECT client, plan, state, results FROM lab_runs JOIN lab_results ON run = id WHERE id = ?", id);
    if (row.executeStep()) run = {id, row.text(0), row.text(1), row.text(2), row.text(3)};
  });
  if (!run) throw Failure(status::kNotFound, kNoSuchRun);
  return *std::move(run);
}

std::vector<std::string> LabStore::running() {
  std::vector<std::string> ids;
  store_.read([&] {
    Query row(store_.database(), "SELECT run FROM lab_results WHERE state = 'running'");
    while (row.executeStep()) ids.push_back(row.text(0));
  });
  return ids;
}

Room LabStore::taken() {
  return room_taken(store_, "SELECT count(*), total(bytes) + (SELECT total(bytes) FROM lab_results) FROM lab_runs");
}

Room LabStore::taken_by(const std::string& client) {
  return room_taken(store_,
                    "SELECT count(*), total(lab_runs.bytes + lab_results.bytes) FROM lab_runs "
                    "JOIN lab_results ON run = id WHERE client = ?",
                    client);
}

}  // namespace vedette::server
