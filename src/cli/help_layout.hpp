// How `--help` is laid out, since CLI11's own layout changed in 2.5, and the same facts as JSON for packaging/.
// Only main.cpp may include this, since CLI11 is slow to compile.
#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "cli/help.hpp"
#include "core/json.hpp"

namespace vedette::cli {

class HelpLayout final : public CLI::Formatter {
 public:
  std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode /*mode*/) const override {
    std::string positionals;
    std::string flags;
    std::string commands;
    for (const CLI::Option* option : options_of(*app)) {
      const bool positional = option->get_positional();
      (positional ? positionals : flags) +=
          item(make_option_name(option, positional) + make_option_opts(option), option->get_description());
    }
    for (const CLI::App* command : app->get_subcommands({})) {
      commands += item(command->get_name(), command->get_description());
    }
    return fmt::format("{}\nUsage: {}\n{}{}{}\n{}\n", app->get_description(), usage_of(*app, name),
                       section("Positionals", positionals), section("Options", flags), section("Subcommands", commands),
                       app->get_footer());
  }

  // A command and all below it. packaging/commands.mjs gives the type.
  Json describe(const CLI::App& app, const std::string& name) const {
    Json command{{"name", name},
                 {"summary", app.get_description()},
                 {"usage", usage_of(app, name)},
                 {"footer", app.get_footer()},
                 {"positionals", Json::array()},
                 {"flags", Json::array()},
                 {"subcommands", Json::array()}};
    for (const CLI::Option* option : options_of(app)) {
      // After a colon come the checks on a value.
      const std::string type = option->get_type_name();
      command[option->get_positional() ? "positionals" : "flags"].push_back(
          {{"names", names_of(*option)},
           {"text", option->get_description()},
           {"value",
            option->get_expected_max() == 0 || option->get_type_size() == 0 ? "" : type.substr(0, type.find(':'))},
           {"preset", option->get_default_str()},
           {"variable", option->get_envname()}});
    }
    for (const CLI::App* inner : app.get_subcommands({})) {
      command["subcommands"].push_back(describe(*inner, name + ' ' + inner->get_name()));
    }
    return command;
  }

 private:
  // One with no group is hidden.
  static std::vector<const CLI::Option*> options_of(const CLI::App& app) {
    return app.get_options([](const CLI::Option* option) { return !option->get_group().empty(); });
  }

  static std::vector<std::string> names_of(const CLI::Option& option) {
    if (option.get_positional()) return {option.get_name(true)};
    std::vector<std::string> names;
    for (const std::string& name : option.get_snames()) names.push_back("-" + name);
    for (const std::string& name : option.get_lnames()) names.push_back("--" + name);
    return names;
  }

  std::string usage_of(const CLI::App& app, const std::string& name) const {
    std::string usage = name + " [OPTIONS]";
    for (const CLI::Option* option : options_of(app)) {
      if (option->get_positional()) usage += " " + make_option_usage(option);
    }
    return app.get_subcommands({}).empty() ? usage : usage + " SUBCOMMAND";
  }

  static std::string item(const std::string& head, const std::string& text) {
    constexpr std::size_t kWidth = 26;
    if (head.size() <= kWidth) return fmt::format("  {:{}}  {}\n", head, kWidth, text);
    return fmt::format("  {}\n  {:{}}  {}\n", head, "", kWidth, text);
  }

  static std::string section(std::string_view title, const std::string& items) {
    return items.empty() ? "" : fmt::format("\n{}:\n{}", title, items);
  }
};

// The hidden flag from which the man page, the completions and the Debian package's description are made.
inline void add_description_flag(CLI::App& app) {
  const auto print = [&app] {
    const Json all{{"title", program_title()},
                   {"about", package_description()},
                   {"program", HelpLayout().describe(app, app.get_name())}};
    throw CLI::CallForVersion(to_text(all), 0);
  };
  app.add_flag_callback("--help-json", print)->group("");
}

}  // namespace vedette::cli
