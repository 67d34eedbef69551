// What a search may still spend.
#pragma once

#include "ai/player.hpp"

namespace vedette::ai {

// Counted in work rather than time, so that a seed gives the same choice on any machine.
struct Budget {
  std::int64_t left = 0;
  Interrupt interrupt;

  bool spent() const { return left <= 0 || interrupt.due(); }
};

}  // namespace vedette::ai
