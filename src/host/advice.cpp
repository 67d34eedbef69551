#include "host/advice.hpp"

#include "core/json.hpp"

namespace vedette::host {

Json delegation_of(const Seat& seat) {
  Json kept = Json::parse(seat.delegated, nullptr, false);
  return kept.is_object() ? kept : Json{{"tasks", Json::array()}, {"kept", Json::array()}};
}

std::string read_delegation(const Json& request, const HostedGame& game, const Seat& seat) {
  const Side side = seat.side.value();
  const AdviserPointer pointer = game.match->adviser(side, 0);
  const Adviser& adviser = require_adviser(pointer);
  battle::Delegation delegation;
  for (const Json& change : {delegation_of(seat), request}) {
    delegation = battle::changed_delegation(adviser.terms(), adviser.progress(), side, delegation, change);
  }
  return delegation.tasks.empty() ? "" : to_text(battle::delegation_json(adviser.terms(), delegation));
}

std::uint64_t temper_of(const HostedGame& game, const Seat& seat) {
  return seat.temper.empty() ? temper_of(game.match->dice_key(), seat.side.value()) : read_temper(seat.temper);
}

bool has_had_a_plan(const Seat& seat) {
  return !seat.temper.empty() || seat.minded || (seat.is_computer() && makes_plans(seat.player));
}

}  // namespace vedette::host
