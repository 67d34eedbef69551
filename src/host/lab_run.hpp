// One run of the lab on a host, and the form in which it is stored.
#pragma once

#include "host/store.hpp"
#include "lab/study_results.hpp"

namespace vedette::host {

struct LabRequest {
  std::string scenario;
  std::vector<std::string> vary;
  lab::Batch batch;
};

// Throws BadInput.
LabRequest read_lab_request(const Json& body, std::int64_t most_games);

// The games that the lab plays. Any thread may use it.
class LabGames {
 public:
  explicit LabGames(const GameList& games) : list(games) {}
  // It tells this version's play from another's. Slow the first time.
  const std::string& signature();

  const GameList& list;

 private:
  std::mutex mutex_;
  std::string signature_;
};

// Any thread may use it. Making one is slow.
class LabRun {
 public:
  enum class State : std::uint8_t { Running, Done, Cancelled, Failed };

  LabRun(LabGames& games, std::string owner, LabRequest asked, lab::Study planned);
  // An unfinished run of a version that played otherwise starts again, since its games and ours cannot be added up.
  LabRun(LabGames& games, const StoredRun& stored);

  const std::string id;
  const std::string client;
  const LabRequest request;
  const lab::Study study;

  lab::StudyResults& results() const { return *results_; }
  bool running() const { return state_ == State::Running; }
  // Whether this program still plays its games as they were played.
  bool can_replay() const { return can_replay_; }
  Json status() const;
  // Does nothing to a run that has already ended.
  void end(State how);

  std::string plan_text() const;
  std::string state_text() const;
  std::string results_text() const;

 private:
  LabRun(LabGames& games, const StoredRun& stored, const Json& plan);

  std::string signature_;
  bool can_replay_ = true;
  std::unique_ptr<lab::StudyResults> results_;
  std::atomic<State> state_ = State::Running;
};

}  // namespace vedette::host
