// Reads a scenario file. docs/aigles-format.md describes it.
#include <fmt/format.h>

#include "battle/read.hpp"
#include "games/aigles/game.hpp"
#include "games/aigles/io/read_ground.hpp"
#include "games/aigles/io/variants.hpp"
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {
namespace {

constexpr int kMostTurns = 200;
constexpr std::size_t kMostExits = 20;

// So that the order of a file's tables changes nothing.
std::vector<TomlValue> in_order_of_id(const TomlValue& list, std::size_t most) {
  std::vector<TomlValue> items = list.items(most);
  std::ranges::stable_sort(items, {}, [](const TomlValue& item) {
    const Node* id = item.node()->find("id");
    return id != nullptr ? std::string_view(id->string) : std::string_view();
  });
  return items;
}

std::vector<std::string_view> ids_in(const std::vector<TomlValue>& items) {
  std::vector<std::string_view> ids;
  for (const TomlValue& item : items) {
    const Node* id = item.node()->find("id");
    ids.push_back(id != nullptr ? std::string_view(id->string) : std::string_view());
  }
  return ids;
}

class ScenarioReader {
 public:
  ScenarioReader(TomlTable& root, Scenario& scenario) : root_(root), scenario_(scenario) {}

  void read() {
    scenario_.about = read_about(root_);
    scenario_.turns = root_["turns"].integer(1, kMostTurns);
    read_rules();
    ground_.read_table(root_["table"].table(), scenario_);
    const std::vector<TomlValue> sides = read_sides(root_);
    for (std::size_t side = 0; side < sides.size(); ++side) read_army(sides[side].table(), static_cast<Side>(side));
    terms_.read_contingents();
    const std::vector<TomlValue> brigades = in_order_of_id(root_["brigade"], 50);
    const std::vector<TomlValue> units = in_order_of_id(root_["unit"], kMaxUnits);
    const std::vector<TomlValue> officers = in_order_of_id(root_["officer"], 50);
    brigade_ids_ = ids_in(brigades);
    unit_ids_ = ids_in(units);
    for (const TomlValue& brigade : brigades) read_brigade(brigade.table());
    for (const TomlValue& unit : units) read_unit(unit.table());
    for (const TomlValue& officer : officers) read_officer(officer.table());
    for (const TomlValue& objective : root_["objective"].items(kMaxObjectives)) read_objective(objective.table());
    terms_.read_events(scenario_.turns);
    for (const TomlValue& zone : root_["zone"].items(battle::kMaxZones)) read_zone(zone.table());
    terms_.read_plan(scenario_.turns);
    scenario_.terms = terms_.finish();
    if (ground_.is_sized()) check_deployment(units);
    if (root_.problems().has_errors()) return;
    check_zones(units, officers);
    add_variants(scenario_, root_.problems());
    for (const Side side : kSides) {
      if (std::ranges::count(scenario_.units, side, &UnitSpec::side) == 0) {
        sides[side].error(Phrase("side-needs-unit", {{"id", side_ids_[side]}}));
      }
    }
  }

 private:
  void read_rules() {
    TomlTable options = root_["options"].table();
    scenario_.options = {options["reaction"].word(words("charged", "all"), 0) == 1,
                         options["rider_ratio"].choice<RiderRatio>(kWords<RiderRatio>, RiderRatio::AsWritten)};
    // By now RecordedTables::resolve has laid the file's numbers into [tables].
    root_["rules_file"].string("");
    scenario_.tables_node = complete_tables(root_["tables"].node());
    scenario_.tables = read_tables(root_["tables"].node(), root_.problems(), read_own_terrain(root_["terrain"], ids_));
  }

  void read_army(TomlTable table, Side side) {
    SideLabel& label = scenario_.about.sides[side];
    label = read_side_label(table, ids_);
    side_ids_.emplace_back(label.id);
    terms_.read_side(table, side, label.id);
    for (const TomlValue& exit : table["exits"].items(kMostExits))
      scenario_.exits[side].push_back(ground_.read_point(exit));
  }

  Side read_side(const TomlValue& field) const {
    return static_cast<Side>(side_ids_.empty() ? 0 : read_reference(field, side_ids_, "side").value_or(0));
  }

  Piece read_piece(TomlTable& table) {
    Piece piece{ids_.claim(table["id"]), read_side(table["side"])};
    piece.name = read_text(table["name"], piece.id);
    piece.short_name = table["short"] ? read_text(table["short"]) : piece.name;
    return piece;
  }

  Index read_own_brigade(const TomlValue& field, Side side) const {
    const std::optional<int> brigade = read_reference(field, brigade_ids_, "brigade");
    if (brigade && scenario_.brigades[*brigade].side != side) {
      field.error(Phrase("enemy-brigade", {{"id", brigade_ids_[*brigade]}}));
    }
    return static_cast<Index>(brigade.value_or(kNobody));
  }

  Order read_order(TomlTable& table, const Order& inherited) const {
    Order order = table["order"] ? Order{table["order"].choice<OrderKind>(kWords<OrderKind>)} : inherited;
    const TomlValue place = table["place"];
    const TomlValue supported = table["friend"];
    if (place || (order.kind == OrderKind::March && !order.has_place)) {
      order.has_place = true;
      order.place = ground_.read_point(place);
    }
    if (order.kind == OrderKind::Support && (supported || order.supported == kNobody)) {
      order.supported = static_cast<Index>(read_reference(supported, unit_ids_, "unit").value_or(0));
    } else if (supported) {
      supported.error(Phrase("friend-without-support"));
    }
    return order;
  }

  void read_brigade(TomlTable table) {
    scenario_.brigades.push_back({read_piece(table)});
    terms_.read_command(table, scenario_.brigades.back().id, scenario_.brigades.back().side);
    brigade_orders_.push_back(read_order(table, {}));
  }

  int read_men(TomlTable& table) const {
    const int per_figure = scenario_.tables.units.men_per_figure;
    if (table["men"] && table["figures"]) table["men"].error(Phrase("figures-and-men"));
    if (table["men"]) return table["men"].integer(1, kMostFigures * per_figure);
    return table["figures"].integer(1, kMostFigures) * per_figure;
  }

  std::uint32_t read_traits(const TomlValue& field) const {
    std::vector<std::string_view> known;
    known.reserve(scenario_.tables.traits.size());
    for (const Trait& trait : scenario_.tables.traits) known.emplace_back(trait.id);
    std::uint32_t traits = 0;
    for (const TomlValue& item : field.items(kMaxTraitsPerUnit)) {
      if (const std::optional<int> trait = read_reference(item, known, "trait")) traits |= 1U << *trait;
    }
    return traits;
  }

  void read_unit(TomlTable table) {
    const std::size_t problems = table.problems().count();
    UnitSpec unit{read_piece(table)};
    if (table["brigade"]) unit.brigade = read_own_brigade(table["brigade"], unit.side);
    Troops& troops = unit.troops;
    troops.arm = table["arm"].choice<Arm>(kWords<Arm>);
    troops.status = table["status"].choice<Status>(kWords<Status>, Status::Regular);
    const Formation usual = is_artillery(troops.arm) ? Formation::Unlimbered : Formation::Line;
    troops.formation = table["formation"].choice<Formation>(kWords<Formation>, usual);
    troops.cohesion = table["cohesion"].choice<Cohesion>(kWords<Cohesion>, Cohesion::Formed);
    troops.men = troops.full_men = read_men(table);
    troops.fatigue = table["fatigue"].integer(0, kMaxFatigue, 0);
    troops.class_b = table["drill"].word(words("a", "b"), 0) == 1;
    troops.traits = read_traits(table["traits"]);
    unit.light = table["light"].boolean(troops.formation == Formation::OpenOrder);
    if (!can_form(troops.arm, unit.light, troops.formation)) {
      table["formation"].error(
          can_form(troops.arm, true, troops.formation)
              ? Phrase("not-light", {{"arm", word_for(troops.arm)}, {"formation", word_for(troops.formation)}})
              : Phrase("cannot-form", {{"arm", word_for(troops.arm)}, {"formation", word_for(troops.formation)}}));
    }
    unit.at = ground_.read_point(table["at"]);
    unit.facing = normalised(degrees(table["facing"].integer(-360, 360)));
    unit.order = read_order(table, unit.brigade != kNobody ? brigade_orders_[unit.brigade] : Order{});
    if (unit.order.kind == OrderKind::Defend && !unit.order.has_place) {
      unit.order.has_place = true;
      unit.order.place = unit.at;
    }
    sound_.push_back(table.problems().count() == problems);
    unit.points = table["points"].integer(0, 1000, 2);
    unit.arrives = read_arrival(table["arrives"]);
    // A17.1: a unit with no brigade is a command by itself.
    unit.command = unit.brigade != kNobody ? unit.brigade : terms_.read_command(table, unit.id, unit.side);
    terms_.read_piece(
        table, {.id = unit.id, .side = unit.side, .command = unit.command, .is_due_at_start = unit.arrives == 1});
    scenario_.units.push_back(std::move(unit));
  }

  int read_arrival(const TomlValue& field) const {
    const int period = field.integer(1, kMostTurns, 1);
    if (period > scenario_.turns) field.warn(Phrase("after-last-period"));
    return period;
  }

  void read_officer(TomlTable table) {
    OfficerSpec officer{read_piece(table), ground_.read_point(table["at"]), table["charisma"].integer(0, 5, 0),
                        table["command"].integer(0, 5, 2)};
    for (const TomlValue& brigade : table["brigades"].items(50)) {
      officer.brigades.push_back(read_own_brigade(brigade, officer.side));
    }
    officer.arrives = read_arrival(table["arrives"]);
    terms_.read_piece(
        table, {.id = officer.id, .side = officer.side, .is_unit = false, .is_due_at_start = officer.arrives == 1});
    scenario_.officers.push_back(std::move(officer));
  }

  void read_objective(TomlTable table) {
    Objective objective;
    objective.at = ground_.read_point(table["at"]);
    // With no id of its own it gets one that no file could have taken.
    objective.id = table["id"] ? ids_.claim(table["id"]) : fmt::format("objective_{}", scenario_.objectives.size() + 1);
    objective.name = read_text(table["name"]);
    objective.radius = paces(table["radius"].integer(1, 2000, 100));
    objective.points = table["points"].integer(0, 1000);
    if (table["holder"]) objective.holder = read_side(table["holder"]);
    terms_.read_objective(table, {.id = objective.id, .points = objective.points, .first_holder = objective.holder});
    scenario_.objectives.push_back(std::move(objective));
  }

  void read_zone(TomlTable table) {
    terms_.read_zone(table);
    scenario_.zones.push_back(ground_.read_points(table["points"], 3));
  }

  // A19.3: the file's own deployment is the one that is offered.
  void check_zones(const std::vector<TomlValue>& units, const std::vector<TomlValue>& officers) const {
    const auto check = [&](const TomlValue& field, int piece, Vec at) {
      if (!may_deploy(scenario_, piece) || is_in_its_zones(scenario_, piece, at)) return;
      field.error(Phrase("stands-outside-zones", {{"id", scenario_.terms.pieces[piece].id}}));
    };
    for (int at = 0; at < std::ssize(units); ++at) check(units[at], at, scenario_.units[at].at);
    for (int at = 0; at < std::ssize(officers); ++at)
      check(officers[at], scenario_.piece_of_officer(at), scenario_.officers[at].at);
  }

  void check_deployment(const std::vector<TomlValue>& fields) const {
    const Terrain& terrain = scenario_.terrain;
    std::vector<Box> boxes;
    for (const UnitSpec& unit : scenario_.units) {
      const TomlValue& field = fields[boxes.size()];
      const Box box = footprint(scenario_.tables, unit.troops, unit.at, unit.facing);
      const std::size_t index = boxes.size();
      boxes.push_back(box);
      if (!sound_[index]) continue;
      if (terrain.overhang(box) > kPace) field.warn(Phrase("partly-off-table", {{"id", unit.id}}));
      if (terrain.is_in(GroundKind::Water, unit.at) || (terrain.is_in_water(box) && !terrain.is_at_bridge(box))) {
        field.warn(Phrase("starts-in-water", {{"id", unit.id}}));
      }
      const Index supported = unit.order.supported;
      if (supported != kNobody && sound_[supported] && scenario_.units[supported].side != unit.side) {
        field.error(Phrase("supports-enemy", {{"id", unit.id}}));
      }
      for (std::size_t at = 0; at < index; ++at) {
        const UnitSpec& other = scenario_.units[at];
        const bool same_event = scenario_.terms.pieces[at].waits_for == scenario_.terms.pieces[index].waits_for;
        if (!sound_[at] || other.arrives != unit.arrives || !same_event) continue;
        if (other.side != unit.side && overlap(box, boxes[at])) {
          field.error(Phrase("overlaps-enemy", {{"id", unit.id}, {"other", other.id}}));
        } else if (overlap(box.grown(-kPace), boxes[at])) {
          field.warn(Phrase("overlaps-friend", {{"id", unit.id}, {"other", other.id}}));
        }
      }
    }
  }

  TomlTable& root_;
  Scenario& scenario_;
  Ids ids_;
  battle::TermsReader terms_{root_, ids_};
  GroundReader ground_;
  std::vector<std::string_view> side_ids_, brigade_ids_, unit_ids_;
  std::vector<Order> brigade_orders_;
  std::vector<bool> sound_;  // by unit: read well enough for its place to be judged
};

}  // namespace

std::shared_ptr<const Scenario> Game::read(TomlTable& root) {
  auto scenario = std::make_shared<Scenario>();
  ScenarioReader(root, *scenario).read();
  return scenario;
}

}  // namespace vedette::aigles
