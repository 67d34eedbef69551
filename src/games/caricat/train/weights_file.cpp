#include "games/caricat/train/weights_file.hpp"

#include <fmt/format.h>
#include <fmt/os.h>

#include <filesystem>
#include <fstream>

#include "core/error.hpp"
#include "games/caricat/train/learner.hpp"

namespace vedette::caricat {

std::unique_ptr<Networks> untrained_networks() {
  auto networks = std::make_unique<Networks>();
  Rng rng(1);
  for (float& weight : parameters_of(*networks)) weight = static_cast<float>(rng.between(-2000, 2000)) / 10'000;
  // At first each signal fades with distance, and the result follows the foretold margin.
  const auto fade = [](auto& gates, int distance) { gates.fill(0.8F / static_cast<float>(std::max(distance, 1))); };
  ValueNetwork& value = networks->value;
  for (Hearing& hearing : value.hearings) {
    for (int bearing = 0; bearing < std::ssize(hearing.from_enemy); ++bearing)
      fade(hearing.from_enemy[bearing], bearing % (kEnemyRange + 1));
    for (int distance = 0; distance <= kFriendRange; ++distance) fade(hearing.from_friend[distance], 2 * distance);
  }
  for (int kind = 0; kind < kNeighbourKinds; ++kind)
    fade(networks->policy.from_neighbour[kind],
         2 * (kind <= kEnemyRange ? kind : (kind - kEnemyRange - 1) % kFriendRange + 1));
  for (float& weight : value.result) weight /= 8;
  value.margin_to_result = {{0.25F, 0.3F}};
  value.fate_bias = {{-2, -2, -1, -1}};
  return networks;
}

std::unique_ptr<Networks> read_networks(const std::string& path) {
  std::ifstream file(path);
  std::string comment;
  std::getline(file, comment);
  std::vector<std::int16_t> weights;
  std::int16_t weight = 0;
  for (char comma = 0; file >> weight >> comma;) weights.push_back(weight);
  if (weights.size() != kParameters)
    throw BadInput(fmt::format("{} has {} weights, not {}", path, weights.size(), kParameters));
  return networks_of(std::span<const std::int16_t, kParameters>(weights));
}

void write_networks(const std::string& path, const Networks& networks) {
  const auto copy = std::make_unique<Networks>(networks);
  const std::string draft = path + ".new";
  fmt::ostream file = fmt::output_file(draft);
  file.print("// Written by train_caricat.");
  std::size_t count = 0;
  for (const float weight : parameters_of(*copy))
    file.print("{}{},", count++ % kWide == 0 ? "\n" : "",
               std::lround(std::clamp(weight / kWeightStep, -32767.0F, 32767.0F)));
  file.print("\n");
  file.close();
  std::filesystem::rename(draft, path);
}

}  // namespace vedette::caricat
