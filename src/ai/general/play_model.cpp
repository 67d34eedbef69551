// Plays the coarse model to the end of the battle.
#include <algorithm>
#include <cmath>

#include "ai/general/model.hpp"

namespace vedette::ai {
namespace {

using battle::TaskKind;

constexpr int kMostSteps = 7;
// No more than this many to one can be brought to bear.
constexpr float kMostOdds = 1.8F;
// Strength goes faster than men do, as units run and commands are spent.
constexpr float kAttrition = 0.69F;
// With overwhelming force against some defence, the chance of carrying a place in a turn, as a multiple of the losses.
constexpr float kStorming = 2.6F;
// A body that is nearly spent counts for less.
constexpr float kWhenWornOut = 0.57F;
constexpr float kForStamina = 2.0F;
// A screen fights with this share of its strength.
constexpr float kScreening = 0.6F;
// Turns that it takes to change its line of march, to break off a fight, to come up from reserve, and to set out for a
// second place.
constexpr float kTurningAside = 0.51F;
constexpr float kBreakingOff = 0.98F;
constexpr float kComingUp = 1.0F;
constexpr float kSettingOut = 0.58F;
// Guns and horse are worth this much less than infantry for each point of a place's defence above 1.
constexpr float kInCover = 0.71F;
// The share of a place's spare strength that moves on in a turn. What matches the enemy there by this much is not
// spare.
constexpr float kMovingOn = 0.4F;
constexpr float kPinning = 1.3F;
// An enemy on the way stops as much as this many times his own strength.
constexpr float kStopping = 1.5F;
constexpr float kMeeting = 1.0F;
// The model's own error, as a share of the points at stake.
constexpr float kModelDoubt = 0.89F;
// A command with little stamina left may still be spared.
constexpr float kLuck = 0.05F;
constexpr float kDoubtOfKills = 3.3F;
// The share of the way to quitting the field from which an army may do so.
constexpr float kWavering = 0.3F;
constexpr float kGivingUp = 0.61F;

float ramp(float value) { return std::clamp(value, 0.0F, 1.0F); }

// One side at one place.
struct Presence {
  float holds = 0;  // a chance
  float force = 0;
  float coming = 0;
  float sent = 0;                               // by the missions, and as a garrison
  std::array<float, kMostSteps + 1> arrives{};  // in each step
  std::array<float, kMostSteps + 1> worn{};     // the share lost before each step by troops who were there throughout
};

class ModelRun {
 public:
  ModelRun(const BattleModel& model, const Missions& missions)
      : model_(model),
        missions_(missions),
        places_(static_cast<int>(model.places.size())),
        steps_(std::min(static_cast<int>(model.turns_left), kMostSteps)),
        turns_a_step_(model.turns_left / static_cast<float>(steps_)),
        earned_(model.banked) {
    for (int at = 0; at < places_; ++at) {
      const Place& place = model.places[at];
      for (const Side side : kSides)
        at_[side][at] = {.holds = place.holds[side], .force = place.garrison[side], .sent = place.garrison[side]};
    }
    for (std::size_t at = 0; at < model.bodies.size(); ++at) {
      if (missions[at].place != kNowhere && missions[at].kind <= TaskKind::Screen)
        at_[model.bodies[at].side][missions[at].place].sent += model.bodies[at].strength;
    }
    for (std::size_t at = 0; at < model.bodies.size(); ++at) set_out(model.bodies[at], missions[at]);
  }

  Forecast play() {
    for (step_ = 0; step_ < steps_; ++step_) {
      for (int at = 0; at < places_; ++at) fight(at);
      for (const Side side : kSides) {
        if (step_ + 1 < steps_) move_on(side);
      }
    }
    end(going_on_, kNowhere, 0);
    return forecast_;
  }

