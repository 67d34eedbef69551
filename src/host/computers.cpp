#include "host/computers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/json.hpp"
#include "server/log.hpp"

namespace vedette::server {

// One computer's run of actions, up to a roll, a revelation or the other side's turn.
struct Computers::Go {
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
  Side side = 0;
  Seq seq = 0;
  bool by_lieutenant = false;  // in place of the seat's own player, who has failed
  Stage stage = Stage::Replan;
  std::shared_ptr<Task> thinking;
  std::deque<std::string> actions;
  int played = 0;

  void report(std::string_view problem) const {
    log_error(fmt::format("game {}, the computer on side {}: {}", game, side + 1, problem));
  }
};

namespace {

constexpr std::string_view kLieutenant = "lieutenant";

std::deque<std::string> offered_with_done_first(const Match& match, Side side) {
  auto actions = match.view(side).at("actions").get<std::deque<std::string>>();
  std::ranges::stable_partition(actions, [](const std::string& action) { return action == "done"; });
  return actions;
}

bool is_for_want_of_room(const std::exception& error) {
  const auto* refusal = dynamic_cast<const Refused*>(&error);
  return refusal != nullptr && refusal->code() == kRecordFull;
}

std::string message_of(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const std::exception& error) {
    return error.what();
  }
}

}  // namespace

Computers::Computers(Games& games, WorkQueue& queue, const Limits& limits, MakeThinker make_thinker)
    : games_(games), queue_(queue), limits_(limits), make_thinker_(std::move(make_thinker)) {}

std::shared_ptr<Task> Computers::thinking(const Match& match, Side side, std::string_view player,
                                          std::function<void(const Thought&, const std::exception_ptr&)> done) const {
  const auto thought = std::make_shared<Thought>();
  auto task = std::make_shared<Task>();
  // A seed of its own: one made from the dice key would let a search foresee the dice.
  task->work = [thought, thinker = make_thinker_(match, side, player, random_seed())](const ai::Interrupt& interrupt) {
    thought->plan = thinker(interrupt);
    thought->late = interrupt.due();
    if (thought->plan.empty()) throw std::logic_error("the computer player chose no action");
  };
  task->done = [thought, done = std::move(done)](const std::exception_ptr& failure) {
    done(failure ? Thought() : *thought, failure);
  };
  return task;
}

Computers::GoPointer Computers::find(const std::string& game, Side side) const {
  const std::lock_guard lock(mutex_);
  const auto found = goes_.find({game, side});
  return found == goes_.end() ? nullptr : found->second;
}

void Computers::prompt(const HostedGame& game) {
  for (const Side side : kSides) {
    if (const GoPointer go = find(game.id, side)) {
      if (game.computer_due(side) && game.match->is_current(side, go->seq)) continue;
      end(go);
    }
    if (!game.computer_due(side)) continue;
    const auto go = std::make_shared<Go>(Go{game.id, game.client, side, game.match->seq(side)});
    {
      const std::lock_guard lock(mutex_);
      goes_[{game.id, side}] = go;
    }
    plan(game, go);
  }
}

void Computers::stop(const std::string& game) {
  for (const Side side : kSides) {
    if (const GoPointer go = find(game, side)) end(go);
  }
}

void Computers::plan(const HostedGame& game, const GoPointer& go) {
  const std::string_view player = go->by_lieutenant ? kLieutenant : std::string_view(game.seats[go->side].player);
  // The lieutenant's best so far is the best that there is.
  const auto on_thought = [this, weak = std::weak_ptr(go), must_finish = player != kLieutenant](
                              const Thought& thought, const std::exception_ptr& failure) {
    const GoPointer planned = weak.lock();
    if (!planned) return;
    continue_soon(planned, [planned, thought, failure, overran = thought.late && must_finish] {
      if (failure || overran) planned->report(failure ? message_of(failure) : "it ran out of time");
      planned->stage = failure || overran ? Go::Stage::Failed : Go::Stage::Planned;
      planned->actions.assign(thought.plan.begin(), thought.plan.end());
    });
  };
  try {
    if (go->played >= limits_.actions_without_progress) throw std::logic_error("it is going round in circles");
    go->thinking = thinking(*game.match, go->side, player, on_thought);
    queue_.submit(go->client, go->thinking);
  } catch (const std::exception&) {
    on_thought({}, std::current_exception());
  }
}

void Computers::continue_soon(const GoPointer& go, std::function<void()> first) {
  games_.run(go->game, go->client, [this, go, first = std::move(first)] {
    if (go->stage == Go::Stage::Ended) return;
    if (first) first();
    take_step(go);
  });
}

void Computers::take_step(const GoPointer& go) {
  try {
    const std::shared_ptr<HostedGame> game = games_.open(go->game);
    prompt(*game);
    if (go->stage == Go::Stage::Ended) return;
    if (go->stage == Go::Stage::Failed) fall_back(*game, go);
    if (go->stage == Go::Stage::Replan) return plan(*game, go);
    if (go->actions.empty()) throw std::logic_error("none of the actions offered can be played");
    play_next(*game, go);
  } catch (const StorageFailure&) {
    end(go);
    prompt_later(go->game);
  } catch (const std::exception& error) {
    go->report(error.what());
    end(go);
  }
}

// First to the lieutenant, which the table tells; and if he fails too, to whatever is offered.
void Computers::fall_back(HostedGame& game, const GoPointer& go) {
  if (std::exchange(go->by_lieutenant, true)) {
    go->actions = offered_with_done_first(*game.match, go->side);
    go->stage = Go::Stage::Fallback;
    return;
  }
  Seat seat = game.seats[go->side];
  ++seat.overruns;
  games_.set_seat(game, go->side, seat);
  go->stage = Go::Stage::Replan;
}

void Computers::play_next(HostedGame& game, const GoPointer& go) {
  const std::string action = std::move(go->actions.front());
  go->actions.pop_front();
  bool plan_holds = false;
  try {
    Updates updates;
    plan_holds = games_.play(game, {go->side, action}, updates);
  } catch (const Failure&) {
    throw;
  } catch (const std::exception& error) {
    if (is_for_want_of_room(error)) throw;
    go->report(fmt::format("an action failed: {}", error.what()));
    if (go->stage == Go::Stage::Planned) go->stage = Go::Stage::Failed;
    if (go->stage == Go::Stage::Underway) go->stage = Go::Stage::Replan;
    return continue_soon(go);
  }
  if (plan_holds) {
    ++go->played;
    go->seq = game.match->seq(go->side);
    go->stage = go->actions.empty() || go->stage == Go::Stage::Fallback ? Go::Stage::Replan : Go::Stage::Underway;
    continue_soon(go);
  } else {
    end(go);
  }
  prompt(game);
}

void Computers::end(const GoPointer& go) {
  if (std::exchange(go->stage, Go::Stage::Ended) == Go::Stage::Ended) return;
  if (go->thinking) go->thinking->cancelled = true;
  const std::lock_guard lock(mutex_);
  goes_.erase({go->game, go->side});
}

void Computers::prompt_later(const std::string& game) {
  const std::lock_guard lock(mutex_);
  later_.push_back(game);
}

void Computers::tick() {
  const std::lock_guard lock(mutex_);
  for (const std::string& id : std::exchange(later_, {})) {
    games_.run_with(id, [this](const HostedGame& game) { prompt(game); });
  }
}

bool Computers::idle() const {
  const std::lock_guard lock(mutex_);
  return goes_.empty();
}

}  // namespace vedette::server
