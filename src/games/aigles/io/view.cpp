// The state, as a client gets it.
#include "battle/to_json.hpp"
#include "core/json.hpp"
#include "games/aigles/game.hpp"
#include "games/aigles/io/events_json.hpp"
#include "games/aigles/io/notation.hpp"
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {
namespace {

// The kinds of marker that it may take, with their formations and targets, and why not the others.
void add_choices(const Scenario& scenario, const State& state, Index index, Json& own) {
  set_fields(
      own,
      {{"kinds", Json::array()}, {"refused", Json::object()}, {"targets", Json::array()}, {"forms", Json::object()}});
  for (const Formation formation : every<Formation>()) {
    const UnitSpec& spec = scenario.units[index];
    if (state.phase == Phase::Deploy && may_deploy(scenario, index) &&
        can_form(spec.troops.arm, spec.light, formation)) {
      own["forms"][std::string(word_for(formation))] = 0;
    }
  }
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
    if (kind == MarkerKind::None || is_compelled(kind)) continue;
    if (kind == MarkerKind::Leave && !has_way_out(scenario, state.units[index].side)) continue;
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
  Json own = object_of({{"free", is_free(state, index)},
                        {"order", order_json(scenario, unit.order)},
                        {"message", nullptr},
                        {"preset", preset_word(unit.preset)},
                        {"presets", Json::array()},
                        {"charged_by", unit_id(scenario, reacting ? charger_of(state, index) : kNobody)},
                        {"reaction", marker_json(scenario, unit.reaction, true)},
                        {"default_reaction", nullptr},
                        {"fire", arc_json(scenario.tables, unit.troops)}});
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

Json view_of(const Scenario& scenario, const State& state, Viewer viewer) {
  Json view =
      object_of({{"phase", word_for(state.phase)},
                 {"units", units_json(scenario, state.units, state.progress, viewer, state.phase == Phase::Reaction)},
                 {"own", Json::object()},
                 {"officers", officers_json(scenario, state.officers, state.progress, viewer)},
                 {"objectives", Json::object()}});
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
  view["battle"] = battle::view_progress(scenario.terms, state.progress, TableSituation(scenario, state), viewer,
                                         victory_grade(scenario, state));
  if (state.progress.numbers != 0) view["tables"] = json_of(scenario.tables_node);
  return view;
}

}  // namespace

Json Game::view(const Scenario& scenario, const State& state, Viewer viewer) {
  if (state.phase == Phase::Deploy) return view_of(scenario, as_shown_in_deployment(scenario, state, viewer), viewer);
  return view_of(in_force(scenario, state), state, viewer);
}

}  // namespace vedette::aigles
