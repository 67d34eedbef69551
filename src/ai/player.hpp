// A computer player of game G.
#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <string_view>
#include <vector>

#include "battle/task.hpp"
#include "core/rng.hpp"
#include "core/side.hpp"

namespace vedette::ai {

// Lets a server cut a search short. Left alone it never does, and a seed gives the same choice anywhere.
struct Interrupt {
  const std::atomic<bool>* cancelled = nullptr;
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();

  bool due() const {
    if (cancelled != nullptr && *cancelled) return true;
    return deadline != std::chrono::steady_clock::time_point::max() && std::chrono::steady_clock::now() > deadline;
  }
};

// What a player is told beside the position.
struct Brief {
  // The same for all of a side's decisions in one game. It settles the choice among plans that are about as good, so
  // that he keeps to one through a battle, and opens differently in the next.
  std::uint64_t temper = 0;
  // Tasks that he must carry out, whatever he thinks of them. They go before the scenario's opening plan.
  std::vector<battle::Task> given;
  // Whether he acts for the commands of `given` alone. He says `done` when they have nothing more to do.
  bool only_given = false;
};

template <class G>
struct Situation {
  const typename G::Scenario& scenario;
  const typename G::State& state;  // from G::sample, so it holds none of the enemy's secrets
  Side side;
  Rng& rng;
  Interrupt interrupt;
  Brief brief;
};

// A player keeps buffers between calls, but no memory: the same situation gives the same plan.
template <class G>
class Player {
 public:
  virtual ~Player() = default;
  // Appends one or more actions to the empty `plan`. They are played in order until one rolls dice, reveals a secret or
  // ends the side's go; the rest are then dropped.
  virtual void plan(const Situation<G>& situation, std::vector<typename G::Action>& plan) = 0;
};

// Each game defines these three, in its own folder.
template <class G>
std::vector<std::string_view> player_names();
// Null for a name that is not among them.
template <class G>
std::unique_ptr<Player<G>> make_player(std::string_view name);

// A task for each of the side's commands that can still act, or is yet to come. It draws nothing from `rng`.
template <class G>
std::vector<battle::Task> plan_of_battle(const Situation<G>& situation);

[[noreturn]] void reject_player(std::string_view name, const std::vector<std::string_view>& known);

// Throws BadInput for an unknown name.
template <class G>
std::unique_ptr<Player<G>> require_player(std::string_view name) {
  std::unique_ptr<Player<G>> player = make_player<G>(name);
  if (!player) reject_player(name, player_names<G>());
  return player;
}

}  // namespace vedette::ai
