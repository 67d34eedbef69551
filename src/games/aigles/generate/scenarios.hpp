// Made-up battles, with the armies near enough to fight, for tests, benchmarks and training.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace vedette::aigles {

// The text of a scenario file.
std::string generate_scenario(std::uint64_t seed);
// The same file's head, then a part for each table that may come in any order.
std::vector<std::string> generate_scenario_parts(std::uint64_t seed);
// The same battle, with giving way, events, zones and the other shared keys.
std::string generate_eventful_scenario(std::uint64_t seed);
// A brigade of the first side must get past two lakes, rivers or woods to an objective that one battalion holds.
std::string generate_obstacle_course(std::uint64_t seed);

}  // namespace vedette::aigles
