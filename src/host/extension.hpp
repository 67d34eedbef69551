// A part of the application that only some hosts have, as a server has its club.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/routes.hpp"

namespace vedette::host {

// Any thread may use it.
class Extension {
 public:
  virtual ~Extension() = default;
  virtual std::vector<Route> routes() = 0;
  // Fields for the list of scenarios and for a game, from which a page learns what this host offers.
  virtual Json features() const = 0;
  // It sees each of the operator's commands first, and answers those that are its own.
  virtual std::optional<Json> administer(const std::string& name, const Json& command) = 0;
};

}  // namespace vedette::host
