// The command line. CLI11 is slow to compile, so only this file sees it.
#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/commands.hpp"
#include "cli/help.hpp"
#include "cli/help_layout.hpp"
#include "cli/launcher.hpp"
#include "cli/operator_flags.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "games/list.hpp"
#include "quick/choices.hpp"
#include "server/serve.hpp"

namespace vedette::cli {
namespace {

constexpr int kBadInput = 1;
constexpr int kBadUsage = 2;

// Each command's options live as long as its callback.
template <class Options, class Run>
Options& on_command(CLI::App& command, int& status, const Run& run) {
  auto options = std::make_shared<Options>();
  command.callback([options, run, &status] { status = run(*options); });
  return *options;
}

void add_encoding(CLI::App& command, TextEncoding& encoding, const std::string& files) {
  const auto fault_of = [](const std::string& name) -> std::string {
    try {
      require_known_encoding(name);
      return "";
    } catch (const BadInput& unknown) {
      return unknown.what();
    }
  };
  command
      .add_option(encoding.option, encoding.name, "Of " + files + ", such as windows-1252 or utf-16. Default: utf-8")
      ->type_name("NAME")
      ->check(fault_of);
}

// For a command that takes only its files and their encoding.
template <class Files>
void add_files(CLI::App& command, int& status, int (*run)(const Files&, const TextEncoding&), const char* name,
               const char* description) {
  using Options = std::pair<Files, TextEncoding>;
  auto& [files, encoding] =
      on_command<Options>(command, status, [run](const Options& given) { return run(given.first, given.second); });
  command.add_option(name, files, description)->required();
  add_encoding(command, encoding, name);
}

void add_backup(CLI::App& app, int& status) {
  struct Options {
    std::string data;
    std::string destination;
  };
  CLI::App& command = *app.add_subcommand("backup", "Copy a server's games and scenarios, even while it runs");
  Options& options =
      on_command<Options>(command, status, [](const Options& given) { return backup(given.data, given.destination); });
  command.add_option("DESTINATION", options.destination, "The file or folder to write")->required();
  command.add_option("--data", options.data, "The server's folder. Default: ~/.local/share/vedette");
}

void add_bench(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("bench", "Measure the engine's speed, and print a signature of its play");
  command.add_flag("--json", on_command<bool>(command, status, bench), "Print JSON");
}

void add_check(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("check", "Report every problem in scenario or rules files");
  add_files(command, status, check, "SCENARIO", "A file or built-in name");
}

void add_engine(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("engine", "Speak the line protocol on standard input and output");
  add_encoding(command, on_command<TextEncoding>(command, status, engine), "scenario files");
}

void add_export(CLI::App& app, int& status) {
  CLI::App& parts =
      *app.add_subcommand("export", "Print part of a scenario for another program")->require_subcommand(1);
  CLI::App& units = *parts.add_subcommand("units", "The order of battle, as CSV");
  add_files(units, status, export_units, "SCENARIO", "A file or built-in name");
}

// An option that takes one of some words, which its help and its completion list.
void add_choice(CLI::App& command, const char* name, std::string& value, const char* description, Words words) {
  const std::vector<std::string> choices(words.begin(), words.end());
  command.add_option(name, value, description)
      ->type_name(CLI::detail::join(choices, "|"))
      ->check(CLI::IsMember(choices, CLI::ignore_case).description(""));
}

void add_generate(CLI::App& app, int& status) {
  CLI::App& games = *app.add_subcommand("generate", "Print the scenario of a quick battle")->require_subcommand(1);
  for (const GameModule& game : built_in_games().all()) {
    if (game.quick_battles == nullptr) continue;
    const std::string name(game.name);
    CLI::App& command = *games.add_subcommand(name, "A quick battle of this game");
    auto& options = on_command<GenerateOptions>(command, status,
                                                [name](const GenerateOptions& given) { return generate(name, given); });
    command.add_option("--seed", options.seed, "It decides all that is not given. Default: a random one")
        ->check(CLI::Range(0, quick::kMostSeed));
    add_choice(command, "--size", options.size, "Of the armies and the field", quick::kSizes);
    add_choice(command, "--kind", options.kind, "In all but a meeting, the first nation attacks", quick::kKinds);
    command.add_option("--nations", options.nations, "The first, or both, by the ids of their army lists")
        ->type_name("A,B")
        ->delimiter(',')
        ->allow_extra_args(false);
  }
}

void add_import(CLI::App& app, int& status) {
  CLI::App& parts =
      *app.add_subcommand("import", "Print a scenario with another program's file merged in")->require_subcommand(1);
  const auto add = [&](const char* name, const char* description, const char* kind, auto merge) {
    CLI::App& part = *parts.add_subcommand(name, description);
    auto& options = on_command<ImportArguments>(part, status, merge);
    part.add_option("SCENARIO", options.scenario, "A file or built-in name")->required();
    part.add_option("FILE", options.file, kind)->required();
    add_encoding(part, options.encoding, "FILE");
    add_encoding(part, options.scenario_encoding, "SCENARIO");
  };
  add("units", "An order of battle from a spreadsheet", "A CSV file", import_units);
  add("map", "A hex map from Tiled", "A .tmj or .tmx file", import_map);
}

void add_replay(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("replay", "Verify a game record and print its result");
  add_files(command, status, replay, "RECORD", "A record's file");
}

void add_serve(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("serve", "Serve the web client and its API");
  auto& options = on_command<server::ServeOptions>(
      command, status, [](const server::ServeOptions& given) { return server::serve(built_in_games(), given); });
  command.add_option("--host", options.host, "0.0.0.0 lets other machines in")->capture_default_str();
  command.add_option("--port", options.port, "0 takes any free one")
      ->check(CLI::Range(0, 65535))
      ->capture_default_str();
  command.add_option("--data", options.data, "The folder for saved games. Default: ~/.local/share/vedette");
  command.add_option("--allow-host", options.allowed_hosts, "A public name of this server, or of its reverse proxy")
      ->delimiter(',');
  command
      .add_option("--trusted-proxy", options.trusted_proxies, "The address or network of a proxy on another machine")
      ->delimiter(',');
  command.add_option("--webhook", options.webhook, "A URL to tell when it is an absent player's turn")
      ->envname("VEDETTE_WEBHOOK");
  command.add_option("--public-url", options.public_url, "Where players open this server, for the links it gives");
  command.add_option("--ntfy", options.ntfy, "An ntfy service on which each player can be told of his turn");
  command.add_flag("--club", options.club, "Turn the club page on");
  command.add_option("--club-code", options.club_code, "The same, with a code that people must know to join")
      ->envname("VEDETTE_CLUB_CODE");
}

// What `simulate` is given, before it is checked.
struct SimulateArguments : SimulateOptions {
  std::vector<std::string> players{"lieutenant", "lieutenant"};
  std::vector<double> shares;
};

SimulateOptions checked(SimulateArguments given, const CLI::App& command) {
  if (command.count("--json") > 0) given.json = command["--json"]->as<std::string>();
  if (command.count("--csv") > 0) given.csv = command["--csv"]->as<std::string>();
  // In `simulate --json pastrengo`, the word is no file to write.
  for (std::optional<std::string>* file : {&given.json, &given.csv}) {
    if (given.scenario.empty() && *file) given.scenario = std::exchange(**file, "");
  }
  if (given.scenario.empty()) throw CLI::RequiredError("SCENARIO");
  if (given.json == "" && given.csv == "") throw CLI::ValidationError("--json and --csv", "give one of them a FILE");
  if (given.players.size() != 2) throw CLI::ValidationError("--players", "name two, as A,B");
  given.batch.players = {given.players[0], given.players[1]};
  if (const std::vector<double>& shares = given.shares; !shares.empty()) {
    const bool in_order = shares.size() == 2 && 0 < shares[0] && shares[0] < shares[1] && shares[1] < 1;
    if (!in_order)
      throw CLI::ValidationError("--sprt", "give two shares between 0 and 1, the lesser first, as 0.5,0.55");
    given.sprt = lab::Sprt{shares[0], shares[1]};
  }
  return given;
}

void add_simulate(CLI::App& app, int& status) {
  const CLI::Range game_number(1, 1'000'000'000);
  CLI::App& command = *app.add_subcommand("simulate", "Play many games between computer players, and report on them");
  auto& options = on_command<SimulateArguments>(
      command, status, [&command](const SimulateArguments& given) { return simulate(checked(given, command)); });
  command.add_option("SCENARIO", options.scenario, "A file or built-in name");
  add_encoding(command, options.encoding, "SCENARIO");
  command.add_option("--games", options.batch.games, "How many")->check(game_number)->capture_default_str();
  command.add_option("--players", options.players, "A,B; A takes the first side")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->capture_default_str();
  command.add_flag("--paired", options.batch.paired, "Every second game swaps the sides and reuses the seed");
  command.add_option("--seed", options.batch.seed, "The same seed gives the same games")->capture_default_str();
  command.add_option("--threads", options.batch.threads, "Default: one for each core")->check(CLI::Range(1, 4096));
  CLI::Option* vary = command.add_option("--vary", options.vary, "Compare variants on the same seeds, as turns=12,13")
                          ->type_name("KEY=A,B")
                          ->allow_extra_args(false);
  CLI::Option* sprt =
      command.add_option("--sprt", options.shares, "Stop once A's share of wins is shown to be P0 or P1")
          ->type_name("P0,P1")
          ->delimiter(',')
          ->allow_extra_args(false)
          ->excludes(vary);
  CLI::Option* report =
      command.add_option("--report", options.report, "Write one page with the charts")->type_name("FILE");
  CLI::Option* json =
      command.add_option("--json", "Print JSON, or write it to a file")->type_name("[FILE]")->expected(0, 1);
  CLI::Option* csv =
      command.add_option("--csv", "Print CSV, or write it to a file")->type_name("[FILE]")->expected(0, 1);
  command.add_flag("--progress", options.progress, "Print a line on standard error for each game");
  command.add_option("--record", options.record, "Play only the game of this number, and print its record")
      ->check(game_number)
      ->excludes(sprt, report, json, csv);
}

void add_examples(CLI::App& command, const std::string& path) {
  command.footer(examples_of(path));
  for (CLI::App* part : command.get_subcommands({})) add_examples(*part, path + " " + part->get_name());
}

int run(int count, char** arguments) {
  CLI::App app(program_description(), "vedette");
  app.formatter(std::make_shared<HelpLayout>());
  app.set_version_flag("--version", version_text(VEDETTE_VERSION));
  add_description_flag(app);
  app.require_subcommand(1);
  int status = 0;
  add_serve(app, status);
  add_engine(app, status);
  add_check(app, status);
  add_generate(app, status);
  add_simulate(app, status);
  add_import(app, status);
  add_export(app, status);
  add_replay(app, status);
  add_backup(app, status);
  add_operator_commands(app, status);
  add_bench(app, status);
  add_examples(app, "vedette");
  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    // Under mpirun the first rank speaks for all, and another's failure would cut it short.
    if (launched().rank > 0) return 0;
    return app.exit(error) == 0 ? 0 : kBadUsage;
  }
  return status;
}

}  // namespace
}  // namespace vedette::cli

int main(int count, char** arguments) {
  try {
    return vedette::cli::run(count, arguments);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return vedette::cli::kBadInput;
  }
}
