// The operator's commands: lists of what is stored, deleting it, and a new token for a lost seat.
#pragma once

#include <functional>
#include <string>

#include "host/games.hpp"

namespace vedette::server {

inline constexpr std::string_view kOperatorRoute = "/api/operator";

// Any thread may use it.
class Administration {
 public:
  // `removed` is told the id of each game that is deleted, within a job of that game's.
  Administration(Games& games, std::string public_url, std::function<void(const std::string&)> removed)
      : games_(games), public_url_(std::move(public_url)), removed_(std::move(removed)) {}

  // Responds, now or later, unless it throws.
  void run(const Json& command, const Respond& respond);

 private:
  Json list_games();
  Json describe_game(const Listed& listed);
  Json rows_of(const char* sql);
  void delete_row(const char* sql, const std::string& id);
  Json change_game(const std::string& name, const Json& command);
  Json reissue(HostedGame& game, Side side);

  Games& games_;
  std::string public_url_;
  std::function<void(const std::string&)> removed_;
};

}  // namespace vedette::server
