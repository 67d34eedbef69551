// The umpire's views, events and answers. schema/umpire.yaml has their shapes.
#include "games/aigles/io/events_json.hpp"

#include <fmt/format.h>

#include <set>

#include "core/json.hpp"
#include "core/text.hpp"
#include "games/aigles/io/rulings.hpp"
#include "games/aigles/umpire/game.hpp"

namespace vedette::aigles::umpire {
namespace {

// The fields of a unit whose changes the log shows.
constexpr auto kLogged =
    std::to_array<const char*>({"name", "arm", "status", "drill", "light", "traits", "full_men", "men", "figures",
                                "formation", "cohesion", "fatigue", "nerve", "presence", "order"});

Json formations_json(Arm arm, bool light) {
  Json list = Json::array();
  for (const Formation formation : every<Formation>()) {
    if (can_form(arm, light, formation)) list.push_back(word_for(formation));
  }
  return list;
}

Json unit_json(const Scenario& scenario, const Unit& unit) {
  const Troops& troops = unit.troops;
  Json json{{"id", unit.id},
            {"name", unit.name},
            {"side", scenario.about.sides[unit.side].id},
            {"arm", word_for(troops.arm)},
            {"status", word_for(troops.status)},
            {"drill", troops.class_b ? "b" : "a"},
            {"light", unit.light},
            {"traits", traits_json(scenario.tables, troops)},
            {"full_men", troops.full_men},
            {"men", troops.men},
            {"figures", figures_of(scenario.tables, troops.men)},
            {"formation", word_for(troops.formation)},
            {"cohesion", word_for(troops.cohesion)},
            {"fatigue", troops.fatigue},
            {"nerve", word_for(unit.morale)},
            {"presence", word_for(unit.presence)},
            {"order", word_for(unit.order)},
            {"changing", nullptr},
            {"dispatch", nullptr}};
  if (unit.changing()) json["changing"] = {{"to", word_for(unit.forming)}, {"left", in_periods(unit.change_left)}};
  if (unit.dispatch) json["dispatch"] = word_for(unit.dispatch->order);
  return json;
}

Json roster_line(const Scenario& scenario, const Rosters& rosters, const Unit& unit) {
  const Tables& tables = scenario.tables;
  const Troops& troops = unit.troops;
  const Json arc = arc_json(tables, troops);
  Json json = unit_json(scenario, unit);
  json.update(
      {{"brigade", unit.brigade == kNobody ? Json() : Json(scenario.brigades[unit.brigade].name)},
       {"full_figures", figures_of(tables, troops.full_men)},
       {"arrives", unit.arrives},
       {"caught", troops.caught},
       {"fired", unit.this_period.fired},
       {"fought", unit.this_period.fought},
       {"charging", unit.this_period.charging == kNobody ? Json() : Json(rosters.units[unit.this_period.charging].id)},
       {"can_fire", !arc.is_null() && (unit.present() || unit.shot_down > 0)},
       {"bands", arc.is_null() ? Json::array() : arc["bands"]},
       {"move", troops.formation == Formation::Unlimbered ? 0 : in_paces(reach(tables, troops, MarkerKind::Advance))},
       {"charge", is_artillery(troops.arm) ? 0 : in_paces(reach(tables, troops, MarkerKind::Charge))},
       {"formations", formations_json(troops.arm, unit.light)},
       {"untried", is_untried(rosters, unit)},
       {"may_be_caught", unit.may_be_caught()},
       {"in_cover", unit.this_period.in_cover},
       {"charges", Json::object()},
       {"melee", Json::array()}});
  for (const Opponent& opponent : unit.opponents) {
    json["melee"].push_back({{"enemy", rosters.units[opponent.enemy].id},
                             {"rounds", opponent.rounds},
                             {"attacking", opponent.attacking},
                             {"flank", opponent.flank},
                             {"higher", opponent.higher},
                             {"cover", word_for(opponent.cover)}});
  }
  const auto index = static_cast<Index>(&unit - rosters.units.data());
  for (const Unit& enemy : rosters.units) {
    if (enemy.side == unit.side) continue;
    const Impetus impetus = impetus_of(rosters, index, static_cast<Index>(&enemy - rosters.units.data()));
    if (impetus != Impetus::None) json["charges"][enemy.id] = word_for(impetus);
  }
  return json;
}

// Before phase 6 only a charge's tests are taken (A12.3); the others wait.
Json due_json(const Rosters& rosters) {
  constexpr MoraleCauses kAtOnce = kChargersCauses | bit(MoraleCause::Charged);
  const bool last_phase = rosters.stage == Stage::Morale;
  Json due = Json::array();
  for (const Unit& unit : rosters.units) {
    if (unit.tests_due == 0) continue;
    due.push_back({{"test", "morale"},
                   {"unit", unit.id},
                   {"causes", causes_json(unit.tests_due)},
                   {"now", last_phase || (unit.tests_due & kAtOnce) != 0}});
  }
  std::set<int> listed;
  for (const Unit& unit : rosters.units) {
    if (unit.this_period.may_have_seen_rout) due.push_back({{"test", "sight"}, {"unit", unit.id}, {"now", last_phase}});
    if (!unit.dispatch || unit.dispatch->tried || !listed.insert(unit.dispatch->number).second) continue;
    due.push_back({{"test", "transmit"}, {"unit", unit.id}, {"now", last_phase}});
  }
  return due;
}

Json id_in(const Event& event, Index index) {
  const auto found = std::ranges::find(event.touched, index, &Event::Touched::index);
  return found != event.touched.end() ? Json(found->after.id) : Json();
}

Json calculation_json(const Tables& tables, const Event& event, const Calculation& calculation) {
  constexpr auto kSources = words("rolled", "given", "overruled");
  const Strike& strike = calculation.strike;
  const auto result = [&](int value) {
    if (event.verb == Verb::Morale) return Json(word_for(static_cast<MoraleResult>(value)));
    return event.verb == Verb::Transmit ? Json(value != 0 ? "yes" : "no") : Json(value);
  };
  Json json{{"unit", id_in(event, calculation.unit)},
            {"target", id_in(event, calculation.target)},
            {"die", calculation.die},
            {"first_die", calculation.first_die},
            {"source", kSources[ordinal(calculation.source)]},
            {"modifiers", modifiers_json(tables, strike.modifiers)},
            {"total", strike.factor + sum_of(strike.modifiers) + calculation.extra + calculation.die},
            {"result", result(calculation.result)},
            {"table_result", result(calculation.table_result)}};
  if (calculation.extra != 0) json["modifiers"].push_back({{"cause", "umpire"}, {"value", calculation.extra}});
  if (event.verb == Verb::Morale) json["causes"] = causes_json(calculation.causes);
  if (event.verb == Verb::Melee) json["round"] = calculation.round;
  if (calculation.target == kNobody) return json;
  json.update({{"figures", strike.figures},
               {"table_figures", calculation.table_figures},
               {"factor", strike.factor},
               {"divisor", strike.divisor},
               {"percent", strike.percent}});
  return json;
}

bool is_overruled(const Event& event) {
  const auto departs = [](const Calculation& one) {
    return one.source == DieSource::Overruled || one.extra != 0 || one.result != one.table_result ||
           one.strike.figures != one.table_figures;
  };
  const Report& report = event.report;
  return event.verb == Verb::Set || event.verb == Verb::Waive || report.outcome != report.table_outcome ||
         std::ranges::any_of(report.calculations, departs) || std::ranges::any_of(report.remarks, &Remark::breach);
}

// The entry's event for each face of the die, as if every die in it showed that face. One that rolls none has one.
Json preview(const Scenario& scenario, const State& state, const std::string& text) {
  const Entry entry = Game::legal_action(scenario, state, 0, text);
  Json faces = Json::array();
  for (int face = 1; face <= 6; ++face) {
    State imagined = state;
    GivenDice dice(std::vector<int>(entry.clauses.size(), face));
    std::vector<Event> events;
    Game::apply(scenario, imagined, 0, entry, dice, &events);
    faces.push_back(Game::event_json(scenario, events[0], {}));
    if (events[0].report.calculations.empty()) break;
  }
  return {{"faces", faces}};
}

}  // namespace

Json Game::describe(const Scenario& scenario) {
  const Tables& tables = scenario.tables;
  Json json{{"turns", scenario.turns},
            {"options", {{"rider_ratio", word_for(scenario.options.rider_ratio)}}},
            {"tables", json_of(scenario.tables_node)},
            {"men_per_figure", tables.units.men_per_figure},
            {"figure_width", tables.units.infantry_width},
            {"rout_seen_within", tables.morale.rout_seen_within},
            {"traits", Json::object()},
            {"officers", Json::array()}};
  for (const Trait& trait : tables.traits) json["traits"][trait.id] = trait.name;
  for (const Arm arm : every<Arm>()) json["formations"][std::string(word_for(arm))] = formations_json(arm, true);
  for (const OfficerSpec& officer : scenario.officers) {
    json["officers"].push_back({{"name", officer.name},
                                {"side", scenario.about.sides[officer.side].id},
                                {"charisma", officer.charisma},
                                {"command", officer.command}});
  }
  return json;
}

Json Game::view(const Scenario& scenario, const State& state, Viewer /*viewer*/) {
  const Rosters& rosters = state.rosters;
  Json json{{"phase", rosters.result == Result::Unfinished ? word_for(rosters.stage) : "over"},
            {"units", Json::array()},
            {"due", due_json(rosters)},
            {"last_entry", state.played_entries.empty() ? Json() : Json(state.played_entries.back()->number)}};
  for (const Unit& unit : rosters.units) {
    if (!unit.dropped) json["units"].push_back(roster_line(scenario, rosters, unit));
  }
  for (const Side side : kSides) {
    const Strength strength = strength_of(rosters, side);
    const bool broken = strength.men_gone >= breaking_point(scenario.tables, strength.men);
    json["armies"].push_back({{"side", scenario.about.sides[side].id},
                              {"name", rosters.armies[side]},
                              {"men", strength.men},
                              {"men_gone", strength.men_gone},
                              {"broken", broken}});
  }
  return json;
}

Json Game::event_json(const Scenario& scenario, const Event& event, Viewer /*viewer*/) {
  const Report& report = event.report;
  Json json{{"type", name_of(event.verb)},
            {"rule", report.rule},
            {"number", event.number},
            {"withdraws", event.withdraws > 0 ? Json(event.withdraws) : Json()},
            {"entry", event.text},
            {"turn", event.turn},
            {"phase", word_for(event.stage)},
            {"unit", id_in(event, event.unit)},
            {"target", id_in(event, event.other)},
            {"overruled", is_overruled(event)},
            {"units", Json::object()},
            {"changes", Json::array()},
            {"workings", Json::array()},
            {"remarks", Json::array()}};
  for (const Event::Touched& touched : event.touched) {
    const Json before = unit_json(scenario, touched.before);
    const Json after = unit_json(scenario, touched.after);
    Json was = Json::object();
    for (const char* field : kLogged) {
      if (before[field] != after[field]) was[field] = before[field];
    }
    if (!was.empty()) json["changes"].push_back({{"unit", touched.after.id}, {"was", was}});
    if (!was.empty() || event.verb != Verb::Next) json["units"][touched.after.id] = after;
  }
  for (const Calculation& calculation : report.calculations)
    json["workings"].push_back(calculation_json(scenario.tables, event, calculation));
  for (const Remark& remark : report.remarks) {
    json["remarks"].push_back({{"code", remark.code},
                               {"rule", remark.rule},
                               {"unit", id_in(event, remark.unit)},
                               {"paces", remark.paces},
                               {"breach", remark.breach}});
  }
  if (event.verb == Verb::Form) json["periods"] = in_periods(report.time);
  if (event.verb == Verb::Melee) {
    json.update(
        {{"outcome", kOutcomes[ordinal(report.outcome)]}, {"table_outcome", kOutcomes[ordinal(report.table_outcome)]}});
    json["questions"] = Json::array();
    for (const Question& question : report.questions) {
      json["questions"].push_back({{"code", question.code},
                                   {"blow", question.blow + 1},
                                   {"riders", question.riders},
                                   {"shares_target", question.shares_target}});
    }
  }
  if (event.army) json.update({{"side", scenario.about.sides[event.army->first].id}, {"name", event.army->second}});
  return json;
}

Json Game::answer(const Scenario& scenario, const State& state, Side /*side*/, const Json& request) {
  const std::string command = string_field(request, "cmd");
  if (command == "preview") return preview(scenario, state, string_field(request, "action"));
  if (command != "rule")
    throw BadInput(fmt::format("the umpire answers preview, rule and why, but not {}", quote(command)));
  Json question = request;
  if (!has_field(question, "rider_ratio")) question["rider_ratio"] = word_for(scenario.options.rider_ratio);
  return ruling(question, scenario.tables);
}

}  // namespace vedette::aigles::umpire
