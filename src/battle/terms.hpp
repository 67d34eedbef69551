// The house rules that both games share, as a scenario gives them (docs/battle-keys.md).
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "battle/task.hpp"
#include "core/about.hpp"
#include "core/document.hpp"
#include "core/side.hpp"

namespace vedette::battle {

inline constexpr int kNone = -1;
inline constexpr int kMaxContingents = 16;
inline constexpr int kMaxEvents = 50;
inline constexpr int kMaxEventsWithNumbers = 5;
inline constexpr int kMaxZones = 20;

enum class Edge : std::uint8_t { North, East, South, West };
enum class Grade : std::uint8_t { Marginal, Clear, Decisive };
enum class Scoring : std::uint8_t { End, Turn, Exit };
enum class Sky : std::uint8_t { Clear, Rain, Storm, Fog, Dusk, Night };
inline constexpr std::array<std::string_view, 4> kEdgeNames{"north", "east", "south", "west"};
inline constexpr std::array<std::string_view, 3> kGradeNames{"marginal", "clear", "decisive"};
inline constexpr std::array<std::string_view, 3> kScoringNames{"end", "turn", "exit"};
inline constexpr std::array<std::string_view, 6> kSkyNames{"clear", "rain", "storm", "fog", "dusk", "night"};
// How a designer's own terrain may be drawn.
inline constexpr std::array<std::string_view, 10> kLookNames{"farm",  "wall",     "hedge", "crops", "open",
                                                             "woods", "vineyard", "marsh", "town",  "entrenchment"};

struct Army {
  std::array<bool, 4> edges{};  // its own, by Edge
  int quits_at = 0;             // a percentage of its units; 0: it never quits
};

struct Contingent {
  std::string id;
  Side side = 0;
  Text name;
  std::string colour;
  Flag flag;
};

struct Command {
  std::string id;
  Side side = 0;
  int spent_at = 0;  // a percentage of wear; 0: never
  int contingent = kNone;
  std::vector<int> pieces;
  std::vector<int> units;  // those of its pieces that are units
};

// A unit, a leader or an officer.
struct Piece {
  std::string id;
  Side side = 0;
  int command = kNone;
  bool is_unit = true;
  bool is_due_at_start = true;  // by its own `arrives`
  int contingent = kNone;
  int waits_for = kNone;   // an event
  std::vector<int> zones;  // in which it may deploy
};

struct Objective {
  std::string id;
  int points = 0;
  Viewer first_holder;
  Scoring scores = Scoring::End;
  Viewer only_for;
  bool ends_battle = false;
};

struct Condition {
  int turn = 1;
  int until = 0;      // 0: for ever
  int taken = kNone;  // an objective
  Viewer by;
  int spent = kNone;  // a command
  int after = kNone;  // an earlier event
  int die = 0;        // 0: none is rolled
};

struct Event {
  std::string id;
  Condition when;
  std::vector<int> arrive;  // pieces
  std::vector<int> recall;  // commands
  std::optional<Node> numbers;
  unsigned numbers_bit = 0;  // its bit in Progress::numbers, if it has any
  std::optional<Sky> sky;
  int lasts = 0;  // 0: for ever
  Text message;
  Viewer known_to;  // none: everybody
};

// What really happened.
struct Outcome {
  Viewer winner;
  std::optional<Grade> grade;
  Text text;
  std::array<std::optional<int>, 2> losses;
  std::array<std::optional<int>, 2> men;
};

// Commands, pieces, objectives and zones are in the order in which the game gave them to the TermsReader.
struct Terms {
  std::array<std::string, 2> side_ids;
  std::array<Army, 2> armies;
  std::vector<Contingent> contingents;
  std::vector<Command> commands;
  std::vector<Piece> pieces;
  std::vector<Objective> objectives;
  std::vector<Event> events;
  std::vector<Side> zones;
  std::vector<PlannedTask> plan;  // for the computer players of both sides
  int clear_lead = 0;
  int decisive_lead = 0;
  std::optional<Outcome> outcome;
  unsigned number_sets = 1;  // how many values Progress::numbers can have
  bool gives_way = false;    // some command can be spent
  bool has_secrets = false;
  // Whether any of this changes play. If none does, a battle's Progress stays empty, and adds nothing to its hash.
  bool changes_play = false;
};

}  // namespace vedette::battle
