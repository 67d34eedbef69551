// One game in progress, whichever its rules: text actions in, JSON views out. Not for two threads at once.
// Whatever throws BadInput has changed nothing.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/player.hpp"
#include "core/about.hpp"
#include "core/crypto.hpp"
#include "core/dice.hpp"
#include "core/json_fwd.hpp"
#include "core/side.hpp"
#include "core/text_encoding.hpp"
#include "match/adviser.hpp"
#include "match/dice_key.hpp"
#include "match/teams.hpp"

namespace vedette {

class GameList;
struct GameModule;

// Counts the changes that one viewer has been able to see. It only rises.
using Seq = std::int64_t;

// Actions that every game has, beside "undo" and "resign".
inline constexpr std::string_view kAskTakeBack = "ask-take-back";
inline constexpr std::string_view kAcceptTakeBack = "accept-take-back";
inline constexpr std::string_view kDeclineTakeBack = "decline-take-back";
// The entry, of neither side, that a game gets when it is restored from a backup.
inline constexpr std::string_view kRestore = "restore";
// Entries that are no player's action: commands go to another seat, or the umpire ends the battle.
inline constexpr std::string_view kAssign = "assign";
inline constexpr std::string_view kVerdict = "verdict";

// An umpire, as a Viewer. Only a Match takes it: the rules are asked about each side in turn.
inline constexpr Viewer kBothSides = Side{2};

struct ScenarioFile {
  std::string name;       // for messages
  std::string text;       // UTF-8
  std::string path;       // empty unless it was read from a file, which may then name others beside it
  TextEncoding encoding;  // of those
};

// A computer player's task. It holds a copy of what its side may know, so it can run on any thread.
// It returns one or more actions, to be played in order for as long as Match::act says that the plan holds.
using Thinker = std::function<std::vector<std::string>(const ai::Interrupt&)>;

// How far the dice that people rolled take an action that they do not complete exactly.
struct DiceSoFar {
  std::vector<int> used;
  std::optional<Roll> next;  // none if `used` completes it
};

struct Restore {
  std::uint64_t epoch = 0;
  Seq seq = 0;  // where the game stood, for the viewer
};

class Match {
 public:
  virtual ~Match() = default;

  virtual std::string_view rules() const = 0;
  virtual const GameModule& game() const = 0;
  virtual const About& about() const = 0;
  // The scenario as a client draws it.
  virtual Json describe() const = 0;
  // The same, less what is still secret from the viewer.
  virtual Json describe_for(Viewer viewer) const = 0;
  // The computer players that can take a seat.
  virtual std::vector<std::string_view> players() const = 0;

  // Shares the sides out among seats, as Teams reads them. It is for a match that is new or newly branched.
  virtual void form_teams(const Json& seats) = 0;
  // Null with one seat a side.
  virtual const Teams* teams() const = 0;

  virtual ToAct to_act() const = 0;
  virtual bool is_to_act(const Actor& actor) const = 0;
  // A number that rises with each period or go. Only undo and a take-back lower it.
  virtual int go() const = 0;
  // The side whose request for a take-back awaits an answer, if any.
  virtual Viewer asking_take_back() const = 0;
  // The part of every view that is quick to make: turn, to_act, score and result.
  virtual Json status() const = 0;
  virtual Json view(Viewer viewer) const = 0;
  // His side's, with only what he may do on offer.
  virtual Json view_for(const Actor& actor) const = 0;
  virtual Seq seq(Viewer viewer) const = 0;
  // Whether an action chosen at `seq` still meets the position that its player saw.
  virtual bool is_current(const Actor& actor, Seq seq) const = 0;
  // Those that stand with a seq above `since`; the opening events have seq 0, so -1 gives all. An undo leaves
  // {"type": "undo", "undone": the seq whose events are withdrawn}.
  Json events(Viewer viewer, Seq since) const;
  // The same, a list for each action, since those of a whole game can be many megabytes.
  virtual void each_event_list(Viewer viewer, Seq since, const std::function<void(Json&)>& take) const = 0;
  // A question that changes nothing, by request["cmd"]: "odds", "why", or another that the game knows.
  virtual Json answer(const Actor& actor, const Json& request) const = 0;
  virtual Thinker thinker(const Actor& actor, std::string_view player, std::uint64_t seed,
                          const ai::Brief& brief = {}) const = 0;
  // Null in a game that has none.
  virtual AdviserPointer adviser(const Actor& actor, std::uint64_t seed) const = 0;

