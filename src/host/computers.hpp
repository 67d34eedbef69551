// Plays the computer's seats. Thinking is done on the work queue; each action is then a job of its game's by itself.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "host/errands.hpp"
#include "host/moves.hpp"
#include "host/work_queue.hpp"

namespace vedette::host {

class Computers {
 public:
  Computers(const Environment& env, Games& games, Moves& moves, MakeThinker make_thinker);

  // Call whenever a game may have changed. Starts a computer that is due, and stops one that events have overtaken.
  void prompt(const HostedGame& game);
  // For a game that is gone.
  void stop(const std::string& game);
  // From any thread: prompts the game at the next tick.
  void prompt_later(const std::string& game);
  void tick();
  bool idle() const;

  // Throws Failure if the client already has as much work waiting as it may.
  void require_room(const std::string& client) const;
  // For work that a caller asked for, and that stops if he hangs up.
  void submit(const Request& request, const std::shared_ptr<Task>& task);
  // A task in which a computer player thinks about one of that seat's questions.
  std::shared_ptr<Task> thinking(const VisibleGame& game, const Json& question,
                                 std::function<void(const Thought&, const std::exception_ptr&)> done) const;

 private:
  struct Turn;
  using TurnPointer = std::shared_ptr<Turn>;

  TurnPointer find(const std::string& game, SeatNumber seat) const;
  void plan(const HostedGame& game, const TurnPointer& turn);
  void continue_soon(const TurnPointer& turn, std::function<void()> first = {});
  void take_step(const TurnPointer& turn);
  void fall_back(HostedGame& game, const TurnPointer& turn);
  void play_next(HostedGame& game, const TurnPointer& turn);
  void report(const TurnPointer& turn, std::string_view problem) const;
  void end(const TurnPointer& turn);

  const Environment& env_;
  Games& games_;
  Moves& moves_;
  WorkQueue queue_;
  MakeThinker make_thinker_;
  mutable std::mutex mutex_;
  std::map<std::pair<std::string, SeatNumber>, TurnPointer> turns_;  // each is touched only by its game's jobs
  std::vector<std::string> later_;
};

}  // namespace vedette::host
