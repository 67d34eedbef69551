#include "cli/protocol.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "match/game_list.hpp"
#include "match/keyed_dice.hpp"

namespace vedette::cli {

Json Protocol::answer(std::string_view line) {
  if (line.size() > kMaxLineBytes) throw BadInput("the line is over the limit of 4 MB");
  const Json request = parse_object(line);
  const std::string command = string_field(request, "cmd");
  if (command == "new") return start(request);
  if (command == "view") return {{"view", match().view(viewer_of(request))}};
  if (command == "act") return act(request);
  if (command == "suggest") return suggest(request);
  if (command == "plan") return plan_of_battle(request);
  if (command == "rule") return rule(request);
  if (command == "events") return {{"events", match().events(viewer_of(request), -1)}};
  if (command == "scenario") return {{"scenario", match().describe()}};
  // Whoever runs the engine holds both seats, so an unfinished record hides nothing from him.
  if (command == "record") return {{"record", record_of(match())}};
  if (!match_ || !has_field(request, "side")) {
    static constexpr std::array<std::string_view, 6> kQuestions{"odds", "why", "moves", "preview", "group", "repeat"};
    if (!find_word(kQuestions, command)) {
      throw BadInput(
          fmt::format("unknown cmd {}: use new, view, act, suggest, plan, rule, events, scenario or record, or ask {}",
                      quote(command), list_of_choices(kQuestions)));
    }
  }
  return match().answer(side_of(request), request);
}

Match& Protocol::match() const {
  if (!match_) throw BadInput(R"(there is no game yet: send {"cmd":"new","scenario":"pastrengo"})");
  return *match_;
}

Side Protocol::side_of(const Json& request) const { return match().side_named(string_field(request, "side")); }

Viewer Protocol::viewer_of(const Json& request) const {
  return has_field(request, "side") ? Viewer(side_of(request)) : Viewer();
}

Json Protocol::start(const Json& request) {
  match_ = start_match(games_, find_(string_field(request, "scenario")), object_field(request, "options"),
                       key_from_seed(seed_field(request, "seed", random_seed())));
  return {{"sides", Json::array({match_->side_id(0), match_->side_id(1)})}};
}

Json Protocol::act(const Json& request) const {
  const Side side = side_of(request);
  const Seq before = match().seq(side);
  match().act(side, string_field(request, "action"), dice_field(request, "dice"));
  return {{"events", match().events(side, before)}};
}

// By the game in play if it can, or else by the first that gives rulings.
Json Protocol::rule(const Json& request) const {
  if (match_ && match_->game().ruling != nullptr) return match_->game().ruling(match_.get(), request);
  for (const GameModule& game : games_.all()) {
    if (game.ruling != nullptr) return game.ruling(nullptr, request);
  }
  throw BadInput("no game here gives rulings");
}

Json Protocol::suggest(const Json& request) const {
  const std::string player = string_field(request, "player", "lieutenant");
  const Side side = side_of(request);
  const std::uint64_t seed = seed_field(request, "seed", 1);
  const bool explains = bool_field(request, "reasons", false);
  const AdviserPointer adviser = explains || has_field(request, "tasks") ? match().adviser(side, seed) : nullptr;
  const ai::Brief brief = read_brief(adviser, side, request);
  const std::vector<std::string> plan = match().thinker(side, player, seed, brief)({});
  Json reply{{"action", plan.at(0)}, {"plan", plan}};
  if (explains && adviser) reply["reasons"] = adviser->reasons(brief, plan, {});
  return reply;
}

Json Protocol::plan_of_battle(const Json& request) const {
  const Side side = side_of(request);
  const AdviserPointer adviser = match().adviser(side, seed_field(request, "seed", 1));
  return {{"tasks", require_adviser(adviser).plan_of_battle(read_brief(adviser, side, request), {})}};
}

}  // namespace vedette::cli
