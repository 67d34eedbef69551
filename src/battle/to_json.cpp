#include "battle/to_json.hpp"

#include <algorithm>
#include <set>

#include "battle/rules.hpp"
#include "battle/task_json.hpp"
#include "core/json.hpp"

namespace vedette::battle {
namespace {

template <class Enum, std::size_t kCount>
Json word_json(const std::array<std::string_view, kCount>& names, std::optional<Enum> value) {
  return value ? Json(names[static_cast<std::size_t>(*value)]) : Json();
}

Json side_json(const Terms& terms, Viewer side) { return side ? Json(terms.side_ids[*side]) : Json(); }

template <class Item>
Json ids_json(const std::vector<Item>& all, const std::vector<int>& numbers) {
  Json ids = Json::array();
  for (const int number : numbers) ids.push_back(all[number].id);
  return ids;
}

Json describe_army(const Terms& terms, Side side) {
  Json edges = Json::array();
  for (std::size_t edge = 0; edge < kEdgeNames.size(); ++edge) {
    if (terms.armies[side].edges[edge]) edges.push_back(kEdgeNames[edge]);
  }
  return {{"side", terms.side_ids[side]}, {"edges", edges}, {"quits_at", terms.armies[side].quits_at}};
}

Json describe_contingent(const Terms& terms, const Contingent& contingent) {
  Json json = contingent.flag;
  json.update({{"id", contingent.id},
               {"side", terms.side_ids[contingent.side]},
               {"name", contingent.name},
               {"colour", contingent.colour}});
  return json;
}

Json describe_members(const Terms& terms) {
  Json members = Json::object();
  const auto add = [&](const auto& member) {
    if (member.contingent != kNone) members[member.id] = terms.contingents[member.contingent].id;
  };
  std::ranges::for_each(terms.commands, add);
  std::ranges::for_each(terms.pieces, add);
  return members;
}

Json describe_condition(const Terms& terms, const Condition& when) {
  Json json{{"turn", when.turn}};
  if (when.until > 0) json["until"] = when.until;
  if (when.taken != kNone) json["taken"] = terms.objectives[when.taken].id;
  if (when.by) json["by"] = terms.side_ids[*when.by];
  if (when.spent != kNone) json["spent"] = terms.commands[when.spent].id;
  if (when.after != kNone) json["after"] = terms.events[when.after].id;
  if (when.die > 0) json["die"] = when.die;
  return json;
}

Json describe_event(const Terms& terms, const Event& event) {
  return {{"id", event.id},
          {"when", describe_condition(terms, event.when)},
          {"arrive", ids_json(terms.pieces, event.arrive)},
          {"recall", ids_json(terms.commands, event.recall)},
          {"numbers", event.numbers ? json_of(*event.numbers) : Json()},
          {"sky", word_json(kSkyNames, event.sky)},
          {"lasts", event.lasts},
          {"message", event.message},
          {"known_to", side_json(terms, event.known_to)}};
}

Json describe_zones(const Terms& terms) {
  Json zones = Json::array();
  for (const Side side : terms.zones) zones.push_back({{"side", terms.side_ids[side]}, {"pieces", Json::array()}});
  for (const Piece& piece : terms.pieces) {
    for (const int zone : piece.zones) zones[zone]["pieces"].push_back(piece.id);
  }
  return zones;
}

Json describe_plan(const Terms& terms) {
  Json plan = Json::array();
  for (const PlannedTask& planned : terms.plan) {
    plan.emplace_back(task_json(terms, planned.task))
        .update({{"side", terms.side_ids[terms.commands[planned.task.command].side]},
                 {"from", planned.from},
                 {"until", planned.until}});
  }
  return plan;
}

Json describe_outcome(const Terms& terms, const Outcome& outcome) {
  const auto by_side = [&](const std::array<std::optional<int>, 2>& men) {
    Json json = Json::object();
    for (const Side side : kSides) {
      if (const std::optional<int> number = men[side]) json[terms.side_ids[side]] = *number;
    }
    return json;
  };
  return {{"winner", outcome.winner ? terms.side_ids[*outcome.winner] : "draw"},
          {"grade", word_json(kGradeNames, outcome.grade)},
          {"text", outcome.text},
          {"losses", by_side(outcome.losses)},
          {"men", by_side(outcome.men)}};
}

using IdSet = std::set<std::string, std::less<>>;

IdSet unknown_troops(const Terms& terms, const Progress& progress, Viewer viewer) {
  IdSet ids;
  for (int piece = 0; piece < std::ssize(terms.pieces); ++piece) {
    if (!knows_piece(terms, progress, viewer, piece)) ids.insert(terms.pieces[piece].id);
  }
  for (int command = 0; command < std::ssize(terms.commands); ++command) {
    if (!knows_command(terms, progress, viewer, command)) ids.insert(terms.commands[command].id);
  }
  return ids;
}

int known_pieces(const Terms& terms, const Progress& progress, Viewer viewer) {
  int count = 0;
  for (int piece = 0; piece < std::ssize(terms.pieces); ++piece) {
    if (knows_piece(terms, progress, viewer, piece)) ++count;
  }
  return count;
}

// The list's items are ids, or have them.
void drop_ids(const IdSet& ids, Json& list) {
  std::erase_if(list.get_ref<Json::array_t&>(), [&](const Json& item) {
    const Json& id = item.contains("id") ? item.at("id") : item;
    return id.is_string() && ids.contains(id.get_ref<const std::string&>());
  });
}

// Those of which the viewer knows no member, though they have some.
IdSet unknown_contingents(const Json& members, const IdSet& unknown) {
  IdSet ids;
  for (const std::string& id : unknown) {
    if (members.contains(id)) ids.insert(members.at(id).get<std::string>());
  }
  for (const auto& [id, contingent] : members.items()) {
    if (!unknown.contains(id)) ids.erase(contingent.get<std::string>());
  }
  return ids;
}

Json view_command(const Terms& terms, const Progress& progress, const Situation& situation, int number) {
  constexpr std::array<std::string_view, 3> kStandings{"fighting", "spent", "recalled"};
  const Command& command = terms.commands[number];
  const Standing standing = progress.standings.empty() ? Standing::Fighting : progress.standings[number];
  return object_of({{"id", command.id},
                    {"wear", std::min(situation.wear(number).percent(), 100)},
                    {"standing", kStandings[static_cast<std::size_t>(standing)]}});
}

Json view_army(const Terms& terms, const Progress& progress, const Situation& situation, Side side) {
  const Share losses = situation.losses(side);
  return {{"side", terms.side_ids[side]},
          {"spent", spent_units(terms, progress, side).percent()},
          {"quit", progress.quit[side]},
          {"lost", losses.part},
          {"of", losses.whole},
          {"saved", situation.saved(side)},
          {"earned", progress.earned[side]}};
}

struct ReportWriter {
  const Terms& terms;
  Viewer viewer;
  const RuleNumbers& rules;

