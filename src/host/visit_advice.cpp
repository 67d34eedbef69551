// A visit's dealings with the computer: hints, delegated commands, the review and its plans.
#include <algorithm>

#include "core/json.hpp"
#include "core/text.hpp"
#include "host/advice.hpp"
#include "host/services.hpp"
#include "host/visit.hpp"

namespace vedette::host {

bool Visit::require_advice() const {
  const bool against_people = std::ranges::any_of(game_->seats, [&](const Seat& other) {
    return other.side == enemy_of(game_->actor(seat()).side) && !other.is_computers_own();
  });
  if (against_people && !game_->advice) {
    throw Failure(status::kForbidden, "the players of this game may not ask the computer", "advice-not-allowed");
  }
  return against_people;
}

void Visit::suggest(const Json& body) {
  services_.computers.require_room(call_.request.client);
  const Json question = game().hint_question(body);
  const auto done = [respond = call_.respond, seq = game().seq()](const Thought& thought,
                                                                  const std::exception_ptr& failure) {
    respond_after(respond, failure, [&] {
      Json reply{{"action", thought.plan.front()}, {"plan", thought.plan}, {"seq", seq}};
      if (!thought.reasons.empty()) reply["reasons"] = Json::parse(thought.reasons);
      return json_response(reply);
    });
  };
  const std::shared_ptr<Task> task = services_.computers.thinking(game(), question, done);
  // The adjutant gives only the moves that the rules demand, but his reasons would give the computer's whole plan.
  const bool is_advice = lower_case(string_field(body, "player")) != "adjutant" || bool_field(body, "reasons", false);
  if (is_advice && require_advice()) {
    Seat advised = seat();
    ++advised.advised;
    services_.games.set_seat(*game_, advised);
  }
  services_.computers.submit(call_.request, task);
}

void Visit::delegate(const Json& body) {
  const std::string delegated = read_delegation(body, *game_, seat());
  if (!delegated.empty()) require_advice();
  if (delegated == seat().delegated) return;
  services_.games.set_in_secret(*game_, [&] { game_->seats[seat().number].delegated = delegated; });
}

// It counts once in a turn, or the count would tell the enemy which commands are delegated.
void Visit::carry_out_tasks() {
  const std::int64_t turn = game_->match->status().at("turn");
  services_.computers.require_room(call_.request.client);
  if (!seat().delegated.empty() && game_->is_to_act(seat()) && require_advice() && seat().helped_in != turn) {
    Seat advised = seat();
    ++advised.advised;
    advised.helped_in = turn;
    services_.games.set_seat(*game_, advised);
  }
  consult(game().delegated_question());
}

void Visit::review() { consult(game().review_question()); }

void Visit::show_plans(Seq seq) { consult(game().plans_question(seq)); }

void Visit::consult(const Json& question) {
  services_.computers.require_room(call_.request.client);
  const auto found = std::make_shared<Json>();
  const auto task = std::make_shared<Task>();
  task->work = [found, work = game().advice(question)](const ai::Interrupt& interrupt) { *found = work(interrupt); };
  task->errand = advice_errand(game(), question, found);
  task->done = [found, respond = call_.respond](const std::exception_ptr& failure) {
    respond_after(respond, failure, [&] { return json_response(*found); });
  };
  services_.computers.submit(call_.request, task);
}

}  // namespace vedette::host
