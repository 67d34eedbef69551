// All that Aigles and its table-side umpire give the rest of the program.
#pragma once

#include "match/game_module.hpp"

namespace vedette::aigles {

inline constexpr std::string_view kWithoutInstructions =
    "these instructions are for Caricat: in Aigles, use the `preset` action";

GameModule module();

const lab::GameSupport& lab_support();

namespace umpire {

GameModule module();

// Removes `umpire` from an Aigles scenario's options, and says whether it asked for the umpire.
bool take_option(ScenarioDocument& document);

}  // namespace umpire
}  // namespace vedette::aigles
