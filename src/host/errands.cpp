#include "host/errands.hpp"

#include "core/json.hpp"
#include "lab/variant.hpp"
#include "match/recorded_match.hpp"

namespace vedette::host {
namespace {

Json play_lab_game(const GameList& games, const Json& question, const ai::Interrupt& interrupt) {
  ScenarioDocument document = document_of(question.at("source"));
  Json record = lab::Variant(games, document).record({question.at("players"), question.at("seed")}, interrupt);
  if (record.is_null()) throw given_up();
  return record;
}

}  // namespace

Thought think(const Thinker& thinker, const ai::Interrupt& interrupt) {
  Plan plan = thinker(interrupt);
  if (plan.empty()) throw std::logic_error("the computer player chose no action");
  return {std::move(plan), interrupt.due()};
}

Errand thinking_errand(const VisibleGame& game, std::string_view player, const std::shared_ptr<Thought>& result) {
  Errand errand = game.errand({{"work", "think"}, {"player", player}});
  errand.take = [result](const std::string& answer) {
    const Json thought = Json::parse(answer);
    *result = {thought.at("plan"), thought.at("late")};
  };
  return errand;
}

Errand review_errand(const VisibleGame& game, const std::shared_ptr<Json>& result) {
  Errand errand = game.errand({{"work", "review"}});
  errand.take = [result](const std::string& answer) { *result = Json::parse(answer); };
  return errand;
}

std::string lab_game_question(const lab::Variant& variant, const lab::Pairing& pairing) {
  return to_text(
      {{"work", "lab-game"}, {"source", variant.source()}, {"players", pairing.players}, {"seed", pairing.seed}});
}

std::string answer_errand(const GameList& games, std::string_view question, const Match* match,
                          const ai::Interrupt& interrupt) {
  const Json asked = Json::parse(question);
  const std::string work = asked.at("work");
  if (work == "lab-game") return to_text(play_lab_game(games, asked, interrupt));
  const Side side = asked.at("side");
  if (work == "review") return to_text(match->game().reviewer(*match, side)(interrupt));
  const Thought thought = think(match->thinker(side, string_field(asked, "player"), random_seed()), interrupt);
  return to_text({{"plan", thought.plan}, {"late", thought.late}});
}

}  // namespace vedette::host
