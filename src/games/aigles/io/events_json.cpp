#include "games/aigles/io/events_json.hpp"

#include "battle/to_json.hpp"
#include "core/json.hpp"
#include "games/aigles/game.hpp"
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {
namespace {

Json unit_json(const Scenario& scenario, const Unit& unit, bool own, bool turned_over) {
  const Troops& troops = unit.troops;
  const bool compelled = is_compelled(unit.marker.kind);
  const MarkerKind compulsion = compelled ? unit.marker.kind : unit.compulsion.kind;
  Json json = pose_json(unit.box);
  set_fields(json, {{"presence", word_for(unit.presence)},
                    {"men", troops.men},
                    {"figures", figures_of(scenario.tables, troops.men)},
                    {"files", front_rank(scenario.tables, troops)},
                    {"formation", word_for(troops.formation)},
                    {"cohesion", word_for(troops.cohesion)},
                    {"fatigue", troops.fatigue},
                    {"changing", nullptr},
                    {"caught", troops.caught},
                    {"halted", unit.halted},
                    {"force_marching", unit.force_marching},
                    {"compelled", compulsion == MarkerKind::None ? Json() : Json(word_for(compulsion))},
                    {"draws_off", unit.draws_off},
                    {"melee", Json::array()},
                    {"marker", own || turned_over ? marker_json(scenario, unit.marker, own) : Json()}});
  if (unit.changing()) json["changing"] = {{"to", word_for(unit.forming)}, {"left", in_periods(unit.change_left)}};
  for (const Contact& contact : unit.contacts) {
    json["melee"].push_back(
        {{"enemy", unit_id(scenario, contact.enemy)}, {"face", word_for(contact.face)}, {"rounds", contact.rounds}});
  }
  return json;
}

// Each kind of event gives its own fields, or null if the viewer may not know of it.
class EventWriter {
 public:
  EventWriter(const Scenario& scenario, Viewer viewer) : scenario_(scenario), viewer_(viewer) {}

  Json operator()(const event::PeriodBegins& /*event*/) const { return {{"type", "period"}}; }
  Json operator()(const event::Arrived& event) const {
    const Piece& piece = piece_of(event.piece, event.officer);
    return {{"type", "arrive"}, {"side", side_id(piece.side)}, {"piece", piece.id}, {"pose", pose_json(event.box)}};
  }
  Json operator()(const event::Sealed& event) const { return {{"type", "sealed"}, {"side", side_id(event.side)}}; }
  Json operator()(const event::Revealed& event) const {
    return {{"type", "reveal"},
            {"units", units_json(scenario_, event.units, event.progress, viewer_, true)},
            {"officers", officers_json(scenario_, event.officers, event.progress, viewer_)}};
  }
  Json operator()(const event::Pivoted& event) const {
    return about("pivot", event.unit, {{"from", in_degrees(event.from)}, {"to", in_degrees(event.to)}});
  }
  Json operator()(const event::Half& event) const {
    Json json{{"type", "half"}, {"half", event.half}, {"units", Json::object()}, {"officers", Json::object()}};
    for (const event::Track& track : event.units) {
      for (const Box& frame : track.frames) json["units"][scenario_.units[track.piece].id].push_back(pose_json(frame));
    }
    for (const event::Track& track : event.officers) {
      Json& frames = json["officers"][scenario_.officers[track.piece].id];
      for (const Box& frame : track.frames) frames.push_back(point_json(frame.centre));
    }
    return json;
  }
  Json operator()(const event::Reacted& event) const {
    return about("reaction", event.unit, {{"marker", marker_json(scenario_, event.marker, is_own(event.unit))}});
  }
  Json operator()(const event::ChangeBegun& event) const {
    return about("change", event.unit, {{"to", word_for(event.to)}, {"periods", in_periods(event.time)}});
  }
  Json operator()(const event::Formed& event) const {
    return about("formed", event.unit, {{"formation", word_for(event.formation)}, {"no_room", event.no_room}});
  }
  Json operator()(const event::CohesionLost& event) const {
    return about("cohesion", event.unit, {{"cause", word_for(event.cause)}, {"cohesion", word_for(event.cohesion)}});
  }
  Json operator()(const event::Blocked& event) const {
    return about("blocked", event.unit, {{"obstacle", word_for(event.obstacle)}, {"other", id(event.other)}});
  }
  Json operator()(const event::Passed& event) const {
    return about("pass-through", event.unit,
                 {{"crossed", id(event.crossed)},
                  {"cohesion", word_for(event.passage.mover)},
                  {"crossed_cohesion", word_for(event.passage.crossed)}});
  }
  Json operator()(const event::MadeRoom& event) const {
    return about("make-room", event.unit, {{"other", id(event.other)}, {"paces", event.paces}});
  }
  Json operator()(const event::Contacted& event) const {
    return about("contact", event.unit,
                 {{"target", id(event.target)},
                  {"face", word_for(event.face)},
                  {"impetus", word_for(event.impetus)},
                  {"straight", in_periods(event.straight)}});
  }
  Json operator()(const event::Caught& event) const {
    return about(
        "caught", event.unit,
        {{"enemy", id(event.enemy)}, {"formation", word_for(event.formation)}, {"cohesion", word_for(event.cohesion)}});
  }
  Json operator()(const event::Entered& event) const {
    return about("enter-melee", event.unit,
                 {{"cavalry", id(event.cavalry)},
                  {"riders", event.entry.riders},
                  {"figures", event.entry.figures},
                  {"gap", event.entry.gap},
                  {"cohesion", word_for(event.cohesion)}});
  }
  Json operator()(const event::Fired& event) const {
    return hit("fire", event.hit,
               {{"weapon", word_for(event.weapon)},
                {"range", event.range},
                {"closing", event.closing},
                {"from", point_json(event.from)},
                {"to", point_json(event.to)}});
  }
  Json operator()(const event::Struck& event) const { return hit("blow", event.hit, {{"round", event.round}}); }
  Json operator()(const event::Lost& event) const {
    return about("loss", event.unit,
                 {{"lost", event.lost}, {"men", event.men}, {"figures", figures_of(scenario_.tables, event.men)}});
  }
  Json operator()(const event::MeleeDecided& event) const {
    const auto [first, second] = event.lost;
    return {{"type", "melee"},
            {"units", ids(event.units)},
            {"lost", Json::object({{side_id(0), first}, {side_id(1), second}})},
            {"loser", first == second ? Json() : Json(side_id(first > second ? 0 : 1))}};
  }
  Json operator()(const event::Tested& event) const;
  Json operator()(const event::Compelled& event) const {
    return about("compelled", event.unit, {{"kind", word_for(event.kind)}});
  }
  Json operator()(const event::Removed& event) const {
    return about("removed", event.unit, {{"fate", word_for(event.fate)}});
  }
  Json operator()(const event::Rested& event) const { return about("rest", event.unit, {{"fatigue", event.fatigue}}); }
  Json operator()(const event::Transmitted& event) const {
    const OfficerSpec& officer = scenario_.officers[event.officer];
    // A13.3: the enemy sees neither orders nor their messengers.
    if (viewer_ != officer.side) return {};
    return {{"type", "transmission"},
            {"side", side_id(officer.side)},
            {"officer", officer.id},
            {"units", ids(event.units)},
            {"order", order_json(scenario_, event.order)},
            {"dice", Json::array({event.die})},
            {"modifiers", modifiers_json(scenario_.tables, event.modifiers)},
            {"needed", scenario_.tables.command.needed},
            {"success", event.arrived}};
  }
  Json operator()(const event::Captured& event) const {
    const Objective& objective = scenario_.objectives[event.objective];
    return {{"type", "objective"},
            {"side", side_id(event.side)},
            {"objective", objective.id},
            {"points", objective.points}};
  }
  Json operator()(const event::Ended& event) const {
    Json broken = Json::array();
    for (const Side side : kSides) {
      if (event.broken[side]) broken.push_back(side_id(side));
    }
    return {{"type", "end"}, {"reason", word_for(event.reason)}, {"broken", broken}};
  }
  Json operator()(const event::Left& event) const {
    Json json = about("leave", event.unit, Json::object());
    if (event.objective != battle::kNone) json["objective"] = scenario_.objectives[event.objective].id;
    return json;
  }
  Json operator()(const event::OnwardEnded& event) const {
    return is_own(event.unit) ? about("onward-ended", event.unit, {{"reason", word_for(event.reason)}}) : Json();
  }
  Json operator()(const event::Placed& event) const {
    const Piece& piece = piece_of(event.piece, event.officer);
    if (viewer_ != piece.side) return {};
    return {{"type", "deploy"},
            {"side", side_id(piece.side)},
            {"piece", piece.id},
            {"pose", pose_json(event.box)},
            {"formation", event.officer ? Json() : Json(word_for(event.formation))}};
  }
  Json operator()(const event::Deployed& event) const { return {{"type", "deployed"}, {"side", side_id(event.side)}}; }
  Json operator()(const event::Shared& event) const {
    return battle::report_json(scenario_.terms, event.report, viewer_, {"A17", "A18.1", "A19.1"});
  }

 private:
  const Piece& piece_of(Index index, bool officer) const {
    return officer ? static_cast<const Piece&>(scenario_.officers[index]) : scenario_.units[index];
  }
  const std::string& side_id(Side side) const { return scenario_.about.sides[side].id; }
  bool is_own(Index unit) const { return viewer_ == scenario_.units[unit].side; }
  Json id(Index unit) const { return unit_id(scenario_, unit); }
  Json ids(const std::vector<Index>& units) const {
    Json list = Json::array();
    for (const Index unit : units) list.push_back(id(unit));
    return list;
  }
  Json about(const char* type, Index unit, Json fields) const {
    fields.update({{"type", type}, {"unit", id(unit)}, {"side", side_id(scenario_.units[unit].side)}});
    return fields;
  }
  Json hit(const char* type, const event::Hit& hit, Json fields) const {
    fields.update(strike_json(scenario_, hit.unit, hit.target, hit.strike));
    const Json luck{{"side", side_id(scenario_.units[hit.unit].side)},
                    {"expected", expected_loss(hit.strike, hit.target_men)},
                    {"actual", hit.lost}};
    fields.update({{"dice", Json::array({hit.die})}, {"lost", hit.lost}, {"luck", Json::array({luck})}});
    return about(type, hit.unit, std::move(fields));
  }

  const Scenario& scenario_;
  Viewer viewer_;
};

Json EventWriter::operator()(const event::Tested& event) const {
  if (event.causes == bit(MoraleCause::AgainstOrder) && !is_own(event.unit)) return {};
  // A charger's roll would show whether it is under Attack.
  const bool open = is_own(event.unit) || (event.causes & kChargersCauses) == 0;
  return about("morale", event.unit,
               {{"causes", causes_json(event.causes)},
                {"dice", open ? Json::array({event.die}) : Json::array()},
                {"modifiers", modifiers_json(scenario_.tables, open ? event.modifiers : Modifiers{})},
                {"total", open ? Json(event.die + sum_of(event.modifiers)) : Json()},
                {"result", word_for(event.result)},
                {"cohesion", word_for(event.cohesion)}});
}

}  // namespace

Json point_json(Vec point) { return Json::array({in_paces(point.x), in_paces(point.y)}); }

Json pose_json(const Box& box) {
  return object_of({{"x", in_paces(box.centre.x)},
                    {"y", in_paces(box.centre.y)},
                    {"facing", in_degrees(bearing_of(box.forward))},
                    {"width", in_paces(2 * box.half_width)},
                    {"depth", in_paces(2 * box.half_depth)}});
}

Json unit_id(const Scenario& scenario, Index unit) { return unit == kNobody ? Json() : Json(scenario.units[unit].id); }

Json marker_json(const Scenario& scenario, const Marker& marker, bool own) {
  if (marker.kind == MarkerKind::None) return {};
  Json json{{"kind", word_for(marker.kind)}};
  if (marker.target != kNobody && (own || marker.kind != MarkerKind::Hold)) {
    json["target"] = unit_id(scenario, marker.target);
  }
  if (marker.kind == MarkerKind::Form) json["formation"] = word_for(marker.formation);
  if (!own) return json;
  // A Leave has its way out only once it has been laid.
  if (has_destination(marker.kind) || marker.onward) json["to"] = point_json(marker.to);
  if (has_destination(marker.kind) || marker.kind == MarkerKind::Turn) json["facing"] = in_degrees(marker.facing);
  if (marker.through) json["through"] = true;
  if (marker.defy) json["defy"] = true;
  if (marker.onward) json["onward"] = true;
  return json;
}

Json order_json(const Scenario& scenario, const Order& order) {
  return object_of({{"kind", word_for(order.kind)},
                    {"place", order.has_place ? point_json(order.place) : Json()},
                    {"friend", unit_id(scenario, order.supported)}});
}

Json modifiers_json(const Tables& tables, const Modifiers& modifiers) {
  Json list = Json::array();
  for (const Modifier& modifier : modifiers) {
    list.push_back({{"cause", word_for(modifier.cause)}, {"value", modifier.value}});
    if (modifier.cause == Cause::NamedTrait) list.back()["trait"] = tables.traits[modifier.trait].id;
  }
  return list;
}

Json causes_json(MoraleCauses causes) {
  Json list = Json::array();
  for (const MoraleCause cause : every<MoraleCause>()) {
    if ((causes & bit(cause)) != 0) list.push_back(word_for(cause));
  }
  return list;
}

Json traits_json(const Tables& tables, const Troops& troops) {
  Json ids = Json::array();
  for (std::size_t at = 0; at < tables.traits.size(); ++at) {
    if ((troops.traits >> at & 1U) != 0) ids.push_back(tables.traits[at].id);
  }
  return ids;
}

Json strike_json(const Scenario& scenario, Index unit, Index target, const Strike& strike) {
  return {{"unit", unit_id(scenario, unit)},
          {"target", unit_id(scenario, target)},
          {"figures", strike.figures},
          {"factor", strike.factor},
          {"modifiers", modifiers_json(scenario.tables, strike.modifiers)},
          {"divisor", strike.divisor},
          {"percent", strike.percent}};
}

Json arc_json(const Tables& tables, const Troops& troops) {
  Json bands = Json::array();
  for (const Band& band : fire_bands(tables, troops)) {
    bands.push_back(
        object_of({{"weapon", word_for(weapon_of(troops, band))}, {"range", band.range}, {"factor", band.factor}}));
  }
  if (bands.empty()) return {};
  return object_of({{"arc", static_cast<double>(tables.fire.arc) / kDegree},
                    {"all_round", troops.formation == Formation::Square},
                    {"bands", std::move(bands)}});
}

Json refusal_json(const Refused& refusal) { return std::move(refusal.to_json()["refusal"]); }

Json units_json(const Scenario& scenario, std::span<const Unit> units, const battle::Progress& progress, Viewer viewer,
                bool turned_over) {
  Json json = Json::object();
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (!battle::knows_piece(scenario.terms, progress, viewer, static_cast<int>(at))) continue;
    json[scenario.units[at].id] = unit_json(scenario, units[at], units[at].side == viewer, turned_over);
  }
  return json;
}

Json officers_json(const Scenario& scenario, std::span<const Officer> officers, const battle::Progress& progress,
                   Viewer viewer) {
  Json json = Json::object();
  for (std::size_t at = 0; at < officers.size(); ++at) {
    if (!battle::knows_piece(scenario.terms, progress, viewer, scenario.piece_of_officer(at))) continue;
    json[scenario.officers[at].id]["at"] = officers[at].present ? point_json(officers[at].at) : Json();
  }
  return json;
}

Json Game::event_json(const Scenario& scenario, const Event& event, Viewer viewer) {
  Json json = std::visit(EventWriter(scenario.with_numbers(event.numbers), viewer), event.what);
  if (json.is_null() || std::holds_alternative<event::Shared>(event.what)) return json;
  json.update(
      {{"rule", event.rule}, {"turn", event.turn}, {"stage", word_for(event.stage)}, {"at", in_periods(event.at)}});
  json.emplace("side", nullptr);
  return json;
}

}  // namespace vedette::aigles
