// The work that can take seconds: thinking, advice, and one of the lab's games. In a browser it is put as a question
// to another worker, so that the host goes on answering.
#pragma once

#include "host/environment.hpp"
#include "host/visible_game.hpp"

namespace vedette::lab {
struct Pairing;
class Variant;
}  // namespace vedette::lab

namespace vedette::host {

using Plan = std::vector<std::string>;

struct Thought {
  Plan plan;            // of one action or more
  bool late = false;    // whether its time ran out, so that it is only the best so far
  std::string reasons;  // a list in JSON, if they were asked for
};

// Each of these reads a question from VisibleGame, and gives work that can run on any thread. They throw BadInput.
std::function<Thought(const ai::Interrupt&)> thinking_work(const Match& match, const Json& question,
                                                           const MakeThinker& make_thinker);
// For a review, the actions of delegated commands, or the computer's plans.
Reviewer advice_work(const Match& match, const Json& question);

Errand thinking_errand(const VisibleGame& game, const Json& question, const std::shared_ptr<Thought>& result);
Errand advice_errand(const VisibleGame& game, const Json& question, const std::shared_ptr<Json>& result);
// Its answer is the game's record.
std::string lab_game_question(const lab::Variant& variant, const lab::Pairing& pairing);

// `match` is the errand's game, if it has one.
std::string answer_errand(const GameList& games, std::string_view question, const Match* match,
                          const ai::Interrupt& interrupt);

}  // namespace vedette::host
