// The handlers of the balance lab's routes. One thread at a time.
#pragma once

#include "host/background_requests.hpp"
#include "host/kept_scenarios.hpp"
#include "host/lab_runs.hpp"

namespace vedette::host {

class LabRoutes {
 public:
  LabRoutes(const Environment& env, KeptScenarios& scenarios, std::function<std::string_view()> report_page);

  static void limits(const Call& call);
  void start(const Call& call);
  void show(const Call& call);
  void cancel(const Call& call);
  void remove(const Call& call);
  void scenario(const Call& call);
  void replay(const Call& call);
  void report_html(const Call& call);
  void report_csv(const Call& call);
  void report_json(const Call& call);
  void save(const Call& call);
  void load(const Call& call);
  void tick();

 private:
  // Makes a reply of a run, as slow work.
  using Reader = std::function<Response(const LabRun&, const ai::Interrupt&)>;

  struct Reading {
    std::string run;
    std::shared_ptr<const std::atomic<bool>> hung_up;
    std::weak_ptr<std::atomic<bool>> unwanted;  // its task's
  };

  void read(const Call& call, Reader reader);
  // A copy of the request, which is abandoned too if its run is deleted.
  Request watched(const Call& call);
  // Those whose callers have hung up, and those of that run.
  void stop_readings(std::string_view deleted_run = {});

  KeptScenarios& scenarios_;
  std::function<std::string_view()> report_page_;
  std::shared_ptr<LabGames> games_;
  BackgroundRequests requests_;
  LabRuns runs_;
  std::vector<Reading> readings_;
  WorkQueue reports_;
  WorkQueue replays_;  // apart, since a game between marshals takes minutes
};

}  // namespace vedette::host
