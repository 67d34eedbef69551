#include "native/battle.hpp"

#include "core/json.hpp"
#include "games/list.hpp"
#include "match/built_in_scenarios.hpp"

namespace vedette::python {

std::string Outcome::events(Viewer viewer) const {
  Json list = Json::array();
  outcome->append_events(viewer, list);
  return to_text(list);
}

void Moment::require_go(Side side) const {
  if (!state_->to_act().at(side)) throw out_of_turn(state_->about(), state_->to_act(), side, state_->turn_rule());
}

Moment::Next Moment::play(Side side, std::string_view action, const Faces& given) const {
  require_go(side);
  KeyedDice keyed = dice_;
  GivenDice theirs(given.value_or(std::vector<int>()));
  NotedDice noted(given ? static_cast<Dice&>(theirs) : keyed);
  auto [after, outcome] = state_->play(side, action, noted);
  theirs.require_all_used();
  return {{std::move(after), keyed}, {std::move(outcome), std::move(noted.faces)}};
}

Moment Moment::reseeded(std::uint64_t seed) const { return {state_, KeyedDice(key_from_seed(seed))}; }

// The dice come from another stream than the game's own, even if the caller gives the game's seed.
Moment Moment::sample(Side side, std::uint64_t seed) const {
  return {state_->sample(side, seed), KeyedDice(key_from_seed(stream_seed(seed, 1)))};
}

std::vector<std::string> Moment::actions(Side side) const {
  return state_->to_act().at(side) ? state_->actions(side) : std::vector<std::string>();
}

std::vector<std::string> Moment::plan(Side side, std::string_view player, std::uint64_t seed,
                                      std::string_view brief) const {
  require_go(side);
  const Json request = parse_object(brief);
  const AdviserPointer adviser = has_field(request, "tasks") ? state_->adviser(side, seed) : nullptr;
  return state_->thinker(side, player, seed, read_brief(adviser, side, request))({});
}

std::string Moment::describe(Viewer viewer) const { return to_text(state_->describe_for(viewer)); }

std::string Moment::view(Viewer viewer) const { return to_text(state_->view(viewer)); }

std::string Moment::answer(Side side, std::string_view request) const {
  const Json question = parse_object(request);
  if (string_field(question, "cmd") != "why") return to_text(state_->answer(side, question));
  const std::string action = string_field(question, "action");
  return to_text(verdict_of([&] {
    require_go(side);
    state_->check(side, action);
  }));
}

Battle::Battle(const std::string& scenario, std::string_view options, const std::string& encoding) {
  require_known_encoding(encoding);
  ScenarioDocument document(find_scenario(built_in_games(), scenario, {encoding, "Scenario(..., encoding=NAME)"}),
                            parse_object(options));
  origin_ = built_in_games().origin_of(document);
}

std::string Battle::describe() const {
  return to_text(RecordedMatch(origin_, key_from_seed(0), std::nullopt).describe());
}

Moment::Next Battle::start(std::uint64_t seed) const {
  KeyedDice dice(key_from_seed(seed));
  auto [first, outcome] = rules().start(dice);
  return {{std::move(first), dice}, {std::move(outcome), {}}};
}

std::string Battle::record(std::uint64_t seed, const std::vector<Entry>& entries) const {
  RecordedMatch match(origin_, key_from_seed(seed), std::nullopt);
  for (const auto& [side, action, dice] : entries) match.act(side, action, dice);
  return to_text(record_of(match));
}

std::string reply_for(const BadInput& problem) { return to_text(problem.to_json()); }

}  // namespace vedette::python
