// A Caricat position as the network sees it. Nothing here depends on a particular map.
#pragma once

#include "ai/network.hpp"
#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {

// Replaces `features`.
void describe_position(const Position& at, ai::Features& features);

}  // namespace vedette::caricat
