#include "host/errands.hpp"

#include "core/json.hpp"
#include "host/advice.hpp"
#include "lab/variant.hpp"
#include "match/recorded_match.hpp"

namespace vedette::host {
namespace {

Actor actor_in(const Json& question) {
  return {question.at("side"),
          has_field(question, "seat") ? std::optional(question.at("seat").get<SeatNumber>()) : std::nullopt};
}

Json play_lab_game(const GameList& games, const Json& question, const ai::Interrupt& interrupt) {
  ScenarioDocument document = document_of(question.at("source"));
  Json record = lab::Variant(games, document).record({question.at("players"), question.at("seed")}, interrupt);
  if (record.is_null()) throw given_up();
  return record;
}

Reviewer delegated_work(const Match& match, const Json& question) {
  const Actor actor = actor_in(question);
  const Side side = actor.side;
  const AdviserPointer adviser = match.adviser(actor, random_seed());
  const Adviser& known = require_adviser(adviser);
  const battle::Delegation delegation =
      battle::changed_delegation(known.terms(), known.progress(), side, {}, question.at("delegated"));
  return [adviser, delegation, temper = read_temper(question.at("temper")), seq = match.seq(side),
          is_to_act = match.is_to_act(actor)](const ai::Interrupt& interrupt) {
    Json reply = is_to_act ? adviser->carry_out(delegation, temper, interrupt)
                           : Json{{"plan", Json::array()}, {"commands", Json::array()}};
    reply["seq"] = seq;
    return reply;
  };
}

Reviewer plans_work(const Match& match, const Json& question) {
  struct General {
    std::string side;
    AdviserPointer adviser;
    ai::Brief brief;
  };
  const Viewer viewer = has_field(question, "side") ? Viewer(question.at("side").get<Side>()) : std::nullopt;
  const Seq seq = question.at("seq");
  std::vector<General> generals;
  for (const Side side : kSides) {
    const AdviserPointer adviser = match.adviser_at(viewer, seq, side);
    const Json& temper = question.at("tempers").at(side);
    if (adviser && !temper.is_null()) generals.push_back({match.side_id(side), adviser, {read_temper(temper)}});
  }
  return [generals, seq](const ai::Interrupt& interrupt) {
    Json plans = Json::array();
    for (const auto& [side, adviser, brief] : generals) {
      plans.push_back({{"side", side}, {"tasks", adviser->plan_of_battle(brief, interrupt)}});
    }
    return Json{{"seq", seq}, {"plans", plans}};
  };
}

}  // namespace

std::function<Thought(const ai::Interrupt&)> thinking_work(const Match& match, const Json& question,
                                                           const MakeThinker& make_thinker) {
  Actor actor = actor_in(question);
  actor.stands_in = bool_field(question, "stands_in", false);
  const bool explains = bool_field(question, "reasons", false);
  // A seed of its own: one made from the dice key would let a search foresee the dice.
  const std::uint64_t seed = random_seed();
  const AdviserPointer adviser = explains || has_field(question, "tasks") ? match.adviser(actor, seed) : nullptr;
  const ai::Brief brief = read_brief(adviser, actor.side, question);
  const Thinker thinker = make_thinker(match, actor, string_field(question, "player"), seed, brief);
  return [thinker, brief, explainer = explains ? adviser : nullptr](const ai::Interrupt& interrupt) {
    Thought thought{thinker(interrupt)};
    if (thought.plan.empty()) throw std::logic_error("the computer player chose no action");
    thought.late = interrupt.due();
    if (explainer) thought.reasons = to_text(explainer->reasons(brief, thought.plan, interrupt));
    return thought;
  };
}

Reviewer advice_work(const Match& match, const Json& question) {
  if (question.at("work") == "delegated") return delegated_work(match, question);
  if (question.at("work") == "plans") return plans_work(match, question);
  if (match.game().reviewer == nullptr) throw BadInput("there is no review of this kind of game");
  return match.game().reviewer(match, question.at("side"));
}

Errand thinking_errand(const VisibleGame& game, const Json& question, const std::shared_ptr<Thought>& result) {
  Errand errand = game.errand(question);
  errand.take = [result](const std::string& answer) {
    const Json thought = Json::parse(answer);
    *result = {thought.at("plan"), thought.at("late"), thought.at("reasons")};
  };
  return errand;
}

Errand advice_errand(const VisibleGame& game, const Json& question, const std::shared_ptr<Json>& result) {
  Errand errand = game.errand(question);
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
  if (work != "think") return to_text(advice_work(*match, asked)(interrupt));
  const Thought thought = thinking_work(*match, asked, &Match::thinker)(interrupt);
  return to_text({{"plan", thought.plan}, {"late", thought.late}, {"reasons", thought.reasons}});
}

}  // namespace vedette::host