 private:
  // Troops that arrive during a step count for their share of it.
  void send(Side side, int place, float force, float turn) {
    const float step = turn / turns_a_step_;
    if (step >= static_cast<float>(steps_)) return;
    const auto whole = static_cast<int>(step);
    const float late = step - static_cast<float>(whole);
    Presence& there = at_[side][place];
    there.arrives[whole] += force * (1 - late);
    there.arrives[whole + 1] += force * late;
    there.coming += force;
  }

  float force_at(const Body& body, int place) const {
    const float hampered = kInCover * (body.mounted + body.guns / 2) * std::max(model_.places[place].defence - 1, 0.0F);
    return body.strength * ramp(kWhenWornOut + kForStamina * body.stamina) / (1 + hampered);
  }

  static bool breaks_off(const Body& body, const Mission& mission) {
    return body.is_engaged && (mission.place != body.nearest || mission.kind >= TaskKind::Reserve);
  }

  // Bodies that march towards each other's ground meet in the open, and the weaker does not get through.
  float share_met_on_the_way(const Body& body, int place) const {
    float met = 0;
    for (std::size_t at = 0; at < model_.bodies.size(); ++at) {
      const Body& other = model_.bodies[at];
      const int goal = missions_[at].place;
      if (other.side == body.side || goal == kNowhere || goal == place) continue;
      const float pace = pace_of(other) / pace_of(body);
      met += other.strength * ramp(body.turns_to[place] - other.turns_to[place] / pace) *
             ramp(other.turns_to[goal] - body.turns_to[goal] * pace);
    }
    const float share =
        kMeeting * met * (1 - 0.6F * body.mounted) / (kMeeting * met + at_[body.side][place].sent + model_.least_force);
    return share * share;
  }

  void set_out(const Body& body, const Mission& mission) {
    if (mission.place == kNowhere || mission.kind == TaskKind::DrawOff) return;
    if (mission.kind == TaskKind::Reserve) return wait_in_reserve(body, mission.place);
    float force = force_at(body, mission.place) * (mission.kind == TaskKind::Screen ? kScreening : 1);
    if (const int passes = body.by_way_of[mission.place]; passes != kNowhere) {
      const float bars = kStopping * at_[enemy_of(body.side)][passes].sent;
      const float stopped = force * ramp(bars / (body.strength + at_[body.side][passes].sent));
      send(body.side, passes, stopped, body.turns_to[passes]);
      force -= stopped;
    }
    const float van = body.van_turns_to[mission.place];
    const float delay = (breaks_off(body, mission) ? kBreakingOff : 0) +
                        (mission.place == body.bound_for ? 0 : std::min(van, kTurningAside));
    force *= 1 - share_met_on_the_way(body, mission.place);
    send(body.side, mission.place, force / 3, van + delay);
    send(body.side, mission.place, force * 2 / 3, std::max((3 * body.turns_to[mission.place] - van) / 2, van) + delay);
  }

  // It sees where the enemy has gone, and goes there a little late.
  void wait_in_reserve(const Body& body, int post) {
    ByPlace<float> calls{};
    float all = 0;
    for (int at = 0; at < places_; ++at) {
      const float enemy = at_[enemy_of(body.side)][at].sent;
      const float ours = at_[body.side][at].sent;
      const float way = model_.places[post].turns_to[at] * pace_of(body) + 1;
      const bool is_at_issue = at == post || ours > 0 || model_.places[at].holds[body.side] > 0;
      calls[at] = is_at_issue
                      ? model_.places[at].stake[body.side] * (enemy / (enemy + ours + model_.least_force) + 0.02F) / way
                      : 0;
      all += calls[at] *= calls[at];
    }
    for (int at = 0; at < places_; ++at) {
      const float way =
          std::max(body.turns_to[at], body.turns_to[post] + model_.places[post].turns_to[at] * pace_of(body) / 2);
      if (calls[at] > 0) send(body.side, at, force_at(body, at) * calls[at] / all, way + kComingUp);
    }
  }

