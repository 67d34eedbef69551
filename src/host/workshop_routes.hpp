// The handlers of the editor's routes: kept scenarios, checking, importing and exporting.
#pragma once

#include "host/background_requests.hpp"
#include "host/kept_scenarios.hpp"
#include "host/routes.hpp"

namespace vedette::host {

// Each turns a request's body into its reply, and keeps nothing.
namespace tools {
using Tool = Json(const GameList& games, const Json& body, const ai::Interrupt& interrupt);
Tool read, check, import_units, import_map, export_units;
}  // namespace tools

class WorkshopRoutes {
 public:
  WorkshopRoutes(const Environment& env, KeptScenarios& scenarios);

  void show(const Call& call);
  // With no id, as a new one.
  void keep(const Call& call);
  void tracing(const Call& call);
  void remove(const Call& call);
  void defaults(const Call& call) const;
  Handler tool(tools::Tool* tool);
  void tick() { work_.tick(); }

 private:
  const Environment& env_;
  KeptScenarios& scenarios_;
  BackgroundRequests requests_;
  WorkQueue work_;
};

}  // namespace vedette::host
