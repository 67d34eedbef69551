// Plays the computer's seats. Thinking is done on the work queue; each action is then a job of its game's by itself.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "host/games.hpp"
#include "host/work_queue.hpp"

namespace vedette::server {

using Plan = std::vector<std::string>;
// Match::thinker, or a test's stand-in for it.
using MakeThinker = std::function<Thinker(const Match&, Side, std::string_view player, std::uint64_t seed)>;

struct Thought {
  Plan plan;          // of one action or more
  bool late = false;  // whether its time ran out, so that it is only the best so far
};

class Computers {
 public:
  Computers(Games& games, WorkQueue& queue, const Limits& limits, MakeThinker make_thinker);

  // Call whenever a game may have changed. Starts a computer that is due, and stops one that events have overtaken.
  void prompt(const HostedGame& game);
  // For a game that is gone.
  void stop(const std::string& game);
  // From any thread: prompts the game at the next tick.
  void prompt_later(const std::string& game);
  void tick();
  bool idle() const;

  // A task for the queue, in which `player` thinks for `side`.
  std::shared_ptr<Task> thinking(const Match& match, Side side, std::string_view player,
                                 std::function<void(const Thought&, const std::exception_ptr&)> done) const;

 private:
  struct Go;
  using GoPointer = std::shared_ptr<Go>;

  GoPointer find(const std::string& game, Side side) const;
  void plan(const HostedGame& game, const GoPointer& go);
  void continue_soon(const GoPointer& go, std::function<void()> first = {});
  void take_step(const GoPointer& go);
  void fall_back(HostedGame& game, const GoPointer& go);
  void play_next(HostedGame& game, const GoPointer& go);
  void end(const GoPointer& go);

  Games& games_;
  WorkQueue& queue_;
  Limits limits_;
  MakeThinker make_thinker_;
  mutable std::mutex mutex_;
  std::map<std::pair<std::string, Side>, GoPointer> goes_;  // each is touched only by its game's jobs
  std::vector<std::string> later_;
};

}  // namespace vedette::server
