// From a game's outline to the model: which objectives count, which commands march together, and what lies on the way.
#include <algorithm>
#include <cmath>

#include "ai/general/model.hpp"
#include "battle/rules.hpp"

namespace vedette::ai {
namespace {

// The points that it adds to an objective's stake to end the battle.
constexpr float kForEnding = 10;
// A place lies on the way if going by it adds no more than this many turns. Cavalry rides round more easily.
constexpr float kDetourOnFoot = 1.4F;
constexpr float kDetourMounted = 0.4F;

float counted_points(const battle::Objective& objective, battle::Scoring scoring, Side side) {
  const bool counts = objective.scores == scoring && objective.only_for.value_or(side) == side;
  return counts ? static_cast<float>(objective.points) : 0;
}

Place place_for(const battle::Terms& terms, const Outline& outline, int index, std::array<float, 2> units) {
  const battle::Objective& objective = terms.objectives[index];
  const ObjectiveOutline& ground = outline.objectives[index];
  Place place{.objective = index,
              .holds = {ground.holder == 0 ? 1.0F : 0, ground.holder == 1 ? 1.0F : 0},
              .defence = ground.defence,
              .garrison = ground.garrison};
  for (const Side side : kSides) {
    place.at_end[side] = counted_points(objective, battle::Scoring::End, side);
    place.each_turn[side] = counted_points(objective, battle::Scoring::Turn, side);
    place.for_exit[side] = counted_points(objective, battle::Scoring::Exit, side);
    place.stake[side] = stake_in(objective, side, static_cast<float>(outline.turns_left), units);
    place.ends_battle[side] = objective.ends_battle && battle::is_taken(objective, side, objective.only_for);
  }
  return place;
}

// The first place on the way from a start that is `turns_to` from each.
int first_on_the_way(const BattleModel& model, const ByPlace<float>& turns_to, int goal, float pace, float detour) {
  int first = kNowhere;
  for (int place = 0; place < std::ssize(model.places); ++place) {
    const float onward = pace * model.places[place].turns_to[goal];
    const bool is_between = place != goal && turns_to[place] < turns_to[goal] - pace && onward <= turns_to[goal];
    const bool is_on_the_way = is_between && turns_to[place] + onward <= turns_to[goal] + detour;
    if (is_on_the_way && (first == kNowhere || turns_to[place] < turns_to[first])) first = place;
  }
  return first;
}

void add_places(BattleModel& model, const battle::Terms& terms, const Outline& outline) {
  std::array<float, 2> units{};
  for (const CommandOutline& command : outline.commands) units[command.side] += static_cast<float>(command.units);
  model.banked = static_cast<float>(outline.score[0] - outline.score[1]);
  for (int index = 0; index < std::ssize(outline.objectives); ++index) {
    const Place place = place_for(terms, outline, index, units);
    if (place.stake[0] > 0) model.places.push_back(place);
  }
  std::ranges::sort(model.places, {}, [](const Place& place) { return std::pair(-place.stake[0], place.objective); });
  if (model.places.size() > kMostPlaces) model.places.resize(kMostPlaces);
  for (Place& place : model.places) {
    model.banked -= place.holds[0] * place.at_end[0] - place.holds[1] * place.at_end[1];
    model.all_points += place.stake[0] / 2;
    for (std::size_t to = 0; to < model.places.size(); ++to)
      place.turns_to[to] = outline.objectives[place.objective].turns_to[model.places[to].objective];
  }
}

int place_of(const BattleModel& model, int objective) {
  const auto found = std::ranges::find(model.places, objective, &Place::objective);
  return found != model.places.end() ? static_cast<int>(found - model.places.begin()) : kNowhere;
}

Body body_for(const BattleModel& model, const battle::Terms& terms, const CommandOutline& command,
              const std::optional<battle::Task>& fixed) {
  const battle::Command& whole = terms.commands[command.command];
  Body body{.command = command.command,
            .side = command.side,
            .strength = std::max(command.strength, 1e-4F),
            .stamina = std::clamp(command.stamina, 0.02F, 1.0F),
            .worth = command.worth,
            .units = static_cast<float>(command.units),
            .quit_units = whole.spent_at > 0 ? static_cast<float>(whole.units.size()) : 0,
            .mounted = command.mounted,
            .guns = command.guns,
            .is_engaged = command.is_engaged,
            .is_awaited = command.arrives > 0,
            .bound_for = place_of(model, command.bound_for)};
  int within_a_turn = kNowhere;
  for (int place = 0; place < std::ssize(model.places); ++place) {
    const int objective = model.places[place].objective;
    body.turns_to[place] = command.arrives + command.turns_to[objective];
    body.van_turns_to[place] =
        command.van_turns_to.empty() ? body.turns_to[place] : command.arrives + command.van_turns_to[objective];
    if (body.turns_to[place] < (within_a_turn == kNowhere ? 1 : body.turns_to[within_a_turn])) within_a_turn = place;
  }
  if (fixed) body.fixed = {fixed->objective >= 0 ? place_of(model, fixed->objective) : within_a_turn, fixed->kind};
  return body;
}

float unlikeness(const Body& one, const Body& other) {
  float apart = 3 * std::abs(one.mounted - other.mounted) + (one.fixed != other.fixed ? 10 * kNoWay : 0);
  for (int place = 0; place < kMostPlaces; ++place) apart += std::abs(one.turns_to[place] - other.turns_to[place]);
  return apart;
}

void merge_into(Body& body, const Body& part) {
  const float weight = part.strength / (body.strength + part.strength);
  const auto blend = [&](float& value, float other) { value += weight * (other - value); };
  blend(body.stamina, part.stamina);
  blend(body.mounted, part.mounted);
  blend(body.guns, part.guns);
  for (int place = 0; place < kMostPlaces; ++place) {
    blend(body.turns_to[place], part.turns_to[place]);
    blend(body.van_turns_to[place], part.van_turns_to[place]);
  }
  body.strength += part.strength;
  body.worth += part.worth;
  body.units += part.units;
  body.quit_units += part.quit_units;
  body.is_engaged |= part.is_engaged;
}

// Each new body starts from the command that is least like any so far, and the rest join the body most like them.
void add_bodies(BattleModel& model, const std::vector<Body>& commands, Side side) {
  std::vector<float> apart(commands.size(), 0);
  for (std::size_t at = 0; at < commands.size(); ++at) apart[at] = commands[at].side == side ? 100 * kNoWay : -1;
  for (int count = 0; count < kMostBodiesOfSide && !apart.empty(); ++count) {
    const auto first = static_cast<std::size_t>(std::ranges::max_element(apart) - apart.begin());
    if (apart[first] < 0) break;
    apart[first] = -1;
    model.body_of[first] = static_cast<int>(model.bodies.size());
    for (std::size_t at = 0; at < commands.size(); ++at) {
      const float from_it = apart[at] < 0 ? 0 : unlikeness(commands[at], commands[first]);
      if (from_it >= apart[at]) continue;
      apart[at] = from_it;
      model.body_of[at] = model.body_of[first];
    }
    model.bodies.push_back(commands[first]);
  }
  for (std::size_t at = 0; at < commands.size(); ++at) {
    if (apart[at] >= 0) merge_into(model.bodies[model.body_of[at]], commands[at]);
  }
}

void find_ways(const BattleModel& model, Body& body) {
  const auto places = static_cast<int>(model.places.size());
  if (places == 0) return;
  body.nearest =
      static_cast<int>(std::min_element(body.turns_to.begin(), body.turns_to.begin() + places) - body.turns_to.begin());
  const float detour = kDetourOnFoot + body.mounted * (kDetourMounted - kDetourOnFoot);
  for (int place = 0; place < places; ++place)
    body.by_way_of[place] = first_on_the_way(model, body.turns_to, place, pace_of(body), detour);
}

}  // namespace

float stake_in(const battle::Objective& objective, Side side, float turns_left, std::array<float, 2> units) {
  float stake = objective.ends_battle ? kForEnding : 0;
  for (const Side whose : {side, enemy_of(side)}) {
    stake += counted_points(objective, battle::Scoring::End, whose) +
             counted_points(objective, battle::Scoring::Turn, whose) * turns_left +
             counted_points(objective, battle::Scoring::Exit, whose) * units[whose];
  }
  return stake;
}

BattleModel make_model(const battle::Terms& terms, const battle::Progress& progress, const Outline& outline,
                       std::span<const std::optional<battle::Task>> fixed) {
  BattleModel model{.body_of = std::vector<int>(outline.commands.size()),
                    .turns_left = static_cast<float>(std::max(outline.turns_left, 1)),
                    .losses_a_turn = outline.losses_a_turn,
                    .breaks_after = outline.breaks_after};
  add_places(model, terms, outline);
  std::vector<Body> commands;
  commands.reserve(outline.commands.size());
  for (std::size_t at = 0; at < outline.commands.size(); ++at)
    commands.push_back(body_for(model, terms, outline.commands[at], fixed[at]));
  for (const Side side : kSides) {
    add_bodies(model, commands, side);
    const battle::Share spent = battle::spent_units(terms, progress, side);
    const int quits_at = terms.gives_way ? terms.armies[side].quits_at : 0;
    const int units_left = (spent.whole * quits_at + 99) / 100 - spent.part;
    model.quits_after[side] = quits_at > 0 ? static_cast<float>(units_left) : kNoWay;
  }
  for (const Body& body : model.bodies) {
    model.strength[body.side] += body.strength;
    model.worth[body.side] += body.worth;
    model.units[body.side] += body.units;
  }
  for (Body& body : model.bodies) {
    body.share = body.strength / model.strength[body.side];
    model.all_points += body.worth / 8;
    find_ways(model, body);
  }
  model.least_force = (model.strength[0] + model.strength[1]) / 400 + 1e-6F;
  return model;
}

}  // namespace vedette::ai
