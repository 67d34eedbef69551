// A game's rules and one of its states, with the types hidden, so that the match's own logic is written once.
#pragma once

#include "core/game.hpp"
#include "match/match.hpp"

namespace vedette {

// What one action led to.
class ActionResult {
 public:
  virtual ~ActionResult() = default;
  // Appends the events that the viewer may know of.
  virtual void append_events(Viewer viewer, Json& list) const = 0;
  // As much of `action` as the rules played.
  virtual std::string_view played() const { return action; }

  Disclosure disclosure = Disclosure::Open;
  std::string action;  // as the game itself writes it
};

struct Simulated {
  Result result = Result::Unfinished;
  Score score{};
  std::int64_t decisions = 0;
};

// Immutable: an action gives another.
class Engine {
 public:
  using Pointer = std::shared_ptr<const Engine>;
  struct Step {
    Pointer after;
    std::shared_ptr<const ActionResult> outcome;
  };

  virtual ~Engine() = default;

  virtual std::string_view rules() const = 0;
  virtual std::string_view turn_rule() const = 0;
  virtual const About& about() const = 0;
  virtual Json describe() const = 0;
  virtual std::vector<std::string_view> players() const = 0;
  // A whole game between computer players, first side first, with fast dice and no record. Unfinished if interrupted.
  virtual Simulated simulate(const std::array<std::string, 2>& players, std::uint64_t seed,
                             const ai::Interrupt& interrupt = {}) const = 0;

  // Sets the scenario up; only then is there a state for the rest to speak of.
  virtual Step start(Dice& dice) const = 0;
  virtual Step play(Side side, std::string_view action, Dice& dice) const = 0;
  virtual void check(Side side, std::string_view action) const = 0;

  virtual ToAct to_act() const = 0;
  virtual int turn() const = 0;
  virtual Score score() const = 0;
  virtual Result result() const = 0;
  virtual std::vector<std::string> actions(Side side, const Part& part = {}) const = 0;
  // The same as data, so that a client need not read their text. Null if the game gives none.
  virtual Json offers(Side side, const Part& part) const = 0;
  virtual Json view(Viewer viewer) const = 0;
  // The description, less what is still secret from the viewer.
  virtual Json describe_for(Viewer viewer) const = 0;
  virtual Json answer(Side side, const Json& request) const = 0;
  // A state that looks the same to `side`, and depends on nothing hidden from it.
  virtual Pointer sample(Side side, std::uint64_t seed) const = 0;
  virtual Thinker thinker(Side side, std::string_view player, std::uint64_t seed, const ai::Brief& brief,
                          const Part& part = {}) const = 0;
  // Null in a game that has none.
  virtual AdviserPointer adviser(Side side, std::uint64_t seed, const Part& part = {}) const = 0;
  virtual void encode(Encoding& encoding) const = 0;

  // As in team_rules.hpp. A game with no shares has no teams, is asked only for `go`, and counts that in turns.
  virtual std::vector<Share> shares() const = 0;
  virtual int go() const = 0;
  virtual TeamDecision decision(Side side) const = 0;
  // Throws Refused for an action that the side may not take.
  virtual Claim claim(Side side, std::string_view action) const = 0;
  // By piece: its id, or nothing if the viewer does not know of it.
  virtual std::vector<std::string> known_pieces(Viewer viewer) const = 0;
};

}  // namespace vedette
