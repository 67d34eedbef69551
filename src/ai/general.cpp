// He starts from the obvious plan, and improves it against the enemy's obvious plan, his best reply and a raid.
#include "ai/general.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "ai/general/fixed_tasks.hpp"
#include "ai/general/model.hpp"
#include "ai/general/plain_plans.hpp"

namespace vedette::ai {
namespace {

using battle::TaskKind;

// A plan's merit is its chance of winning, and these. Each is for a whole army, and a body has its share.
constexpr float kForAllPoints = 0.15F;
constexpr float kForKeepingOn = 0.065F;
constexpr float kForEachTurnsMarch = -0.0035F;
constexpr float kForTemper = 0.021F;  // at most, either way
constexpr float kForIdling = -0.1F;
constexpr float kForScreening = -0.01F;
constexpr float kForDrawingOff = -0.02F;
// For the first reserve, whatever its size.
constexpr float kForReserve = 0.012F;

// A place is a trifle beside another if it is worth less than this share of it.
constexpr float kTrifle = 0.5F;
constexpr float kQuietTurns = 5.0F;
constexpr int kBodiesForReserve = 4;
// With less than this many turns in hand, a reserve is thrown in.
constexpr float kTurnsForReserve = 7;
// A body may be drawn off if it can lose less than this, or if the army has less than this chance, and these odds.
constexpr float kWornOut = 0.098F;
constexpr float kBeaten = 0.2F;
constexpr float kOutmatched = 0.6F;

struct EnemyPlan {
  Missions missions;
  float weight = 1;
};

// Chooses one side's missions.
class Planner {
 public:
  Planner(const BattleModel& model, Side side, std::uint64_t temper) : model_(model), side_(side) {
    for (int at = 0; at < std::ssize(model.bodies); ++at) {
      if (model.bodies[at].side == side && !model.bodies[at].fixed) free_.push_back(at);
    }
    for (int at = 0; at < std::ssize(model.places); ++at) {
      Rng rng(stream_seed(temper, model.places[at].objective));
      if (temper != 0) liking_[at] = kForTemper * static_cast<float>(rng.between(-100, 100)) / 100;
      if (holds(at) && model.places[at].for_exit[side] == 0) quiet_[at] = quietness(at);
    }
  }

  // Only this side's part of `start` counts.
  void begin(const Missions& start, std::span<const EnemyPlan> replies) {
    replies_ = replies;
    best_ = start;
    merit_ = merit_of(start, chance_);
  }
  const Missions& best() const { return best_; }
  float chance() const { return chance_; }

  // One body alone can seldom show what a concentration would do, so the nearest two, half and all are sent together.
  void try_concentrations() {
    const Missions start = best_;
    std::vector<int> nearest = free_;
    for (int place = 0; place < std::ssize(model_.places); ++place) {
      std::ranges::sort(nearest, {}, [&](int at) { return std::pair(model_.bodies[at].turns_to[place], at); });
      Missions missions = start;
      std::size_t sent = 0;
      for (const int at : nearest) {
        if (missions[at].place == place || !may_send(at, place)) continue;
        missions[at] = {place};
        if (++sent == 2 || (sent > 2 && sent == nearest.size() / 2 + 1)) consider(missions);
      }
      if (sent == 1 || sent > 2) consider(missions);
    }
  }

  void try_each_body() {
    for (const int at : free_) {
      for (int place = 0; place < std::ssize(model_.places); ++place) {
        if (may_send(at, place)) consider(at, {place});
      }
    }
  }

  void try_parts_of(const Missions& other) {
    consider(other);
    for (const int at : free_) consider(at, other[at]);
  }

  void try_other_kinds() {
    is_beaten_ = chance_ < kBeaten && model_.strength[side_] < kOutmatched * model_.strength[enemy_of(side_)];
    for (const int at : free_) {
      const Body& body = model_.bodies[at];
      const int place = best_[at].place;
      if (!body.is_awaited && (body.stamina < kWornOut || is_beaten_)) consider(at, {kNowhere, TaskKind::DrawOff});
      if (place == kNowhere) continue;
      if (holds(place) && body.mounted > 0.5F) consider(at, {place, TaskKind::Screen});
      if (may_be_reserve(body, place)) consider(at, {place, TaskKind::Reserve});
    }
  }

 private:
  bool holds(int place) const { return model_.places[place].holds[side_] > 0; }

  float enemys_turns_to(int place) const {
    float soonest = model_.turns_left;
    for (const Body& body : model_.bodies) {
      if (body.side != side_) soonest = std::min(soonest, body.van_turns_to[place]);
    }
    return soonest;
  }

