// Plays the coarse model to the end of the battle.
#include <algorithm>
#include <cmath>

#include "ai/general/model.hpp"

namespace vedette::ai {
namespace {

using battle::TaskKind;

constexpr float kMostSteps = 9;
// No more than this many to one can be brought to bear.
constexpr float kMostOdds = 3;
// With overwhelming force against some defence, the chance of carrying a place in a turn, as a multiple of the losses.
constexpr float kStorming = 5.5F;
// The share of its strength that the last body to leave a place leaves behind.
constexpr float kDetachment = 0.2F;
// A screen fights with this share of its strength, and suffers as little.
constexpr float kScreening = 0.45F;
// Turns that it takes to break off a fight, and to come up from reserve.
constexpr float kBreakingOff = 1.5F;
constexpr float kComingUp = 1;
// Guns and horse are worth this much less than infantry for each point of a place's defence above 1.
constexpr float kInCover = 0.7F;

float ramp(float value) { return std::clamp(value, 0.0F, 1.0F); }

struct Marcher {
  int at = kNowhere;  // where it is, or will next be
  int goal = kNowhere;
  float due = 0;
  float onward = 0;    // the turns from `at` to `goal`
  float stays_to = 0;  // it does not go on before this time
  float strength = 0;  // less its detachments
  float wear = 0;
  float effort = 1;  // 0 while it is in reserve
  float present = 0;
};

struct Contest {
  std::array<float, 2> holds{};
  std::array<float, 2> garrison{};
  std::array<float, 2> force{};   // that is there
  std::array<float, 2> coming{};  // there or on the way
  std::array<float, 2> losses{};  // as a share, in this step
};

class ModelRun {
 public:
  ModelRun(const BattleModel& model, const Missions& missions)
      : model_(model),
        bodies_(static_cast<int>(model.bodies.size())),
        places_(static_cast<int>(model.places.size())),
        earned_(model.banked) {
    for (int at = 0; at < places_; ++at) {
      const Place& place = model.places[at];
      contests_[at] = {.holds = {place.first_holds, place.second_holds}, .garrison = place.garrison};
    }
    for (int at = 0; at < bodies_; ++at) marchers_[at] = set_out(model.bodies[at], missions[at]);
  }

  Forecast play() {
    const float steps = std::min(model_.turns_left, kMostSteps);
    step_ = model_.turns_left / steps;
    for (int left = static_cast<int>(steps); left > 0; --left) {
      now_ += step_;
      muster();
      for (int at = 0; at < places_; ++at) fight(at);
      for (int at = 0; at < bodies_; ++at) act(model_.bodies[at], marchers_[at]);
    }
    end(going_on_, kNowhere, 0);
    return forecast_;
  }

 private:
  Marcher set_out(const Body& body, const Mission& mission) const {
    Marcher marcher{.strength = body.strength};
    const bool breaks_off = body.is_engaged && (mission.place != body.nearest || mission.kind >= TaskKind::Reserve);
    marcher.wear = breaks_off ? model_.losses_a_turn * 0.7F : 0;
    if (mission.place == kNowhere || mission.kind == TaskKind::DrawOff) return marcher;
    const int passes = mission.kind == TaskKind::Reserve ? kNowhere : body.by_way_of[mission.place];
    marcher.goal = mission.place;
    marcher.at = passes != kNowhere ? passes : mission.place;
    marcher.due = body.turns_to[marcher.at] + (breaks_off ? kBreakingOff : 0);
    marcher.onward = body.turns_to[marcher.goal] - body.turns_to[marcher.at];
    marcher.effort = mission.kind == TaskKind::Screen ? kScreening : mission.kind == TaskKind::Reserve ? 0 : 1;
    // Holding is a commitment. Were it not, waiting a turn to see what the enemy does would always seem best.
    const bool holds = contests_[mission.place].holds[body.side] > 0;
    marcher.stays_to = mission.kind == TaskKind::Reserve ? 2 : holds ? std::max(3.0F, model_.turns_left * 0.45F) : 0;
    if (body.fixed && mission.kind != TaskKind::Take) marcher.stays_to = kNoWay;
    return marcher;
  }

  // It fades as it nears the end of its stamina.
  static float vigour(const Body& body, const Marcher& marcher) {
    return marcher.strength * (1 - marcher.wear) * ramp(0.4F + (body.stamina - marcher.wear) * 5);
  }

