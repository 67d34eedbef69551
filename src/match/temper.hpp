// A computer player's temper (ai::Brief): where a game's comes from, and how it is written down.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/json_fwd.hpp"
#include "core/side.hpp"
#include "match/dice_key.hpp"

namespace vedette {

// The same all through a game, and as secret as its key. It tells nothing of the key, nor of the other side's.
std::uint64_t temper_of(const DiceKey& key, Side side);
// As files and stores hold it, since a browser cannot read so large a number.
std::string temper_text(std::uint64_t temper);
// Throws BadInput.
std::uint64_t read_temper(const Json& text);

// False of the computer players that only make the moves that are offered.
bool makes_plans(std::string_view player);

}  // namespace vedette
