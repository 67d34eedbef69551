// Following a record as it grows.
#pragma once

#include "match/match.hpp"

namespace vedette {

// Plays one more entry of the match's record. Throws BadInput if its action or its dice are not right.
void replay_entry(Match& match, const Json& entry);

}  // namespace vedette
