#include "cli/help.hpp"

#include <fmt/format.h>

#include <array>

#include "core/scenario_format.hpp"
#include "games/list.hpp"
#include "match/recorded_match.hpp"
#include "server/schema.hpp"

namespace vedette::cli {
namespace {

struct Example {
  std::string_view purpose;
  std::string_view line;
  bool headline = false;  // also in the program's own help
};

constexpr auto kExamples = std::to_array<Example>({
    {"Play in a browser, at the address that this prints", "vedette serve", true},
    {"Let the club's network in, and keep its games apart", "vedette serve --host 0.0.0.0 --port 8080 --data club"},
    {"Answer the requests in a file, one JSON object a line", "vedette engine < requests.jsonl"},
    {"Find every mistake in a scenario", "vedette check mine.toml", true},
    {"Make a new battle", "vedette generate caricat --seed 4711 --size small > evening.toml"},
    {"Have the French force a river against the Russians",
     "vedette generate aigles --kind river --nations france,russia > river.toml"},
    {"See whether a battle is balanced", "vedette simulate pastrengo --games 1000", true},
    {"See what one more turn would change, with charts",
     "vedette simulate pastrengo --vary turns=12,13 --report turns.html"},
    {"Write out one of those games, to open in the replay", "vedette simulate pastrengo --record 7 > seventh.json"},
    {"Compare two computer players, each taking both sides",
     "vedette simulate rivalta --games 20 --players lieutenant,random --paired --json"},
    {"Take an order of battle to a spreadsheet", "vedette export units pastrengo > units.csv"},
    {"Make a scenario with a spreadsheet's units", "vedette import units pastrengo units.csv > mine.toml"},
    {"Give a scenario a map drawn in Tiled", "vedette import map mine.toml field.tmx > redrawn.toml"},
    {"Verify the actions and dice of an exported game", "vedette replay game.json"},
    {"Copy the games of a server that uses the usual folder", "vedette backup saved.db"},
    {"Copy those of another", "vedette backup --data club club.db"},
    {"See a server's games", "vedette list games --data club"},
    {"See what one visitor has made", "vedette list scenarios --client 192.0.2.7"},
    {"Give the lab's runs to another program", "vedette list runs --json"},
    {"See who has joined the club", "vedette list members --data club"},
    {"Remove one of them", "vedette delete member 3b8e61f0a47d4c95b2f7c0d9e18a5246"},
    {"Take a game, a result or a scenario off the club page",
     "vedette delete listing 5f0c7e1a9b3d4c62a8e07d15f3b9c246"},
    {"Delete a game for all its players", "vedette delete game 5f0c7e1a9b3d4c62a8e07d15f3b9c246"},
    {"Delete only its chat", "vedette delete chat 5f0c7e1a9b3d4c62a8e07d15f3b9c246"},
    {"Delete a scenario", "vedette delete scenario 9d41b7c2e6f04a138c5d20e7a1f6b384"},
    {"Stop and delete a run of the lab", "vedette delete run 27e9a4d0c81b4f75b6d3e5a09c7f1d68"},
    {"See which games were left unplayed a month ago", "vedette prune games --never-played --older-than 30"},
    {"Delete all the scenarios of one visitor", "vedette prune scenarios --client 192.0.2.7 --yes"},
    {"Delete the lab's runs of more than a year ago", "vedette prune runs --older-than 365 --yes"},
    {"Give Anna a new link to her seat", "vedette reissue 5f0c7e1a9b3d4c62a8e07d15f3b9c246 Anna"},
    {"Measure this machine", "vedette bench"},
});

}  // namespace

std::string program_description() { return "Vedette plays the wargames Caricat and Aigles."; }

std::string program_title() { return "play and study the wargames Caricat and Aigles"; }

std::string package_description() {
  return "Caricat, on hexes, and Aigles, with miniatures on a table, with the rules\n"
         "enforced and a computer to play against. Run \"vedette serve\" and open the\n"
         "address that it prints.";
}

std::string examples_of(std::string_view command) {
  const bool whole_program = command.find(' ') == std::string_view::npos;
  std::string text;
  for (const Example& example : kExamples) {
    if (whole_program ? example.headline : example.line.starts_with(command)) {
      text += fmt::format("\n  # {}\n  {}", example.purpose, example.line);
    }
  }
  if (whole_program) text += "\n\nEach command has its own --help.";
  return text.empty() ? text : "Examples:" + text;
}

std::string version_text(std::string_view version) {
  std::string text = fmt::format("vedette {}\nscenario format {}\nrecord format {}\ndatabase schema {}", version,
                                 kScenarioFormat, kRecordFormat, server::migrations().size());
  for (const GameModule& game : built_in_games().all())
    text += fmt::format("\n{} rules {}", game.name, game.rules_version);
  return text;
}

}  // namespace vedette::cli
