// From requests such as "turns=12,13" to the variants that they ask for.
#pragma once

#include "lab/variant.hpp"

namespace vedette::workshop {

inline constexpr std::size_t kMostVariants = 16;

// One for each way to choose a value from every request, the first request changing slowest; so with no request, the
// scenario as it is. Throws BadInput for the scenario's own problems, or naming the request that is at fault.
// When interrupted it gives none.
std::vector<lab::Variant> variants_of(const GameList& games, const ScenarioFile& file,
                                      const std::vector<std::string>& requests, const ai::Interrupt& interrupt = {});

}  // namespace vedette::workshop
