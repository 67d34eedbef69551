// Why advice is given. A reason states a fact of the position that the advice answers; a client puts it into words.
#pragma once

#include <optional>
#include <span>

#include "battle/terms.hpp"
#include "core/json_fwd.hpp"

namespace vedette::ai {

// The most telling first. schema/2-playing.yaml says what each one claims.
enum class Because : std::uint8_t {
  OpenToUs,
  OpenToEnemy,
  Guards,
  Exit,
  Cavalry,
  Flank,
  PoorOdds,
  TooHurt,
  GoodOdds,
  WeakEnemy,
  EnemyHolds,
  OddsAfterMove,
  FireOdds,
  WouldSuffer,
  DrawsFire,
  OutOfCommand,
  LeftOutOfCommand,
  HeldBack,
  DrivenOn,
  Charged,
  InColumn,
  Disorder,
  InRange,
  Task,
  Tired,
  ClearRoad,
  Owed,
  Judgement,
};

// Pieces and objectives are numbered as in the Terms.
struct Reason {
  Because code = Because::Judgement;
  int piece = battle::kNone;  // ours
  int enemy = battle::kNone;
  int objective = battle::kNone;
  std::optional<int> number;  // a percentage, or paces
  std::optional<battle::Task> task;
  int action = 0;  // which of the advised actions it explains
};
using Reasons = std::vector<Reason>;

// Advice to be explained.
template <class G>
struct Advised {
  const typename G::Scenario& scenario;
  const typename G::State& state;  // from G::sample
  Side side;
  std::span<const battle::Task> plan;
  std::span<const typename G::Action> actions;
  // In a review, what was done in their place. Only a difference between the two is then explained.
  std::span<const typename G::Action> played;

  std::optional<battle::Task> task_of(int command) const {
    for (const battle::Task& task : plan) {
      if (task.command == command) return task;
    }
    return std::nullopt;
  }
};

// Whether it is worth anything to stand on it.
bool is_worth_holding(const battle::Objective& objective);

// The best for each piece in each action, the most telling first. There is always one for the first action.
Reasons ranked(const battle::Terms& terms, Reasons reasons);
Json reason_json(const battle::Terms& terms, const Reason& reason);

}  // namespace vedette::ai
