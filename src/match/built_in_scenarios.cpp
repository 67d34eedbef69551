#include "match/built_in_scenarios.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/document.hpp"
#include "core/embedded.hpp"
#include "core/text.hpp"

namespace vedette {
namespace {

constexpr std::string_view kEnding = ".toml";

// Empty for a file that is not a scenario, such as a rules file in its subfolder.
std::string_view scenario_name(const EmbeddedFile& file) {
  if (!file.name.ends_with(kEnding) || file.name.find('/') != std::string_view::npos) return {};
  return file.name.substr(0, file.name.size() - kEnding.size());
}

std::string choices(std::string_view name) {
  const std::vector<std::string_view> names = built_in_names();
  return fmt::format("{}{}", list_of_choices(names), did_you_mean(name, names));
}

}  // namespace

std::vector<std::string_view> built_in_names() {
  std::vector<std::string_view> names;
  for (const EmbeddedFile& file : scenario_files()) {
    if (!scenario_name(file).empty()) names.push_back(scenario_name(file));
  }
  return names;
}

ScenarioFile built_in_scenario(std::string_view name) {
  const auto files = scenario_files();
  const auto file = std::ranges::find(files, name, scenario_name);
  if (name.empty() || file == files.end()) {
    throw BadInput(fmt::format("no built-in scenario is called {}: choose {}", quote(name), choices(name)));
  }
  return {std::string(name), std::string(file->bytes)};
}

ScenarioFile find_scenario(const std::string& name_or_path, const TextEncoding& encoding) {
  if (std::ranges::count(built_in_names(), name_or_path) > 0) return built_in_scenario(name_or_path);
  std::error_code ignored;
  if (!std::filesystem::exists(name_or_path, ignored)) {
    throw BadInput(
        fmt::format("{}: no such file, and not a built-in scenario: {}", name_or_path, choices(name_or_path)));
  }
  return {name_or_path, read_text_file(name_or_path, kMaxDocumentBytes, encoding), name_or_path, encoding};
}

}  // namespace vedette
