// The editor's routes: kept scenarios, checking, importing and exporting.
#pragma once

#include "host/background_requests.hpp"
#include "host/kept_scenarios.hpp"

namespace vedette::server {

class WorkshopRoutes {
 public:
  WorkshopRoutes(Shelf& shelf, WorkQueue& queue, const Limits& limits);

  static bool has(const Request& request);
  std::size_t body_limit(const Request& request) const;
  void route(const Request& request, const Respond& respond);

 private:
  void route_tool(std::string_view tool, const Request& request, const Respond& respond);
  void route_kept(const std::string& id, std::string_view part, const Request& request, const Respond& respond);
  void show(const std::string& id, const Request& request, const Respond& respond);
  // With no id, as a new one.
  void keep(const std::string& id, const Request& request, const Respond& respond);

  Shelf& shelf_;
  WorkQueue& queue_;
  std::size_t small_body_bytes_;
  Errands errands_;
};

}  // namespace vedette::server
