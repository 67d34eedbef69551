// The scenario and the state, as a client gets them.
#include "core/json.hpp"
#include "games/aigles/game.hpp"
#include "games/aigles/io/events_json.hpp"
#include "games/aigles/io/notation.hpp"
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {
namespace {

Json points_json(const std::vector<Vec>& points) {
  Json list = Json::array();
  for (const Vec point : points) list.push_back(point_json(point));
  return list;
}

Json table_json(const Scenario& scenario) {
  const Terrain& terrain = scenario.terrain;
  Json table{{"width", in_paces(terrain.size().x)}, {"depth", in_paces(terrain.size().y)}};
  for (const char* list : {"areas", "lines", "labels", "bridges"}) table[list] = Json::array();
  for (const Area& area : terrain.areas()) {
    table["areas"].push_back(
        {{"kind", word_for(area.kind)}, {"points", points_json(area.points)}, {"height", area.height}});
  }
  for (const TerrainLine& line : terrain.lines()) {
    table["lines"].push_back(
        {{"kind", word_for(line.kind)}, {"points", points_json(line.points)}, {"width", in_paces(line.width)}});
  }
  for (const Label& label : scenario.labels) {
    table["labels"].push_back(
        {{"text", label.text}, {"at", point_json(label.at)}, {"kind", label.kind}, {"angle", label.angle}});
  }
  for (const Bridge& bridge : terrain.bridges()) table["bridges"].push_back(point_json(bridge.at));
  return table;
}

Json piece_json(const Scenario& scenario, const Piece& piece, Json rest) {
  rest.update({{"id", piece.id},
               {"side", scenario.about.sides[piece.side].id},
               {"name", piece.name},
               {"short", piece.short_name}});
  return rest;
}

template <class Test>
Json units_where(const Scenario& scenario, Test test) {
  Json ids = Json::array();
  for (std::size_t unit = 0; unit < scenario.units.size(); ++unit) {
    if (test(static_cast<Index>(unit))) ids.push_back(scenario.units[unit].id);
  }
  return ids;
}

// Its first order is left out: that is a secret too.
Json spec_json(const Scenario& scenario, const UnitSpec& unit) {
  const Troops& troops = unit.troops;
  return piece_json(scenario, unit,
                    {{"brigade", unit.brigade == kNobody ? Json() : Json(scenario.brigades[unit.brigade].id)},
                     {"arm", word_for(troops.arm)},
                     {"status", word_for(troops.status)},
                     {"light", unit.light},
                     {"drill", troops.class_b ? "b" : "a"},
                     {"men", troops.full_men},
                     {"figures", figures_of(scenario.tables, troops.full_men)},
                     {"traits", traits_json(scenario.tables, troops)},
                     {"points", unit.points},
                     {"arrives", unit.arrives},
                     {"pose", pose_json(footprint(scenario.tables, troops, unit.at, unit.facing))},
                     {"formation", word_for(troops.formation)}});
}

// The kinds of marker that it may take, with their formations and targets, and why not the others.
void add_choices(const Scenario& scenario, const State& state, Index index, Json& own) {
  own.update(
      {{"kinds", Json::array()}, {"refused", Json::object()}, {"targets", Json::array()}, {"forms", Json::object()}});
  if (!is_free(state, index)) return;
  std::vector<Action> offered;
  list_markers(scenario, state, index, offered);
  EnumMap<MarkerKind, bool> legal;
  for (const Action& action : offered) {
    const Marker& marker = action.first.marker;
    legal[marker.kind] = true;
    if (is_charge(marker.kind)) own["targets"].push_back(unit_id(scenario, marker.target));
    if (marker.kind != MarkerKind::Form) continue;
    own["forms"][std::string(word_for(marker.formation))] =
        in_periods(form_time(scenario.tables, at_rest(state.units[index]), marker.formation));
  }
  for (const MarkerKind kind : every<MarkerKind>()) {
    if (kind == MarkerKind::None || kind > MarkerKind::Continue) continue;
    if (legal[kind]) {
      own["kinds"].push_back(word_for(kind));
      continue;
    }
    const Marker marker = sample_marker(scenario, state, index, kind);
    const Fault fault = marker_fault(scenario, state, index, marker);
    own["refused"][std::string(word_for(kind))] =
        refusal_json(refusal_for(scenario, state, mark(index, marker), fault));
  }
}

Json own_json(const Scenario& scenario, const State& state, Index index) {
  const Unit& unit = state.units[index];
  const bool reacting = state.phase == Phase::Reaction;
  Json own{{"free", is_free(state, index)},
           {"order", order_json(scenario, unit.order)},
           {"message", nullptr},
           {"preset", preset_word(unit.preset)},
           {"presets", Json::array()},
           {"charged_by", unit_id(scenario, reacting ? charger_of(state, index) : kNobody)},
           {"reaction", marker_json(scenario, unit.reaction, true)},
           {"default_reaction", nullptr},
           {"fire", arc_json(scenario.tables, unit.troops)}};
  if (const Message& message = unit.message; message.officer != kNobody) {
    own["message"] = {{"officer", scenario.officers[message.officer].id},
                      {"order", order_json(scenario, message.order)},
                      {"fresh", message.fresh}};
  }
  if (reacting && is_free(state, index)) {
    own["default_reaction"] = marker_json(scenario, default_reaction(scenario, state, index), true);
  }
  for (const Marker& preset : every_preset()) {
    const Command command{.verb = Verb::Preset, .who = index, .marker = preset};
    if (command_fault(scenario, state, unit.side, command) == Fault::None)
      own["presets"].push_back(preset_word(preset));
  }
  for (const MarkerKind kind :
       {MarkerKind::Advance, MarkerKind::Charge, MarkerKind::ForcedMarch, MarkerKind::FallBack}) {
    const Troops troops = kind == MarkerKind::ForcedMarch ? unit.troops : at_rest(unit);
    const bool fixed = troops.formation == Formation::Unlimbered;
    own["reach"][std::string(word_for(kind))] = fixed ? 0 : in_paces(reach(scenario.tables, troops, kind));
  }
  add_choices(scenario, state, index, own);
  return own;
}

}  // namespace

Json Game::describe(const Scenario& scenario) {
  Json json{{"turns", scenario.turns},
            {"options",
             {{"reaction", scenario.options.all_react ? "all" : "charged"},
              {"rider_ratio", word_for(scenario.options.rider_ratio)}}},
            {"table", table_json(scenario)},
            {"tables", json_of(scenario.tables_node)},
            {"traits", Json::object()}};
  for (const char* list : {"brigades", "units", "officers", "objectives"}) json[list] = Json::array();
  for (const Trait& trait : scenario.tables.traits) json["traits"][trait.id] = trait.name;
  for (std::size_t at = 0; at < scenario.brigades.size(); ++at) {
    const Json units = units_where(scenario, [&](Index unit) { return scenario.units[unit].brigade == at; });
    json["brigades"].push_back(piece_json(scenario, scenario.brigades[at], {{"units", units}}));
  }
  for (const UnitSpec& unit : scenario.units) json["units"].push_back(spec_json(scenario, unit));
  for (std::size_t at = 0; at < scenario.officers.size(); ++at) {
    const OfficerSpec& officer = scenario.officers[at];
    const auto is_his = [&](Index unit) { return may_command(scenario, static_cast<Index>(at), unit); };
    json["officers"].push_back(piece_json(scenario, officer,
                                          {{"at", point_json(officer.at)},
                                           {"charisma", officer.charisma},
                                           {"command", officer.command},
                                           {"range", scenario.tables.command.range[officer.command]},
                                           {"units", units_where(scenario, is_his)},
                                           {"arrives", officer.arrives}}));
  }
  for (const Objective& objective : scenario.objectives) {
    json["objectives"].push_back({{"id", objective.id},
                                  {"name", objective.name},
                                  {"at", point_json(objective.at)},
                                  {"radius", in_paces(objective.radius)},
                                  {"points", objective.points}});
  }
  return json;
}

Json Game::view(const Scenario& scenario, const State& state, Viewer viewer) {
  Json view{{"phase", word_for(state.phase)},
            {"units", units_json(scenario, state.units, viewer, state.phase == Phase::Reaction)},
            {"own", Json::object()},
            {"officers", officers_json(scenario, state.officers)},
            {"objectives", Json::object()}};
  for (Index unit = 0; unit < state.unit_count(); ++unit) {
    if (state.units[unit].side == viewer) view["own"][scenario.units[unit].id] = own_json(scenario, state, unit);
  }
  for (std::size_t at = 0; at < state.officers.size(); ++at) {
    const Officer& officer = state.officers[at];
    if (scenario.officers[at].side != viewer) continue;
    const bool riding = officer.with == kNobody && officer.to != officer.at;
    view["officers"][scenario.officers[at].id].update(
        {{"to", riding ? point_json(officer.to) : Json()},
         {"with", unit_id(scenario, officer.with)},
         {"orders_left", orders_left(scenario, state, static_cast<Index>(at))}});
  }
  for (std::size_t at = 0; at < scenario.objectives.size(); ++at) {
    const std::optional<Side> holder = state.holders[at];
    view["objectives"][scenario.objectives[at].id]["holder"] = holder ? Json(scenario.about.sides[*holder].id) : Json();
  }
  for (const Side side : kSides) {
    const ArmyScore score = army_score(scenario, state, side);
    view["points"][scenario.about.sides[side].id] = {{"objectives", score.objectives},
                                                     {"units", score.units},
                                                     {"men", score.men},
                                                     {"men_gone", score.men_gone},
                                                     {"breaks_at", score.breaks_at}};
  }
  return view;
}

}  // namespace vedette::aigles
