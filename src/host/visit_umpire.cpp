// What only the umpire may do.
#include "core/error.hpp"
#include "core/json.hpp"
#include "host/services.hpp"
#include "host/visit.hpp"

namespace vedette::host {

void Visit::pause(const Json& body) {
  if (game_->time_limit.milliseconds == 0) throw BadInput("this game has no clocks to pause");
  const bool paused = bool_field(body, "paused");
  if (paused != game_->time_limit.paused)
    services_.games.set_in_public(*game_, [&] { game_->time_limit.paused = paused; });
}

Json Visit::reissue(const Json& body) { return services_.games.reissue(*game_, seat_named(game_->seats, body)); }

void Visit::give_verdict(const Json& body) {
  require(Access::Playing);
  Match& match = *game_->match;
  const std::string result = string_field(body, "result");
  const Viewer winner = result == "draw" ? std::nullopt : Viewer(match.side_named(result));
  if (match.over()) throw Failure(status::kConflict, "the game is over, so it needs no verdict");
  services_.games.set_in_public(*game_, [&] { match.give_verdict(winner); });
  services_.computers.prompt(*game_);
}

}  // namespace vedette::host
