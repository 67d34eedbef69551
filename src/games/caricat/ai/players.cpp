#include "ai/simple_players.hpp"
#include "games/caricat/ai/outline.hpp"
#include "games/caricat/ai/search.hpp"
#include "games/caricat/game.hpp"

namespace vedette::caricat {
namespace {

// The dice that it plans with are imaginary: whatever follows a roll is dropped.
class Lieutenant final : public ai::Player<Game> {
 public:
  void plan(const ai::Situation<Game>& now, Actions& plan) override {
    state_ = now.state;
    if (has_binding_tasks(now) && carry_out_tasks(now, plan)) return;
    FastDice dice(0);
    Play play(now.scenario, state_, dice, nullptr, &board_);
    if (state_.step == Step::Move) script_.manoeuvre(play, &plan);
    if (dice.rolls() == 0 && state_.step != Step::Over) plan.push_back(script_.decide(play));
  }

 private:
  // A command that has been given a task is played by the policy, which can heed one. Returns whether that settles it.
  bool carry_out_tasks(const ai::Situation<Game>& now, Actions& plan) {
    if (!for_tasks_) for_tasks_ = std::make_unique<Search>(Effort{});
    marches_.measure(now.scenario);
    const Guidance guidance = guidance_for(now, marches_, 0);
    ai::Situation<Game> told = now;
    told.brief = {.given = guidance.binding_tasks(), .only_given = true};
    if (state_.step == Step::Move) {
      const UnitId cavalry = state_.active_cavalry;
      if (guidance.is_bound(cavalry != kNobody ? now.scenario.units[cavalry].command : state_.active_leader))
        for_tasks_->plan(told, plan);
    } else if (state_.step == Step::Orders) {
      for_tasks_->plan(told, plan);
      if (plan[0].verb == Verb::Done && !now.brief.only_given) plan.clear();
      for (const LeaderId leader : now.scenario.sides[now.side].leaders)
        state_.leaders[leader].tried_order = state_.leaders[leader].tried_order || guidance.is_bound(leader);
    }
    return !plan.empty();
  }

  std::unique_ptr<Search> for_tasks_;
  Marches marches_;
  Script script_;
  State state_;
  Board board_;
};

// Makes a move that is owed. He may be asked where advice is not allowed, so he has no view on anything else.
class Adjutant final : public ai::Player<Game> {
 public:
  void plan(const ai::Situation<Game>& now, Actions& plan) override {
    State state = now.state;
    FastDice dice(0);
    Play play(now.scenario, state, dice, nullptr);
    if (const std::optional<Action> owed = Script().owed_move(play)) return plan.push_back(*owed);
    passive_.plan(now, plan);
  }

 private:
  ai::PassivePlayer<Game> passive_;
};

}  // namespace
}  // namespace vedette::caricat

namespace vedette::ai {

using Caricat = caricat::Game;

template <>
std::vector<std::string_view> player_names<Caricat>() {
  return {"random", "passive", "lieutenant", "colonel", "marshal"};
}

template <>
std::unique_ptr<Player<Caricat>> make_player<Caricat>(std::string_view name) {
  if (name == "random") return std::make_unique<RandomPlayer<Caricat>>();
  if (name == "passive") return std::make_unique<PassivePlayer<Caricat>>();
  if (name == "lieutenant") return std::make_unique<caricat::Lieutenant>();
  if (name == "colonel") return std::make_unique<caricat::Search>(caricat::kColonel);
  if (name == "marshal") return std::make_unique<caricat::Search>(caricat::kMarshal);
  // Takes no seat: it carries out a person's owed moves.
  if (name == "adjutant") return std::make_unique<caricat::Adjutant>();
  return nullptr;
}

}  // namespace vedette::ai
