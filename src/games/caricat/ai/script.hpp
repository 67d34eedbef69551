// Scripted play: the lieutenant's, and the one that search starts from and plays out with.
#pragma once

#include "games/caricat/ai/manoeuvre.hpp"

namespace vedette::caricat {

// Plays an action, and adds it to `taken`, if that is given.
inline void take(Play& play, const Action& action, Actions* taken) {
  if (taken != nullptr) taken->push_back(action);
  apply(play, action);
}

class Script {
 public:
  explicit Script(const Style& style = {}) : style_(style) {}

  // Plays the moves of the pieces that have not moved.
  void manoeuvre(Play& play, Actions* taken, Hex goal = kNoHex) const;
  // Plays only the moves that are owed.
  void make_owed_moves(Play& play, Actions* taken) const;
  // The next decision that is not a move. No move may be owed.
  Action decide(Play& play);
  // A good move by the foremost unit that owes one, if any does.
  std::optional<Action> owed_move(Play& play) const;

 private:
  Action choose_order(Play& play) const;
  Action choose_activation(const Position& at);
  Action choose_attack(Play& play);
  Action choose_withdrawal(const Position& at);
  Action choose_following(const Position& at) const;

  Style style_;
  Actions offered_;
};

}  // namespace vedette::caricat