  // Unopposed, it walks in.
  float chance_to_take(float attack, float defence) const {
    const float against = defence + model_.least_force;
    const float edge = attack * attack / (attack * attack + against * against);
    const float fourth = edge * edge * edge * edge;
    const float sixteenth = fourth * fourth * fourth * fourth;
    return ramp(turns_a_step_ * kStorming * model_.losses_a_turn * edge * edge * edge + sixteenth * sixteenth);
  }

  void fight(int at) {
    const Place& place = model_.places[at];
    const std::array<float, 2> held{at_[0][at].holds, at_[1][at].holds};
    std::array<float, 2> force{};
    std::array<float, 2> sheltered{};
    for (const Side side : kSides) {
      Presence& here = at_[side][at];
      here.coming -= here.arrives[step_];
      force[side] = here.force += here.arrives[step_];
      sheltered[side] = force[side] * (1 + held[side] * (place.defence - 1));
    }
    for (const Side side : kSides) {
      const Side enemy = enemy_of(side);
      Presence& here = at_[side][at];
      here.worn[step_ + 1] = here.worn[step_];
      if (force[side] <= 0) continue;
      const float loss = model_.losses_a_turn * turns_a_step_ * std::min(sheltered[enemy] / sheltered[side], kMostOdds);
      here.worn[step_ + 1] += loss;
      lost_[side] += force[side] * loss / (1 + loss);
      here.force /= 1 + kAttrition * loss;
      const float taken = chance_to_take(force[side], sheltered[enemy]);
      if (place.for_exit[side] > 0) {
        earned_ += (side == 0 ? 1.0F : -1.0F) * place.for_exit[side] * model_.units[side] * taken * here.force /
                   model_.strength[side];
        here.force *= 1 - taken;
      } else if (place.ends_battle[side]) {
        end(going_on_ * taken, at, side);
      } else {
        here.holds += taken * (1 - held[side]);
        at_[enemy][at].holds -= taken * held[enemy];
      }
    }
    earned_ += turns_a_step_ * (at_[0][at].holds * place.each_turn[0] - at_[1][at].holds * place.each_turn[1]);
  }

  // What can be spared at each place is shared among those where it is wanted, the nearer the more.
  void move_on(Side side) {
    const float now = turns_a_step_ * static_cast<float>(step_ + 1) + kSettingOut;
    const float brigade = (model_.strength[0] + model_.strength[1]) / 10;
    ByPlace<float> wanted;
    ByPlace<float> spare;
    for (int at = 0; at < places_; ++at) {
      const Presence& ours = at_[side][at];
      const Presence& theirs = at_[enemy_of(side)][at];
      const float enemy = theirs.force + std::max(theirs.coming, 0.0F);
      const float share = enemy / (enemy + ours.force + std::max(ours.coming, 0.0F) + brigade + model_.least_force);
      wanted[at] = model_.places[at].stake[side] * (ours.holds * share + (1 - ours.holds) * (1 - share) * (1 - share));
      spare[at] = (ours.force - kPinning * enemy - brigade / 3) * ours.holds;
    }
    for (int from = 0; from < places_; ++from) {
      if (spare[from] <= model_.least_force) continue;
      const Place& place = model_.places[from];
      ByPlace<float> calls;
      float all = 0.01F;
      for (int to = 0; to < places_; ++to) {
        const float call =
            wanted[to] * ramp((model_.turns_left - now - place.turns_to[to]) / 2) / (place.turns_to[to] + 2);
        all += calls[to] = call * call;
      }
      const float moving = spare[from] * ramp(kMovingOn * turns_a_step_) / all;
      for (int to = 0; to < places_; ++to) {
        if (to == from || calls[to] <= 0) continue;
        at_[side][from].force -= moving * calls[to];
        send(side, to, moving * calls[to], now + place.turns_to[to]);
      }
    }
  }

