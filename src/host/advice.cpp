#include "host/advice.hpp"

#include <algorithm>

#include "battle/task_json.hpp"
#include "core/error.hpp"
#include "core/json.hpp"

namespace vedette::host {

Json delegation_of(const Seat& seat) {
  Json kept = Json::parse(seat.delegated, nullptr, false);
  return kept.is_object() ? kept : Json{{"tasks", Json::array()}, {"kept", Json::array()}};
}

std::string read_delegation(const Json& request, const HostedGame& game, const Seat& seat) {
  const Side side = game.actor(seat).side;
  const AdviserPointer pointer = game.match->adviser(game.actor(seat), 0);
  const Adviser& adviser = require_adviser(pointer);
  battle::Delegation delegation;
  for (const Json& change : {delegation_of(seat), request}) {
    delegation = battle::changed_delegation(adviser.terms(), adviser.progress(), side, delegation, change);
  }
  const auto is_team_mates = [&](const battle::Task& task) {
    const auto is_his = [&](int piece) { return adviser.part().has(piece); };
    return !adviser.part().is_whole() && std::ranges::none_of(adviser.terms().commands[task.command].pieces, is_his);
  };
  if (has_field(request, "tasks")) {
    for (const battle::Task& task :
         battle::read_tasks(adviser.terms(), adviser.progress(), side, request.at("tasks"))) {
      if (!is_team_mates(task)) continue;
      throw Refused("", "team-mates-piece", "{id} is under a team-mate's command",
                    {{"id", adviser.terms().commands[task.command].id}});
    }
  }
  std::erase_if(delegation.tasks, is_team_mates);
  return delegation.tasks.empty() ? "" : to_text(battle::delegation_json(adviser.terms(), delegation));
}

std::uint64_t temper_of(const HostedGame& game, const Seat& seat) {
  return seat.temper.empty() ? temper_of(game.match->dice_key(), seat.side.value()) : read_temper(seat.temper);
}

bool has_had_a_plan(const Seat& seat) {
  return !seat.temper.empty() || seat.minded || (seat.is_computer() && makes_plans(seat.player));
}

}  // namespace vedette::host
