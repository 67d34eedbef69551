// The scale that every game's network works on.
#pragma once

#include "core/side.hpp"

namespace vedette::ai {

// Rises from 0 to 1, much as the logistic function does.
float squash(float lead);
// What a final score is worth to the first side: mostly the win, and a little the margin, so that play stays sensible
// when the result is no longer in doubt.
float worth_of(Score score);

}  // namespace vedette::ai
