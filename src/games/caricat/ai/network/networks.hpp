// The pair of networks that the colonel and the marshal play with.
#pragma once

#include "games/caricat/ai/network/policy_network.hpp"

namespace vedette::caricat {

struct Networks {
  ValueNetwork value;
  PolicyNetwork policy;
};

inline constexpr std::size_t kParameters = sizeof(Networks) / sizeof(float);
// Weights are stored as whole numbers of these.
inline constexpr float kWeightStep = 1.0F / 1024;

std::unique_ptr<Networks> networks_of(std::span<const std::int16_t, kParameters> weights);
const Networks& trained_networks();

}  // namespace vedette::caricat