  void muster() {
    for (int at = 0; at < places_; ++at) contests_[at].force = contests_[at].coming = contests_[at].garrison;
    for (int at = 0; at < bodies_; ++at) {
      Marcher& marcher = marchers_[at];
      if (marcher.at == kNowhere) continue;
      const Body& body = model_.bodies[at];
      const float hampered = kInCover * (body.mounted + body.guns / 2) * (model_.places[marcher.at].defence - 1);
      const float force = vigour(body, marcher) * marcher.effort / (1 + std::max(hampered, 0.0F));
      marcher.present = ramp((now_ - marcher.due) / step_);
      contests_[marcher.at].force[body.side] += force * marcher.present;
      contests_[marcher.at].coming[body.side] += force;
    }
  }

  // Unopposed, it walks in.
  float chance_to_take(float attack, float defence) const {
    const float against = defence + model_.least_force;
    const float edge = attack * attack / (attack * attack + against * against);
    const float fourth = edge * edge * edge * edge;
    const float sixteenth = fourth * fourth * fourth * fourth;
    return ramp(step_ * kStorming * model_.losses_a_turn * edge * edge * edge + sixteenth * sixteenth);
  }

  void fight(int at) {
    const Place& place = model_.places[at];
    Contest& contest = contests_[at];
    const std::array<float, 2> force = contest.force;
    const std::array<float, 2> held = contest.holds;
    contest.losses = {};
    if (force[0] > 0 && force[1] > 0) {
      const float odds =
          force[0] * (1 + held[0] * (place.defence - 1)) / (force[1] * (1 + held[1] * (place.defence - 1)));
      const float rate = model_.losses_a_turn * step_;
      contest.losses = {ramp(rate * std::min(1 / odds, kMostOdds)), ramp(rate * std::min(odds, kMostOdds))};
    }
    for (const Side side : kSides) {
      if (force[side] <= 0 || held[side] >= 1) continue;
      const Side enemy = enemy_of(side);
      const float taken = chance_to_take(force[side], force[enemy] * (1 + held[enemy] * (place.defence - 1)));
      contest.garrison[enemy] *= 1 - contest.losses[enemy];
      if (place.ends_battle[side]) {
        end(going_on_ * taken, at, side);
        continue;
      }
      contest.holds[side] += taken * (1 - held[side]);
      contest.holds[enemy] -= taken * held[enemy];
    }
    earned_ += step_ * (contest.holds[0] * place.each_turn[0] - contest.holds[1] * place.each_turn[1]);
  }

  void act(const Body& body, Marcher& marcher) {
    if (marcher.at == kNowhere || marcher.present <= 0) return;
    const Side side = body.side;
    Contest& contest = contests_[marcher.at];
    marcher.wear += (1 - marcher.wear) * contest.losses[side] * marcher.present * marcher.effort;
    if (marcher.wear > body.stamina + 0.08F) {
      marcher.at = kNowhere;
    } else if (marcher.effort == 0) {
      if (now_ >= marcher.stays_to) commit(body, marcher);
    } else if (contest.force[enemy_of(side)] > contest.force[side] * 0.35F) {
      // It goes on from when the fight ends.
      marcher.due = std::max(marcher.due, now_ - step_);
    } else if (marcher.at != marcher.goal) {
      marcher.at = marcher.goal;
      marcher.due += marcher.onward;
    } else if (const float points = model_.places[marcher.at].for_exit[side]; points > 0) {
      earned_ += (side == 0 ? points : -points) * body.units * (1 - marcher.wear) * marcher.strength / body.strength;
      marcher.at = kNowhere;
    } else if (now_ >= marcher.stays_to && contest.holds[side] > 0.75F &&
               contest.coming[enemy_of(side)] < contest.coming[side] * 0.25F) {
      go_on(body, marcher, false);
    }
  }

  // A reserve goes in at its own place, unless it is not needed there.
  void commit(const Body& body, Marcher& marcher) {
    const Contest& contest = contests_[marcher.at];
    if (contest.holds[body.side] > 0.75F && contest.coming[enemy_of(body.side)] < contest.coming[body.side] / 2)
      return go_on(body, marcher, true);
    marcher.due = std::max(marcher.due, now_ - step_) + kComingUp;
    marcher.effort = 1;
  }

