#include "games/caricat/ai/network/networks.hpp"

#include <cstring>

namespace vedette::caricat {

std::unique_ptr<Networks> networks_of(std::span<const std::int16_t, kParameters> weights) {
  std::vector<float> parameters(kParameters);
  std::ranges::transform(weights, parameters.begin(),
                         [](std::int16_t weight) { return static_cast<float>(weight) * kWeightStep; });
  auto networks = std::make_unique<Networks>();
  std::memcpy(networks.get(), parameters.data(), sizeof(Networks));
  return networks;
}

const Networks& trained_networks() {
  static constexpr std::array<std::int16_t, kParameters> kWeights{{
#include "games/caricat/ai/network/weights.inc"
  }};
  static const std::unique_ptr<const Networks> networks = networks_of(kWeights);
  return *networks;
}

}  // namespace vedette::caricat
