// The operator's commands on the command line. Only main.cpp may include it, since CLI11 is slow to compile.
#pragma once

#include <CLI/CLI.hpp>

#include "cli/operator.hpp"

namespace vedette::cli {

class OperatorCommands {
 public:
  OperatorCommands(CLI::App& app, int& status) : status_(status) {
    CLI::App& list = group(app, "list", "Show what a server keeps, even while it runs");
    CLI::App& remove = group(app, "delete", "Delete things from a server, for good");
    CLI::App& prune = group(app, "prune", "Show, and with --yes delete, what is old or unused on a server");
    add_choosers(list, prune, Stored::Games, "games", "games");
    add_choosers(list, prune, Stored::Scenarios, "scenarios", "the editor's scenarios");
    add_choosers(list, prune, Stored::LabRuns, "runs", "the lab's runs");
    add_delete(remove, Stored::Games, "game", "Delete games, with their chat");
    add_delete(remove, Stored::Chat, "chat", "Delete all the chat of games, which go on");
    add_delete(remove, Stored::Scenarios, "scenario", "Delete scenarios; games of them go on");
    add_delete(remove, Stored::LabRuns, "run", "Stop and delete runs of the lab");
    const Added members = add(list, Stored::Members, "members", "Show the club's members, oldest first", list_stored);
    members.command.add_flag("--json", members.options.json, "Print JSON");
    add_delete(remove, Stored::Members, "member", "Remove members from the club, with their challenges and scenarios");
    add_delete(remove, Stored::Listings, "listing", "Take games, results or scenarios off the club page");
    add_reissue(app);
  }

 private:
  struct Added {
    CLI::App& command;
    OperatorOptions& options;
  };

  static CLI::App& group(CLI::App& app, const char* name, const char* description) {
    return *app.add_subcommand(name, description)->require_subcommand(1);
  }

  Added add(CLI::App& parent, Stored kind, const char* name, const std::string& description,
            int (*run)(const OperatorOptions&)) {
    auto options = std::make_shared<OperatorOptions>(OperatorOptions{kind});
    CLI::App& command = *parent.add_subcommand(name, description);
    command.add_option("--data", options->data, "The server's folder. Default: ~/.local/share/vedette");
    command.callback([options, run, &status = status_] {
      if (run == prune_stored && !options->chooses()) {
        throw CLI::ValidationError("prune", "say which to delete, as with --older-than or --client");
      }
      status = run(*options);
    });
    return {command, *options};
  }

  void add_choosers(CLI::App& list, CLI::App& prune, Stored kind, const char* name, const std::string& things) {
    const Added lists = add(list, kind, name, "Show " + things + ", oldest first", list_stored);
    const Added prunes = add(prune, kind, name, "Choose among " + things + ", and with --yes delete", prune_stored);
    for (const auto& [command, options] : {lists, prunes}) {
      command.add_option("--older-than", options.older_than_days, "Only those unchanged for so many days")
          ->check(CLI::Range(0, 100'000));
      command.add_option("--client", options.client, "Only those made from this address, as the list shows it");
      if (kind != Stored::Games) continue;
      command.add_flag("--never-played", options.never_played, "Only those in which nobody has moved");
      command.add_flag("--finished", options.finished, "Only those that are over");
    }
    lists.command.add_flag("--json", lists.options.json, "Print JSON");
    prunes.command.add_flag("--yes", prunes.options.yes, "Delete them");
  }

  void add_delete(CLI::App& remove, Stored kind, const char* name, const char* description) {
    const Added added = add(remove, kind, name, description, delete_stored);
    added.command.add_option("ID", added.options.ids, "As the list shows it, or a link that holds it")->required();
  }

  void add_reissue(CLI::App& app) {
    const Added added =
        add(app, Stored::Games, "reissue", "Print a new link to a lost seat, and void the old one", reissue_seat);
    added.command.add_option("GAME", added.options.game, "Its id, or a link to it")->required();
    added.command.add_option("SIDE", added.options.side, "Its id, a player's name, or umpire")->required();
    added.command.add_option("--public-url", added.options.public_url, "Where players open the server");
  }

  int& status_;
};

inline void add_operator_commands(CLI::App& app, int& status) { const OperatorCommands commands(app, status); }

}  // namespace vedette::cli