  // To where it is most wanted, for the length of the march.
  void go_on(const Body& body, Marcher& marcher, bool from_reserve) {
    const Side side = body.side;
    const Place& here = model_.places[marcher.at];
    const float force = vigour(body, marcher);
    const auto turns_to = [&](int place) {
      return here.turns_to[place] * pace_of(body) + (from_reserve ? kComingUp : 0);
    };
    int best = kNowhere;
    float most = 0;
    for (int at = 0; at < places_; ++at) {
      if ((at == marcher.at && !from_reserve) || now_ + turns_to(at) >= model_.turns_left) continue;
      const Contest& there = contests_[at];
      const float enemy = there.coming[enemy_of(side)];
      const float wanted = std::max(1 - there.holds[side], enemy / (enemy + there.coming[side] + model_.least_force));
      const float value =
          model_.places[at].stake[side] * wanted * force / ((force + enemy + there.coming[side]) * (turns_to(at) + 2));
      if (value <= most) continue;
      most = value;
      best = at;
    }
    if (best == kNowhere) return;
    Contest& contest = contests_[marcher.at];
    if (!from_reserve && contest.garrison[side] <= 0) {
      contest.garrison[side] = force * kDetachment;
      marcher.strength *= 1 - kDetachment;
    }
    contests_[best].coming[side] += force;
    marcher.goal = best;
    marcher.at = here.by_way_of[best] != kNowhere ? here.by_way_of[best] : best;
    marcher.due = now_ + turns_to(marcher.at);
    marcher.onward = std::max(turns_to(best) - turns_to(marcher.at), 0.0F);
    marcher.effort = 1;
  }

  // With this `chance` the battle ends now. If that is by the taking of a place, `taker` has it.
  void end(float chance, int taken, Side taker) {
    if (chance < 1e-4F) return;
    going_on_ -= chance;
    float lead = earned_;
    float doubt = 1 + model_.all_points * model_.all_points / 400;  // the variance of the lead
    std::array<float, 2> worn{};
    std::array<float, 2> spent{};
    for (int at = 0; at < bodies_; ++at) {
      const Body& body = model_.bodies[at];
      const float wear = marchers_[at].wear;
      lead += (body.side == 0 ? -wear : wear) * body.worth;
      doubt += 2 * wear * body.worth;
      worn[body.side] += wear * body.share;
      spent[body.side] += body.quit_units * ramp(wear / body.stamina * 0.8F - 0.25F);
    }
    std::array<float, 2> with_field{lead, lead};
    for (int at = 0; at < places_; ++at) {
      const Place& place = model_.places[at];
      std::array<float, 2> holds = contests_[at].holds;
      if (at == taken) holds = {taker == 0 ? 1.0F : 0, taker == 1 ? 1.0F : 0};
      lead += holds[0] * place.at_end[0] - holds[1] * place.at_end[1];
      const float swing = place.at_end[0] + place.at_end[1] + (place.each_turn[0] + place.each_turn[1]) * now_ / 3;
      doubt += holds[0] * holds[1] * swing * swing;
      with_field[0] += place.at_end[0] + place.each_turn[0] * model_.turns_left / 4;
      with_field[1] -= place.at_end[1] + place.each_turn[1] * model_.turns_left / 4;
    }
    std::array<float, 2> gives_up{};
    for (const Side side : kSides) {
      const float nearness = std::max(worn[side] / std::max(model_.breaks_after[side], 0.01F),
                                      spent[side] / std::max(model_.quits_after[side], 0.5F));
      gives_up[side] = ramp(nearness - 0.45F) * 0.9F;
    }
    const auto add = [&](float share, float points) {
      forecast_.chance += chance * share * (0.5F + 0.5F * points / std::sqrt(points * points + 1.5F * doubt));
      forecast_.lead += chance * share * points;
    };
    const float both = gives_up[0] * gives_up[1];
    add(1 - gives_up[0] - gives_up[1] + 2 * both, lead);
    add(gives_up[1] - both, with_field[0]);
    add(gives_up[0] - both, with_field[1]);
  }

  const BattleModel& model_;
  int bodies_;
  int places_;
  float earned_;
  float now_ = 0;
  float step_ = 1;
  float going_on_ = 1;  // the chance that the battle has not ended
  Forecast forecast_;
  std::array<Marcher, kMostBodies> marchers_;
  ByPlace<Contest> contests_;
};

}  // namespace

Forecast play_model(const BattleModel& model, const Missions& missions) { return ModelRun(model, missions).play(); }

}  // namespace vedette::ai