  // From 0 to 1: how long the enemy must leave it alone, of the time that is left, or after he is at the army's front.
  float quietness(int place) const {
    const float soonest = enemys_turns_to(place);
    float front = soonest;
    for (int other = 0; other < std::ssize(model_.places); ++other) front = std::min(front, enemys_turns_to(other));
    return std::clamp(std::max(soonest / model_.turns_left, (soonest - front - 1) / kQuietTurns), 0.0F, 1.0F);
  }

  // Infantry is not sent past a place that the enemy holds, nor out of a fight to take a trifle.
  bool may_send(int at, int place) const {
    const Body& body = model_.bodies[at];
    if (body.mounted < 0.5F && !holds(place)) {
      const int passes = body.by_way_of[place];
      if (passes != kNowhere && model_.places[passes].holds[enemy_of(side_)] > 0) return false;
      if (body.is_engaged && model_.places[place].stake[side_] < kTrifle * model_.places[body.nearest].stake[side_])
        return false;
    }
    return body.van_turns_to[place] < model_.turns_left;
  }

  // A reserve stands behind others.
  bool may_be_reserve(const Body& body, int place) const {
    const auto is_ahead = [&](int at) {
      const Body& other = model_.bodies[at];
      return &other != &body && best_[at] == Mission{place} &&
             other.turns_to[place] * pace_of(body) <= body.turns_to[place];
    };
    return free_.size() >= kBodiesForReserve && std::ranges::any_of(free_, is_ahead) && !body.is_engaged &&
           !body.is_awaited && body.share < 0.35F && model_.turns_left - body.turns_to[place] > kTurnsForReserve;
  }

  float leaning(const Missions& missions) const {
    float total = 0;
    bool has_reserve = false;
    for (const int at : free_) {
      const Body& body = model_.bodies[at];
      const auto [place, kind] = missions[at];
      float own = kind == TaskKind::Screen ? kForScreening : 0;
      // A beaten army owes its men no pointless fight.
      if (kind == TaskKind::DrawOff) own = is_beaten_ ? -kForDrawingOff : kForDrawingOff;
      if (kind == TaskKind::Reserve) total += std::exchange(has_reserve, true) ? -kForReserve : kForReserve;
      if (place != kNowhere) {
        own += liking_[place] + kForEachTurnsMarch * (body.turns_to[place] - body.turns_to[body.nearest]);
        // With many bodies and many turns, the model hardly tells one task from another, and would change them for
        // nothing.
        const float habit = (place == body.bound_for ? kForKeepingOn : 0) + kForIdling * quiet_[place];
        total += habit * std::max(body.share, 0.2F) * std::max(model_.turns_left / 10, 1.0F);
      }
      total += own * body.share;
    }
    return total;
  }

  float merit_of(Missions missions, float& chance) const {
    chance = 0;
    float lead = 0;
    for (const EnemyPlan& reply : replies_) {
      for (std::size_t at = 0; at < model_.bodies.size(); ++at) {
        if (model_.bodies[at].side != side_) missions[at] = reply.missions[at];
      }
      const Forecast forecast = play_model(model_, missions);
      chance += reply.weight * (side_ == 0 ? forecast.chance : 1 - forecast.chance);
      lead += reply.weight * (side_ == 0 ? forecast.lead : -forecast.lead);
    }
    return chance + kForAllPoints * lead / model_.all_points + leaning(missions);
  }

  void consider(const Missions& missions) {
    if (missions == best_) return;
    float chance = 0;
    const float merit = merit_of(missions, chance);
    if (merit <= merit_) return;
    best_ = missions;
    merit_ = merit;
    chance_ = chance;
  }

  void consider(int body, const Mission& mission) {
    Missions missions = best_;
    missions[body] = mission;
    consider(missions);
  }

