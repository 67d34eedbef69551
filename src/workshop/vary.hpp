// From requests such as "turns=12,13" to the variants that they ask for.
#pragma once

#include "lab/variant.hpp"

namespace vedette::lab {

inline constexpr std::size_t kMostVariants = 16;

// The workshop has one, but the lab is also built without the workshop.
using WriteToml = std::string (*)(const GameList& games, const Json& document);

// One for each way to choose a value from every request, the first request changing slowest; so with no request, the
// scenario as it is. Throws BadInput for the scenario's own problems, or naming the request that is at fault.
// When interrupted it gives none.
std::vector<Variant> variants_of(const GameList& games, const ScenarioFile& file,
                                 const std::vector<std::string>& requests, WriteToml write_toml,
                                 const ai::Interrupt& interrupt = {});

}  // namespace vedette::lab
