// Where scenarios come from.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "match/match.hpp"

namespace vedette {

std::vector<std::string_view> built_in_names();
// Never reads a file. Throws BadInput for an unknown name.
ScenarioFile built_in_scenario(std::string_view name);
// For the command line and the line protocol: a built-in name, or else a file's path.
ScenarioFile find_scenario(const std::string& name_or_path, const TextEncoding& encoding = {});

}  // namespace vedette
