// The balance lab's routes.
#pragma once

#include "host/background_requests.hpp"
#include "host/kept_scenarios.hpp"

namespace vedette::server {

class LabRun;
class LabRuns;

class LabRoutes {
 public:
  // Makes a reply of a run, on a thread of the lab's.
  using Reader = std::function<Response(const LabRun&, const ai::Interrupt&)>;

  LabRoutes(Shelf& shelf, const Post& post, const Limits& limits);
  LabRoutes(const LabRoutes&) = delete;
  LabRoutes& operator=(const LabRoutes&) = delete;
  // Stops and saves every run.
  ~LabRoutes();

  static bool has(const Request& request);
  std::size_t body_limit(const Request& request) const;
  void route(const Request& request, const Respond& respond);
  void tick(Clock::time_point now);

 private:
  struct Reading {
    std::string run;
    std::shared_ptr<const std::atomic<bool>> hung_up;
    std::weak_ptr<std::atomic<bool>> unwanted;  // its task's
  };

  void start(const Request& request, const Respond& respond);
  void read(const std::string& id, WorkQueue& queue, Reader reader, const Request& request, const Respond& respond);
  // Those whose callers have hung up, and those of that run.
  void stop_readings(std::string_view deleted_run = {});

  Shelf& shelf_;
  std::size_t body_bytes_;
  Errands errands_;
  std::unique_ptr<LabRuns> runs_;
  std::vector<Reading> readings_;
  WorkQueue chores_;
  WorkQueue replays_;  // apart, since a game between marshals takes minutes
};

}  // namespace vedette::server
