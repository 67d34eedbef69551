#include "ai/general/plain_plans.hpp"

namespace vedette::ai {
namespace {

constexpr int kGreatestPlaces = 4;

// Of those that it lacks, or nowhere.
int nearest_prize(const BattleModel& model, const Body& body) {
  int best = kNowhere;
  for (int place = 0; place < std::ssize(model.places); ++place) {
    if (model.places[place].holds[body.side] > 0 || body.van_turns_to[place] >= model.turns_left) continue;
    if (best == kNowhere || body.turns_to[place] < body.turns_to[best]) best = place;
  }
  return best;
}

}  // namespace

Missions obvious_missions(const BattleModel& model) {
  Missions missions;
  for (std::size_t at = 0; at < model.bodies.size(); ++at) {
    const Body& body = model.bodies[at];
    float most = 0;
    for (int place = 0; place < std::ssize(model.places); ++place) {
      const float way = body.turns_to[place] - body.turns_to[body.nearest] + 1;
      const float pull = model.places[place].stake[body.side] * (place == body.bound_for ? 5.0F : 1) / (way * way);
      if (pull <= most || body.van_turns_to[place] >= model.turns_left) continue;
      most = pull;
      missions[at] = {place};
    }
    missions[at] = body.fixed.value_or(missions[at]);
  }
  return missions;
}

Missions with_raid(const BattleModel& model, Missions missions, const Missions& guarded, Side raider) {
  const Side owner = enemy_of(raider);
  ByPlace<float> guards{};
  for (std::size_t at = 0; at < model.bodies.size(); ++at) {
    if (model.bodies[at].side == owner && guarded[at].place != kNowhere)
      guards[guarded[at].place] += model.bodies[at].strength;
  }
  for (std::size_t at = 0; at < model.bodies.size(); ++at) {
    const Body& body = model.bodies[at];
    float most = 0;
    for (int place = 0; place < std::ssize(model.places) && body.side == raider && body.mounted > 0.5F; ++place) {
      const Place& there = model.places[place];
      const float odds = body.strength / (body.strength + 3 * (guards[place] + there.garrison[owner]));
      const float prize = there.stake[raider] * odds * (1 - there.holds[raider]);
      if (prize <= most || body.turns_to[place] >= model.turns_left) continue;
      most = prize;
      missions[at] = {place};
    }
  }
  return missions;
}

std::vector<Missions> plain_plans(const BattleModel& model, const Missions& chosen, Side side) {
  std::vector<Missions> plans;
  const auto add = [&](auto place_for) {
    Missions& missions = plans.emplace_back(chosen);
    for (std::size_t at = 0; at < model.bodies.size(); ++at) {
      if (model.bodies[at].side == side && chosen[at].kind != battle::TaskKind::DrawOff) missions[at] = {place_for(at)};
    }
  };
  const Missions obvious = obvious_missions(model);
  add([&](std::size_t at) { return obvious[at].place; });
  for (int place = 0; place < std::min<int>(static_cast<int>(model.places.size()), kGreatestPlaces); ++place)
    add([&](std::size_t at) {
      return model.bodies[at].van_turns_to[place] < model.turns_left ? place : chosen[at].place;
    });
  add([&](std::size_t at) { return nearest_prize(model, model.bodies[at]); });
  add([](std::size_t /*at*/) { return kNowhere; });
  return plans;
}

}  // namespace vedette::ai