  const BattleModel& model_;
  Side side_;
  std::vector<int> free_;  // the bodies whose missions he may choose
  ByPlace<float> liking_{};
  ByPlace<float> quiet_{};
  std::span<const EnemyPlan> replies_;
  Missions best_;
  float merit_ = 0;
  float chance_ = 0;
  bool is_beaten_ = false;
};

Missions best_reply(const BattleModel& model, const Missions& start, const Missions& against, Side side) {
  const std::array<EnemyPlan, 1> expected{{{against}}};
  Planner planner(model, side, 0);
  planner.begin(start, expected);
  planner.try_concentrations();
  planner.try_each_body();
  return planner.best();
}

battle::Task task_for(const BattleModel& model, const Outline& outline, const CommandOutline& command,
                      const Mission& mission, bool must_attack) {
  battle::Task task{.command = command.command, .kind = mission.kind};
  if (mission.place == kNowhere) {
    if (task.kind != TaskKind::DrawOff) task.kind = must_attack ? TaskKind::Take : TaskKind::Hold;
    return task;
  }
  const Place& place = model.places[mission.place];
  task.objective = place.objective;
  const bool bars_exit = place.for_exit[enemy_of(command.side)] > 0;
  const bool holds = outline.objectives[place.objective].holder == command.side || bars_exit;
  if (task.kind == TaskKind::Take && holds && place.for_exit[command.side] == 0) task.kind = TaskKind::Hold;
  return task;
}

// It is the attack or defence that has most strength behind it. An attack counts threefold.
void mark_main_effort(std::span<const float> strengths, std::vector<battle::Task>& tasks) {
  if (std::ranges::any_of(tasks, &battle::Task::is_main_effort)) return;
  std::map<std::pair<TaskKind, int>, float> behind;
  for (std::size_t at = 0; at < tasks.size(); ++at) {
    const battle::Task& task = tasks[at];
    if (task.objective >= 0 && (task.kind == TaskKind::Take || task.kind == TaskKind::Hold))
      behind[{task.kind, task.objective}] += strengths[at] * (task.kind == TaskKind::Take ? 3.0F : 1);
  }
  if (behind.empty()) return;
  const auto most = std::ranges::max_element(behind, {}, [](const auto& effort) { return effort.second; })->first;
  for (battle::Task& task : tasks) task.is_main_effort = std::pair(task.kind, task.objective) == most;
}

class General {
 public:
  General(const battle::Terms& terms, const battle::Progress& progress, const Outline& outline, Side side,
          const Brief& brief)
      : outline_(outline), side_(side), temper_(brief.temper) {
    fixed_.reserve(outline.commands.size());
    for (const CommandOutline& command : outline.commands)
      fixed_.push_back(command.side == side ? fixed_task(terms, outline, command, brief) : std::nullopt);
    model_ = make_model(terms, progress, outline, fixed_);
  }

  // With their chance.
  std::pair<Missions, float> choose(Forethought forethought) const {
    const Missions obvious = obvious_missions(model_);
    std::vector<EnemyPlan> replies{{obvious}};
    Planner ours(model_, side_, temper_);
    ours.begin(obvious, replies);
    ours.try_concentrations();
    ours.try_each_body();
    if (forethought == Forethought::Full) {
      const Missions first = ours.best();
      const Side enemy = enemy_of(side_);
      replies = {{obvious, 0.4F},
                 {with_raid(model_, obvious, first, enemy), 0.2F},
                 {best_reply(model_, obvious, first, enemy), 0.4F}};
      ours.begin(first, replies);
      ours.try_concentrations();
      ours.try_each_body();
      // A plan must not win merely because the enemy's reply was made for another.
      if (const Missions second = ours.best(); second != first) {
        replies.back().weight /= 2;
        replies.push_back({best_reply(model_, obvious, second, enemy), replies.back().weight});
        ours.begin(first, replies);
        ours.try_parts_of(second);
      }
    }
    ours.try_other_kinds();
    return {ours.best(), ours.chance()};
  }

  std::vector<battle::Task> tasks_of(const Missions& missions) const {
    const bool must_attack = outline_.score[side_] <= outline_.score[enemy_of(side_)] ||
                             model_.strength[side_] > 2 * model_.strength[enemy_of(side_)];
    std::vector<battle::Task> tasks;
    std::vector<float> strengths;
    for (std::size_t at = 0; at < outline_.commands.size(); ++at) {
      const CommandOutline& command = outline_.commands[at];
      if (command.side != side_) continue;
      tasks.push_back(
          fixed_[at].value_or(task_for(model_, outline_, command, missions[model_.body_of[at]], must_attack)));
      strengths.push_back(command.strength);
    }
    mark_main_effort(strengths, tasks);
    return tasks;
  }

  const BattleModel& model() const { return model_; }

 private:
  const Outline& outline_;
  Side side_;
  std::uint64_t temper_;
  std::vector<std::optional<battle::Task>> fixed_;
  BattleModel model_;
};

}  // namespace

BattlePlan make_plan(const battle::Terms& terms, const battle::Progress& progress, const Outline& outline, Side side,
                     const Brief& brief, Forethought forethought) {
  const General general(terms, progress, outline, side, brief);
  const auto [missions, chance] = general.choose(forethought);
  return {general.tasks_of(missions), chance};
}

std::vector<std::vector<battle::Task>> plans_to_try(const battle::Terms& terms, const battle::Progress& progress,
                                                    const Outline& outline, Side side, const Brief& brief) {
  const General general(terms, progress, outline, side, brief);
  const Missions chosen = general.choose(Forethought::Full).first;
  std::vector<std::vector<battle::Task>> plans{general.tasks_of(chosen)};
  for (const Missions& other : plain_plans(general.model(), chosen, side)) {
    std::vector<battle::Task> tasks = general.tasks_of(other);
    if (std::ranges::find(plans, tasks) == plans.end()) plans.push_back(std::move(tasks));
  }
  return plans;
}

}  // namespace vedette::ai
