// The line protocol. docs/protocol.md describes it.
#pragma once

#include "match/match.hpp"

namespace vedette::cli {

inline constexpr std::size_t kMaxLineBytes = 4U << 20U;

class Protocol {
 public:
  using Find = std::function<ScenarioFile(const std::string& scenario)>;

  Protocol(const GameList& games, Find find) : games_(games), find_(std::move(find)) {}

  // Throws BadInput for a line that is refused.
  Json answer(std::string_view line);

 private:
  Match& match() const;
  Side side_of(const Json& request) const;
  Viewer viewer_of(const Json& request) const;
  Json start(const Json& request);
  Json act(const Json& request) const;
  Json rule(const Json& request) const;
  Json suggest(const Json& request) const;
  Json plan_of_battle(const Json& request) const;

  const GameList& games_;
  Find find_;
  std::unique_ptr<Match> match_;
};

}  // namespace vedette::cli
