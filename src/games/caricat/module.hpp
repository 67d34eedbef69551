// All that Caricat gives the rest of the program.
#pragma once

#include "match/game_module.hpp"

namespace vedette::caricat {

GameModule module();

const lab::GameSupport& lab_support();

}  // namespace vedette::caricat