  // Plays the game's action or a common one, and adds one entry to the record. With `dice` the players rolled for it.
  // Returns whether a plan made before it still holds: no roll, no revelation, and he is still to act.
  virtual bool act(const Actor& actor, std::string_view action, const std::optional<std::vector<int>>& dice) = 0;
  // Each of these adds an entry too. The seat may be the next number, which makes a new one.
  virtual void assign(const Actor& to, const std::vector<std::string>& commands) = 0;
  // With no winner it is a draw.
  virtual void give_verdict(Viewer winner) = 0;

  // For an action that `act` refused with these dice: none if the rules refuse it whatever the dice.
  virtual std::optional<DiceSoFar> dice_so_far(Side side, std::string_view action,
                                               const std::vector<int>& dice) const = 0;
  // Adds an entry after which the dice are those of `epoch`, or of the next one if that has passed. No seq moves.
  virtual void restore(std::uint64_t epoch) = 0;
  virtual std::vector<Restore> restores(Viewer viewer) const = 0;

  // A record is its header and its entries, which are only ever added to. Both hold secrets until the game is over.
  virtual Json header() const = 0;
  virtual std::size_t entry_count() const = 0;
  virtual Json entry(std::size_t index) const = 0;
  // Whether that entry is a game's action, a resignation or a verdict, and has been neither undone nor taken back.
  virtual bool stands(std::size_t index) const = 0;
  // Its action, less any seal that had to wait for team-mates and so never reached the rules.
  virtual std::string_view played(std::size_t index) const = 0;
  virtual std::string state_hash() const = 0;
  virtual const DiceKey& dice_key() const = 0;

  // For replay: {seq, turn, side, score} for the opening and for each action that stands and that the viewer saw.
  virtual Json timeline(Viewer viewer) const = 0;
  // The view at one of those steps, with no actions.
  virtual Json view_at(Viewer viewer, Seq seq) const = 0;
  // That of `side` at one of those steps. It knows that side's secrets.
  virtual AdviserPointer adviser_at(Viewer viewer, Seq seq, Side side) const = 0;
  // A new match with the same past up to that step, no teams, and fresh dice from there on.
  virtual std::unique_ptr<Match> branch(Viewer viewer, Seq seq, const DiceKey& key) const = 0;
  // A new match of the same scenario and options, from the beginning.
  virtual std::unique_ptr<Match> restarted(const DiceKey& key) const = 0;
  // This match under another key. It must be new or newly branched: an opening that the key rolled is rolled again.
  virtual std::unique_ptr<Match> rekeyed(const DiceKey& key) const = 0;

  bool over() const { return to_act() == ToAct{}; }
  const std::string& side_id(Side side) const { return about().sides[side].id; }
  // Throws BadInput for an id that is neither side's.
  Side side_named(std::string_view id) const;
};

// `options` override the file's. Throws BadInput with every problem that the scenario has.
std::unique_ptr<Match> start_match(const GameList& games, const ScenarioFile& scenario, const Json& options,
                                   const DiceKey& key);

// The header's fields, `entries`, and the `result` and `hash` that they lead to.
Json record_of(const Match& match);
// Replays a record, verifying each action and die, and its seed, `result` and `hash` where it has them. Null if it
// was interrupted.
std::unique_ptr<Match> replay_record(const GameList& games, const Json& record, const ai::Interrupt& interrupt = {});

}  // namespace vedette
