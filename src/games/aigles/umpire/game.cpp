#include "games/aigles/umpire/game.hpp"

#include <fmt/format.h>

#include "core/reader.hpp"

namespace vedette::aigles::umpire {
namespace {

std::shared_ptr<const Standing> take_back(State& state) {
  if (state.standing.empty()) throw refusal_for(Fault::NothingToStrike);
  std::shared_ptr<const Standing> last = std::move(state.standing.back());
  state.standing.pop_back();
  state.sheet = last->before;
  return last;
}

// The same entry, with the same dice, but for what the umpire now says.
Entry overruled(Entry entry, const Entry& ruling) {
  if (entry.clauses[0].first_die == 0) {
    throw refusal_for(Fault::NothingToOverrule);
  }
  for (const Clause& clause : ruling.clauses) {
    const auto blow = clause.get<std::size_t>(Key::Blow, 1);
    if (blow > entry.clauses.size()) throw BadInput(fmt::format("the last entry has no blow {}", blow));
    for (std::size_t at = 0; at < kKeyCount; ++at) {
      const auto key = static_cast<Key>(at);
      if (!clause.has(key) || key == Key::Blow) continue;
      if (!takes(entry.verb, key)) throw BadInput(fmt::format("a `{}` has no `{}`", name_of(entry.verb), name_of(key)));
      if (key == Key::Outcome) {
        for (Clause& other : entry.clauses) other[key].reset();
      }
      entry.clauses[blow - 1][key] = clause.get(key);
    }
  }
  return entry;
}

bool differ(const Unit& one, const Unit& other) {
  Encoding first;
  Encoding second;
  encode(one, first);
  encode(other, second);
  return first.bytes() != second.bytes();
}

Event event_of(const Standing& played, const Sheet& after, Report report) {
  const Entry& entry = played.entry;
  const Clause& clause = entry.clauses[0];
  Event event{.verb = entry.verb, .report = std::move(report), .unit = clause.unit, .other = clause.other};
  if (entry.verb == Verb::Enlist) event.unit = static_cast<Index>(after.units.size() - 1);
  if (entry.verb == Verb::Army) event.army = {clause.get<Side>(Key::Side), after.armies[clause.get(Key::Side)]};
  for (std::size_t at = 0; at < after.units.size(); ++at) {
    const auto index = static_cast<Index>(at);
    const Unit& before = at < played.before.units.size() ? played.before.units[at] : after.units[at];
    const bool named =
        index == event.unit || index == event.other || std::ranges::count(entry.clauses, index, &Clause::unit) > 0;
    if (named || differ(before, after.units[at])) event.touched.push_back({index, before, after.units[at]});
  }
  return event;
}

}  // namespace

std::shared_ptr<const Scenario> Game::read(TomlTable& root) {
  if (lower_case(root["rules"].string()) != kName) return read_scenario(root);
  auto blank = std::make_shared<Scenario>();
  blank->about = read_about(root);
  blank->options.rider_ratio =
      root["options"].table()["rider_ratio"].choice<RiderRatio>(kWords<RiderRatio>, RiderRatio::AsWritten);
  root["rules_file"].string("");
  blank->tables_node = complete_tables(root["tables"].node());
  blank->tables = read_tables(root["tables"].node(), root.problems());
  Ids ids;
  const std::vector<TomlValue> sides = read_sides(root);
  for (std::size_t side = 0; side < sides.size(); ++side) {
    TomlTable table = sides[side].table();
    blank->about.sides[side] = read_side_label(table, ids);
  }
  return blank;
}

State Game::start(const Scenario& scenario, Dice& /*dice*/, std::vector<Event>* /*events*/) {
  State state;
  for (const Side side : kSides) state.sheet.armies[side] = scenario.about.sides[side].name;
  for (const UnitSpec& spec : scenario.units) {
    state.sheet.units.push_back({.id = spec.id,
                                 .name = spec.name,
                                 .side = spec.side,
                                 .brigade = spec.brigade,
                                 .light = spec.light,
                                 .points = spec.points,
                                 .arrives = spec.arrives,
                                 .troops = spec.troops,
                                 .presence = spec.arrives > 1 ? Presence::Awaited : Presence::Present,
                                 .order = spec.order.kind});
  }
  return state;
}

void Game::list_actions(const Scenario& /*scenario*/, const State& state, Side /*side*/, std::vector<Action>& actions) {
  actions = {{Verb::Next}};
  if (!state.standing.empty()) actions.push_back({Verb::Strike});
  for (const Result result : {Result::FirstWins, Result::SecondWins, Result::Draw}) {
    actions.push_back({Verb::End});
    actions.back().clauses[0][Key::Winner] = static_cast<int>(result);
  }
}

Entry Game::legal_action(const Scenario& scenario, const State& state, Side side, std::string_view text) {
  Entry entry = parse_entry(scenario, state.sheet, text);
  // No refusal depends on a die, so a rehearsal finds them all.
  State rehearsal = state;
  FastDice any(0);
  apply(scenario, rehearsal, side, entry, any, nullptr);
  return entry;
}

void Game::apply(const Scenario& scenario, State& state, Side /*side*/, const Action& action, Dice& dice,
                 std::vector<Event>* events) {
  const bool withdraws = action.verb == Verb::Strike || action.verb == Verb::Overrule;
  const std::shared_ptr<const Standing> withdrawn = withdraws ? take_back(state) : nullptr;
  Event event{.verb = action.verb};
  ++state.entries;
  if (action.verb != Verb::Strike) {
    Standing played{state.entries, withdrawn ? overruled(withdrawn->entry, action) : action, state.sheet};
    Report report = play(scenario, state.sheet, played.entry, dice);
    if (events != nullptr) event = event_of(played, state.sheet, std::move(report));
    if (state.standing.size() == kMostStrikes) state.standing.erase(state.standing.begin());
    state.standing.push_back(std::make_shared<const Standing>(std::move(played)));
  }
  if (events == nullptr) return;
  event.number = state.entries;
  event.withdraws = withdrawn ? withdrawn->number : 0;
  event.text = write(scenario, action);
  event.turn = state.sheet.turn;
  event.stage = state.sheet.stage;
  event.result = state.sheet.result;
  events->push_back(std::move(event));
}

Score Game::score(const Scenario& /*scenario*/, const State& state) {
  return {strength_of(state.sheet, 1).points_lost, strength_of(state.sheet, 0).points_lost};
}

void Game::encode(const State& state, Encoding& encoding) {
  encoding.add(state.entries, state.standing.size());
  umpire::encode(state.sheet, encoding);
}

const char* Game::broken_invariant(const Scenario& /*scenario*/, const State& state) {
  const std::vector<Unit>& units = state.sheet.units;
  for (const Unit& unit : units) {
    const Troops& troops = unit.troops;
    if (troops.men < 0 || troops.men > troops.full_men) return "a unit's men are within its full strength";
    if (unit.present() && troops.men == 0) return "a unit on the table has men";
    if (!can_form(troops.arm, unit.light, troops.formation)) return "a unit's formation suits its arm";
    if (!unit.present() && (unit.due != 0 || unit.changing() || !unit.foes.empty()))
      return "a unit off the table is idle";
    for (const Foe& foe : unit.foes) {
      if (std::ranges::count(units[foe.enemy].foes, &unit - units.data(), &Foe::enemy) != 1)
        return "a melee has two ends";
    }
  }
  return nullptr;
}

}  // namespace vedette::aigles::umpire
