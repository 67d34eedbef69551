// What Aigles and its umpire give the workshop.
#pragma once

#include "workshop/document.hpp"
#include "workshop/game_support.hpp"

namespace vedette::aigles::editor {

using workshop::member;
using workshop::string_member;

const workshop::GameSupport& support();
const workshop::GameSupport& umpire_support();

const workshop::Layout& sheet_layout();

}  // namespace vedette::aigles::editor
