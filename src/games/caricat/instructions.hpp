// C10.3: what a player's cavalry does when attacked, if he would rather not be asked. They are {cavalry, units}.
#pragma once

#include "match/match.hpp"

namespace vedette::caricat {

Json change_instructions(const Match& match, Side side, Json instructions, const Json& request);
std::optional<std::string> instructed_action(const Match& match, Side side, const Json& instructions);

}  // namespace vedette::caricat
