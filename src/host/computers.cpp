#include "host/computers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/json.hpp"

namespace vedette::host {

// One computer's run of actions, up to a roll, a revelation or the other side's turn.
struct Computers::Turn {
  enum class Stage : std::uint8_t {
    Planned,   // `actions` is the player's plan, as yet untried
    Underway,  // part of it has been played
    Replan,    // the rest of it is used up, or no good
    Failed,    // the player has nothing that can be played, or has run out of time
    Fallback,  // `actions` is all that is offered, and the first that works will do
    Ended,
  };

  std::string game;
  std::string client;
  SeatNumber seat = 0;
  Seq seq = 0;
  bool by_lieutenant = false;  // in place of the seat's own player, who has failed
  Stage stage = Stage::Replan;
  std::shared_ptr<Task> thinking;
  std::deque<std::string> actions;
  int played = 0;
};

namespace {

constexpr std::string_view kLieutenant = "lieutenant";

std::deque<std::string> offered_with_done_first(const VisibleGame& game) {
  Plan actions = game.offered_actions();
  std::ranges::stable_partition(actions, [](const std::string& action) { return action == "done"; });
  return {actions.begin(), actions.end()};
}

bool is_for_want_of_room(const std::exception& error) {
  const auto* refusal = dynamic_cast<const Refused*>(&error);
  return refusal != nullptr && refusal->code() == kRecordFull;
}

}  // namespace

Computers::Computers(const Environment& env, Games& games, Moves& moves, MakeThinker make_thinker)
    : env_(env),
      games_(games),
      moves_(moves),
      queue_(env, {"thinking", env.limits.tasks_at_once, env.limits.thinking}),
      make_thinker_(std::move(make_thinker)) {}

void Computers::require_room(const std::string& client) const {
  if (queue_.waiting_for(client) < env_.limits.tasks_per_client) return;
  throw Failure(status::kTooMany,
                fmt::format("you have reached the limit of {} tasks waiting for the computer; try "
                            "again when it has caught up",
                            env_.limits.tasks_per_client),
                "busy");
}

void Computers::submit(const Request& request, const std::shared_ptr<Task>& task) {
  task->abandoned = request.abandoned;
  queue_.submit(request.client, task);
}

void Computers::report(const TurnPointer& turn, std::string_view problem) const {
  env_.log_error(fmt::format("game {}, the computer in seat {}: {}", turn->game, turn->seat + 1, problem));
}

std::shared_ptr<Task> Computers::thinking(const VisibleGame& game, const Json& question,
                                          std::function<void(const Thought&, const std::exception_ptr&)> done) const {
  const auto thought = std::make_shared<Thought>();
  auto task = std::make_shared<Task>();
  task->work = [thought, think = game.thinking(question, make_thinker_)](const ai::Interrupt& interrupt) {
    *thought = think(interrupt);
  };
  // The lieutenant has done before another worker could be told.
  if (string_field(question, "player") != kLieutenant) task->errand = thinking_errand(game, question, thought);
  task->done = [thought, done = std::move(done)](const std::exception_ptr& failure) {
    done(failure ? Thought() : *thought, failure);
  };
  return task;
}

Computers::TurnPointer Computers::find(const std::string& game, SeatNumber seat) const {
  const std::lock_guard lock(mutex_);
  const auto found = turns_.find({game, seat});
  return found == turns_.end() ? nullptr : found->second;
}

void Computers::prompt(const HostedGame& game) {
  for (const Seat& seat : game.seats) {
    if (const TurnPointer turn = find(game.id, seat.number)) {
      if (game.computer_due(seat) && game.match->is_current(game.actor(seat), turn->seq)) continue;
      end(turn);
    }
    if (!game.computer_due(seat)) continue;
    const auto turn = std::make_shared<Turn>(Turn{game.id, game.client, seat.number, game.match->seq(seat.side)});
    {
      const std::lock_guard lock(mutex_);
      turns_[{game.id, seat.number}] = turn;
    }
    plan(game, turn);
  }
}

void Computers::stop(const std::string& game) {
  std::vector<TurnPointer> stopped;
  {
    const std::lock_guard lock(mutex_);
    for (auto each = turns_.lower_bound({game, 0}); each != turns_.end() && each->first.first == game; ++each) {
      stopped.push_back(each->second);
    }
  }
  for (const TurnPointer& turn : stopped) end(turn);
}

void Computers::plan(const HostedGame& game, const TurnPointer& turn) {
  const std::string player = turn->by_lieutenant ? std::string(kLieutenant) : game.computer_in(game.seats[turn->seat]);
  // The lieutenant's best so far is the best that there is.
  const auto on_thought = [this, weak = std::weak_ptr(turn), must_finish = player != kLieutenant](
                              const Thought& thought, const std::exception_ptr& failure) {
    const TurnPointer planned = weak.lock();
    if (!planned) return;
    continue_soon(planned, [this, planned, thought, failure, overran = thought.late && must_finish] {
      if (failure || overran) report(planned, failure ? message_of(failure) : "it ran out of time");
      planned->stage = failure || overran ? Turn::Stage::Failed : Turn::Stage::Planned;
      planned->actions.assign(thought.plan.begin(), thought.plan.end());
    });
  };
  try {
    if (turn->played >= env_.limits.actions_without_progress) throw std::logic_error("it is going round in circles");
    const VisibleGame visible(game, turn->seat);
    Json question = visible.thinking_question(player);
    question["stands_in"] = !game.seats[turn->seat].is_computer();
    turn->thinking = thinking(visible, question, on_thought);
    queue_.submit(turn->client, turn->thinking);
  } catch (const std::exception&) {
    on_thought({}, std::current_exception());
  }
}

void Computers::continue_soon(const TurnPointer& turn, std::function<void()> first) {
  games_.run(turn->game, turn->client, [this, turn, first = std::move(first)] {
    if (turn->stage == Turn::Stage::Ended) return;
    if (first) first();
    take_step(turn);
  });
}

void Computers::take_step(const TurnPointer& turn) {
  try {
    const std::shared_ptr<HostedGame> game = games_.open(turn->game);
    prompt(*game);
    if (turn->stage == Turn::Stage::Ended) return;
    if (turn->stage == Turn::Stage::Failed) fall_back(*game, turn);
    if (turn->stage == Turn::Stage::Replan) return plan(*game, turn);
    if (turn->actions.empty()) throw std::logic_error("none of the actions offered can be played");
    play_next(*game, turn);
  } catch (const StorageFailure&) {
    end(turn);
    prompt_later(turn->game);
  } catch (const std::exception& error) {
    report(turn, error.what());
    end(turn);
  }
}

// First to the lieutenant, which the table tells; and if he fails too, to whatever is offered.
void Computers::fall_back(HostedGame& game, const TurnPointer& turn) {
  if (std::exchange(turn->by_lieutenant, true)) {
    turn->actions = offered_with_done_first({game, turn->seat});
    turn->stage = Turn::Stage::Fallback;
    return;
  }
  Seat seat = game.seats[turn->seat];
  ++seat.overruns;
  games_.set_seat(game, seat);
  turn->stage = Turn::Stage::Replan;
}

void Computers::play_next(HostedGame& game, const TurnPointer& turn) {
  const std::string action = std::move(turn->actions.front());
  turn->actions.pop_front();
  bool plan_holds = false;
  try {
    Updates updates;
    plan_holds = moves_.play(game, {turn->seat, action}, updates);
  } catch (const Failure&) {
    throw;
  } catch (const std::exception& error) {
    if (is_for_want_of_room(error)) throw;
    report(turn, fmt::format("an action failed: {}", error.what()));
    if (turn->stage == Turn::Stage::Planned) turn->stage = Turn::Stage::Failed;
    if (turn->stage == Turn::Stage::Underway) turn->stage = Turn::Stage::Replan;
    return continue_soon(turn);
  }
  if (plan_holds) {
    ++turn->played;
    turn->seq = VisibleGame(game, turn->seat).seq();
    turn->stage =
        turn->actions.empty() || turn->stage == Turn::Stage::Fallback ? Turn::Stage::Replan : Turn::Stage::Underway;
    continue_soon(turn);
  } else {
    end(turn);
  }
  prompt(game);
}

void Computers::end(const TurnPointer& turn) {
  if (std::exchange(turn->stage, Turn::Stage::Ended) == Turn::Stage::Ended) return;
  if (turn->thinking) turn->thinking->cancelled = true;
  const std::lock_guard lock(mutex_);
  turns_.erase({turn->game, turn->seat});
}

void Computers::prompt_later(const std::string& game) {
  const std::lock_guard lock(mutex_);
  later_.push_back(game);
}

void Computers::tick() {
  queue_.tick();
  const std::lock_guard lock(mutex_);
  for (const std::string& id : std::exchange(later_, {})) {
    games_.run_with(id, [this](const HostedGame& game) { prompt(game); });
  }
}

bool Computers::idle() const {
  const std::lock_guard lock(mutex_);
  return turns_.empty() && queue_.idle();
}

}  // namespace vedette::host
