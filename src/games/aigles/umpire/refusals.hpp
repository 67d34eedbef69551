// Why an entry makes no sense.
#pragma once

#include "core/error.hpp"
#include "games/aigles/rules/terms.hpp"

namespace vedette::aigles::umpire {

enum class Fault : std::uint8_t {
  NotOnTable,
  NotAnEnemy,
  Limbered,
  NoFire,
  OutOfRange,
  NoDispatch,
  BadFormation,
  AlreadyFormed,
  NotChanging,
  NotTired,
  RostersFull,
  NothingToStrike,
  NothingToOverrule
};

Refused refusal_for(Fault fault, Refused::Args args = {});
std::vector<std::string_view> refusal_codes();

}  // namespace vedette::aigles::umpire