  float wear_of(const Body& body, const Mission& mission) const {
    const float in_leaving = breaks_off(body, mission) ? model_.losses_a_turn : 0;
    if (mission.place == kNowhere || mission.kind == TaskKind::DrawOff) return in_leaving;
    const Presence& there = at_[body.side][mission.place];
    const int arrival =
        static_cast<int>(std::min(body.turns_to[mission.place] / turns_a_step_, static_cast<float>(step_)));
    const float worn = there.worn[step_] - there.worn[arrival];
    return in_leaving + worn / (1 + worn);
  }

  // By side: the chance that it has quit the field, or is broken.
  std::array<float, 2> chances_of_giving_up() const {
    std::array<float, 2> spent{};
    for (std::size_t at = 0; at < model_.bodies.size(); ++at) {
      const Body& body = model_.bodies[at];
      spent[body.side] += body.quit_units * ramp(wear_of(body, missions_[at]) / (body.stamina + kLuck) - 0.2F);
    }
    std::array<float, 2> chances{};
    for (const Side side : kSides) {
      const float nearness =
          std::max(lost_[side] / (model_.strength[side] * model_.breaks_after[side] + model_.least_force),
                   spent[side] / std::max(model_.quits_after[side], 0.5F));
      chances[side] = ramp((nearness - kWavering) * kGivingUp);
    }
    return chances;
  }

  // With this `chance` the battle ends now. If that is by the taking of a place, `taker` has it.
  void end(float chance, int taken, Side taker) {
    if (chance < 1e-3F) return;
    going_on_ -= chance;
    std::array<float, 2> kills{};
    for (const Side side : kSides)
      kills[enemy_of(side)] = model_.worth[side] * lost_[side] / (model_.strength[side] + model_.least_force);
    float lead = earned_ + kills[0] - kills[1];
    const float error = kModelDoubt * model_.all_points * std::min(model_.turns_left / 8, 1.0F);
    float doubt = 1 + error * error + kDoubtOfKills * (kills[0] + kills[1]);  // the variance of the lead
    std::array<float, 2> with_field{lead, lead};
    for (int at = 0; at < places_; ++at) {
      const Place& place = model_.places[at];
      std::array<float, 2> holds{at_[0][at].holds, at_[1][at].holds};
      if (at == taken) holds = {taker == 0 ? 1.0F : 0, taker == 1 ? 1.0F : 0};
      lead += holds[0] * place.at_end[0] - holds[1] * place.at_end[1];
      const float swing =
          place.at_end[0] + place.at_end[1] + (place.each_turn[0] + place.each_turn[1]) * model_.turns_left / 3;
      doubt += holds[0] * holds[1] * swing * swing;
      with_field[0] += place.at_end[0] + place.each_turn[0] * model_.turns_left / 4;
      with_field[1] -= place.at_end[1] + place.each_turn[1] * model_.turns_left / 4;
    }
    const auto add = [&](float share, float points) {
      forecast_.chance += chance * share * (0.5F + 0.5F * points / std::sqrt(points * points + 1.5F * doubt));
      forecast_.lead += chance * share * points;
    };
    const std::array<float, 2> gives_up = chances_of_giving_up();
    const float both = gives_up[0] * gives_up[1];
    add(1 - gives_up[0] - gives_up[1] + 2 * both, lead);
    add(gives_up[1] - both, with_field[0]);
    add(gives_up[0] - both, with_field[1]);
  }

  const BattleModel& model_;
  const Missions& missions_;
  int places_;
  int steps_;
  float turns_a_step_;
  float earned_;  // the first side's lead, apart from losses and the places held at the end
  int step_ = 0;
  float going_on_ = 1;  // the chance that the battle has not ended
  std::array<float, 2> lost_{};
  std::array<ByPlace<Presence>, 2> at_;
  Forecast forecast_;
};

}  // namespace

Forecast play_model(const BattleModel& model, const Missions& missions) { return ModelRun(model, missions).play(); }

}  // namespace vedette::ai
