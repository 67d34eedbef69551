// The scenarios that designers keep on this server. Whoever has an id may read; only its token may change it.
#pragma once

#include <optional>

#include "host/store.hpp"
#include "match/match.hpp"
#include "server/scenario_limits.hpp"

namespace vedette::server {

class Shelf {
 public:
  struct Kept {
    ScenarioFile file;
    std::int64_t revision = 0;  // 0 for a built-in one
  };
  struct Draft {
    std::string text;
    std::optional<std::string> tracing;  // none leaves it as it is, and an empty one removes it
  };
  struct Ticket {
    std::string id;
    std::string token;
  };

  explicit Shelf(Store& store, const ShelfLimits& limits = {}) : store_(store), limits_(limits) {}

  // A built-in scenario by its name, or a kept one by its id. Never reads a file. Throws BadInput for any other.
  ScenarioFile find(std::string_view name_or_id);
  // The same, but throws Failure, as do those below.
  Kept open(const std::string& name_or_id);

  // At revision 1.
  Ticket add(const Draft& draft, const std::string& client);
  // Ask this before any of the three that follow.
  void require_token(const std::string& id, std::string_view token);
  // `revision` is the one that the draft was made from. Gives the next.
  std::int64_t save(const std::string& id, std::int64_t revision, const Draft& draft, const std::string& client);
  std::optional<std::string> tracing(const std::string& id);
  void remove(const std::string& id);

  const ShelfLimits& limits() const { return limits_; }
  Store& store() { return store_; }

 private:
  std::optional<Kept> load(const std::string& id);
  void put_tracing(const std::string& id, const Draft& draft);
  // Throws unless there is room for `draft` in place of whatever is kept under `id`.
  void require_room(const std::string& id, const Draft& draft, const std::string& owner);

  Store& store_;
  ShelfLimits limits_;
};

}  // namespace vedette::server
