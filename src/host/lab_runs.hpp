// The lab's runs on a host. They play at a low priority, and are saved as they go, so that they outlast a restart.
#pragma once

#include "host/environment.hpp"
#include "host/lab_run.hpp"

namespace vedette::host {

// docs/lab-reference.md states each figure.
struct LabLimits {
  std::int64_t games = 100'000;          // of each variant
  std::size_t scenario_bytes = 4 << 20;  // of all its variants together
  std::size_t running = 16;
  std::size_t running_per_client = 2;
  Usage kept{10'000, std::int64_t{2} << 30};
  Usage kept_per_client{200, 64 << 20};
  std::chrono::hours longest_run{12};
  std::chrono::seconds between_saves{2};

  std::size_t waiting = 128;  // requests
  std::size_t waiting_per_client = 16;
  std::chrono::minutes longest_replay{15};
};
inline constexpr LabLimits kLabLimits;

class LabRuns {
 public:
  // Any thread may call it. It is slow for a run that has ended, which is read from its stored form.
  using Opener = std::function<std::shared_ptr<const LabRun>()>;

  LabRuns(const Environment& env, std::shared_ptr<LabGames> games) : env_(env), games_(std::move(games)) {}
  LabRuns(const LabRuns&) = delete;
  LabRuns& operator=(const LabRuns&) = delete;
  // Stops and saves every run, for the next server to take up.
  ~LabRuns();

  // Each throws Failure.
  void require_room(const std::string& client, std::size_t bytes = 0);
  void start(const std::shared_ptr<LabRun>& run);
  Opener find(const std::string& id);
  void cancel(const std::string& id);
  void remove(const std::string& id);

  void tick();

 private:
  // A run is here while it plays, and after that until its end has been saved.
  struct Playing {
    std::shared_ptr<LabRun> run;
    Time deadline;
    Time saved;
  };

  // Logs what `step` throws, and says whether it went well.
  bool succeeds(std::string_view otherwise, const std::function<void()>& step) const;
  StoredRun load(const std::string& id);
  void resume_once();
  void play(const std::shared_ptr<LabRun>& run);
  void save(const std::shared_ptr<LabRun>& run);
  void try_to_save(const std::shared_ptr<LabRun>& run);
  void drop(const std::string& id);

  const Environment& env_;
  std::shared_ptr<LabGames> games_;
  bool resumed_ = false;
  std::map<std::string, Playing> playing_;  // by id
};

}  // namespace vedette::host
