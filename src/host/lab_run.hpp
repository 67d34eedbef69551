// One run of the lab on a server, and the form in which it is stored.
#pragma once

#include "lab/study_results.hpp"
#include "server/lab_store.hpp"

namespace vedette::server {

struct LabRequest {
  std::string scenario;
  std::vector<std::string> vary;
  lab::Batch batch;
};

// Throws BadInput.
LabRequest read_lab_request(const Json& body, std::int64_t most_games);

// Any thread may use it. Making one is slow.
class LabRun {
 public:
  enum class State : std::uint8_t { Running, Done, Cancelled, Failed };

  LabRun(std::string owner, LabRequest asked, lab::Study planned);
  // An unfinished run of a version that played otherwise starts again, since its games and ours cannot be added up.
  explicit LabRun(const StoredRun& stored);

  const std::string id;
  const std::string client;
  const LabRequest request;
  const lab::Study study;

  lab::StudyResults& results() const { return *results_; }
  bool running() const { return state_ == State::Running; }
  // Whether this program still plays its games as they were played.
  bool can_replay() const;
  Json status() const;
  // Does nothing to a run that has already ended.
  void end(State how);

  std::string plan_text() const;
  std::string state_text() const;
  std::string results_text() const;

 private:
  LabRun(const StoredRun& stored, const Json& plan);

  std::string signature_;
  std::unique_ptr<lab::StudyResults> results_;
  std::atomic<State> state_ = State::Running;
};

}  // namespace vedette::server