  Json of_event(const char* type, int number) const {
    const Event& event = terms.events[number];
    if (!knows_event(event, viewer)) return nullptr;
    return {{"type", type}, {"rule", rules.events}, {"event", event.id}};
  }
  Json of_command(const char* type, std::string_view rule, int number) const {
    const Command& command = terms.commands[number];
    return {{"type", type}, {"rule", rule}, {"command", command.id}, {"side", terms.side_ids[command.side]}};
  }
  Json of_objective(const char* type, int number, Side side) const {
    return {{"type", type},
            {"rule", rules.objectives},
            {"objective", terms.objectives[number].id},
            {"side", terms.side_ids[side]}};
  }

  Json operator()(const report::EventRoll& roll) const {
    Json json = of_event("event-roll", roll.event);
    const int needed = terms.events[roll.event].when.die;
    if (!json.is_null()) json.update({{"dice", {roll.die}}, {"needed", needed}, {"success", roll.die >= needed}});
    return json;
  }
  Json operator()(const report::Happened& happened) const { return of_event("event", happened.event); }
  Json operator()(const report::Passed& passed) const { return of_event("event-passed", passed.event); }
  Json operator()(const report::Spent& spent) const { return of_command("spent", rules.giving_way, spent.command); }
  Json operator()(const report::Recalled& recalled) const {
    const bool is_told = !recalled.is_secret || viewer == terms.commands[recalled.command].side;
    return is_told ? of_command("recalled", rules.events, recalled.command) : Json();
  }
  Json operator()(const report::Scored& scored) const {
    Json json = of_objective("scored", scored.objective, scored.side);
    json["points"] = scored.points;
    return json;
  }
  Json operator()(const report::Quit& quit) const {
    return {{"type", "quit"}, {"rule", rules.giving_way}, {"side", terms.side_ids[quit.side]}};
  }
  Json operator()(const report::Decided& end) const { return of_objective("decided", end.objective, end.side); }
};

}  // namespace

Json describe_terms(const Terms& terms) {
  Json json{{"armies", {describe_army(terms, 0), describe_army(terms, 1)}},
            {"pieces", terms.pieces.size()},
            {"contingent_of", describe_members(terms)},
            {"zones", describe_zones(terms)},
            {"plan", describe_plan(terms)},
            {"victory", {{"clear", terms.clear_lead}, {"decisive", terms.decisive_lead}}},
            {"outcome", terms.outcome ? describe_outcome(terms, *terms.outcome) : Json()}};
  for (const char* list : {"contingents", "commands", "objectives", "events"}) json[list] = Json::array();
  for (const Contingent& each : terms.contingents) json["contingents"].push_back(describe_contingent(terms, each));
  for (const Command& command : terms.commands) {
    json["commands"].push_back({{"id", command.id},
                                {"side", terms.side_ids[command.side]},
                                {"units", ids_json(terms.pieces, command.units)},
                                {"spent_at", command.spent_at}});
  }
  for (const Objective& objective : terms.objectives) {
    json["objectives"].push_back({{"id", objective.id},
                                  {"scores", kScoringNames[static_cast<std::size_t>(objective.scores)]},
                                  {"side", side_json(terms, objective.only_for)},
                                  {"ends_battle", objective.ends_battle}});
  }
  for (const Event& event : terms.events) json["events"].push_back(describe_event(terms, event));
  return json;
}

void hide_secrets(const Terms& terms, const Progress& progress, Viewer viewer, Json& description) {
  Json& shared = description.at("terms");
  std::erase_if(shared.at("plan").get_ref<Json::array_t&>(),
                [own = side_json(terms, viewer)](const Json& task) { return task.at("side") != own; });
  if (!terms.has_secrets) return;
  IdSet unknown = unknown_troops(terms, progress, viewer);
  shared["pieces"] = known_pieces(terms, progress, viewer);
  drop_ids(unknown_contingents(shared.at("contingent_of"), unknown), shared.at("contingents"));
  for (const std::string& id : unknown) shared.at("contingent_of").erase(id);
  drop_ids(unknown, shared.at("commands"));
  for (Json& command : shared.at("commands")) drop_ids(unknown, command.at("units"));
  for (Json& member : description) {
    if (member.is_array()) drop_ids(unknown, member);
  }
  for (const Event& event : terms.events) {
    if (!knows_event(event, viewer)) drop_ids({event.id}, shared.at("events"));
  }
}

void drop_unknown(const Terms& terms, const Progress& progress, Viewer viewer, Json& list) {
  if (terms.has_secrets) drop_ids(unknown_troops(terms, progress, viewer), list);
}

Json view_progress(const Terms& terms, const Progress& progress, const Situation& situation, Viewer viewer,
                   std::optional<Grade> grade) {
  Json json =
      object_of({{"commands", Json::array()},
                 {"armies", {view_army(terms, progress, situation, 0), view_army(terms, progress, situation, 1)}},
                 {"pieces", known_pieces(terms, progress, viewer)},
                 {"happened", Json::object()},
                 {"in_force", Json::array()},
                 {"sky", kSkyNames[static_cast<std::size_t>(progress.sky)]},
                 {"ended_by", progress.ended_by == kNone ? Json() : Json(terms.objectives[progress.ended_by].id)},
                 {"grade", word_json(kGradeNames, grade)}});
  for (int command = 0; command < std::ssize(terms.commands); ++command) {
    if (!knows_command(terms, progress, viewer, command)) continue;
    json["commands"].push_back(view_command(terms, progress, situation, command));
  }
  for (int number = 0; number < std::ssize(terms.events); ++number) {
    const Event& event = terms.events[number];
    if (!has_happened(progress, number) || !knows_event(event, viewer)) continue;
    json["happened"][event.id] = progress.happened_in[number];
    if (is_in_force(terms, progress, number, situation.turn())) json["in_force"].push_back(event.id);
  }
  return json;
}

Json report_json(const Terms& terms, const Report& report, Viewer viewer, const RuleNumbers& rules) {
  return std::visit(ReportWriter{terms, viewer, rules}, report);
}

}  // namespace vedette::battle
