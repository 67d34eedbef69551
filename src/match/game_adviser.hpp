// The Adviser of any Game that has the shared rules. `Advice` is the game's own part, from its folder advice/:
//   find_reasons(advised)                                facts of the position that the advice answers
//   shown_to_colonel(scenario, state, delegation)        the state from which he plans for the delegated commands
//   delegated(scenario, state, side, delegation, plan)   what may be played of that plan
#pragma once

#include "ai/reason.hpp"
#include "battle/task_json.hpp"
#include "core/error.hpp"
#include "core/game.hpp"
#include "core/json.hpp"
#include "match/adviser.hpp"

namespace vedette {

// The most telling first, and never none.
template <Game G, class Advice>
ai::Reasons reasons_for(const ai::Situation<G>& situation, const std::vector<typename G::Action>& advised,
                        const std::vector<typename G::Action>& played = {}) {
  const std::vector<battle::Task> plan = ai::plan_of_battle<G>(situation);
  return ai::ranked(situation.scenario.terms,
                    Advice::find_reasons({situation.scenario, situation.state, situation.side, plan, advised, played}));
}

template <Game G, class Advice, class Team>
class GameAdviser final : public Adviser {
 public:
  GameAdviser(std::shared_ptr<const typename G::Scenario> scenario, const typename G::State& state, Side side,
              std::uint64_t seed, Part part)
      : scenario_(std::move(scenario)),
        side_(side),
        part_(std::move(part)),
        rng_(seed),
        known_(G::sample(*scenario_, state, side, rng_)) {}

  const battle::Terms& terms() const override { return scenario_->terms; }
  const battle::Progress& progress() const override { return known_.progress; }
  const Part& part() const override { return part_; }

  Json plan_of_battle(const ai::Brief& brief, const ai::Interrupt& interrupt) const override {
    if (G::to_act(known_) == ToAct{}) return Json::array();
    Rng rng = rng_;
    return battle::tasks_json(terms(), ai::plan_of_battle<G>({*scenario_, known_, side_, rng, interrupt, brief}));
  }

  Json reasons(const ai::Brief& brief, const std::vector<std::string>& actions,
               const ai::Interrupt& interrupt) const override {
    Rng rng = rng_;
    Json list = Json::array();
    const ai::Situation<G> situation{*scenario_, known_, side_, rng, interrupt, brief};
    for (const ai::Reason& reason : reasons_for<G, Advice>(situation, read_up_to_a_roll(actions))) {
      list.push_back(ai::reason_json(terms(), reason));
    }
    return list;
  }

  Json carry_out(const battle::Delegation& delegation, std::uint64_t temper,
                 const ai::Interrupt& interrupt) const override {
    Rng rng = rng_;
    Actions plan;
    if (!delegation.tasks.empty()) {
      const typename G::State shown = Advice::shown_to_colonel(
          *scenario_, part_.is_whole() ? known_ : Team::shown_to_computer(*scenario_, known_, side_, part_),
          delegation);
      const ai::Brief brief{temper, delegation.tasks, true};
      ai::require_player<G>("colonel")->plan({*scenario_, shown, side_, rng, interrupt, brief}, plan);
    }
    Json reply{{"plan", Json::array()}, {"commands", Json::array()}};
    for (const typename G::Action& action : Advice::delegated(*scenario_, known_, side_, delegation, plan)) {
      if (!part_.has_all(Team::claim(*scenario_, known_, action).pieces)) continue;
      reply["plan"].push_back(G::write(*scenario_, action));
      for (const Json& command : G::commands(*scenario_, action)) reply["commands"].push_back(command);
    }
    return reply;
  }

 private:
  using Actions = std::vector<typename G::Action>;

  Actions read_up_to_a_roll(const std::vector<std::string>& texts) const {
    Actions actions;
    typename G::State state = known_;
    FastDice dice(0);
    try {
      for (const std::string& text : texts) {
        actions.push_back(G::legal_action(*scenario_, state, side_, text));
        if (&text == &texts.back()) break;
        G::apply(*scenario_, state, side_, actions.back(), dice, nullptr);
        if (dice.rolls() > 0 || !G::to_act(state)[side_]) break;
      }
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): `done` may only say that the tasks ask no more
    }
    return actions;
  }

  std::shared_ptr<const typename G::Scenario> scenario_;
  Side side_;
  Part part_;
  Rng rng_;
  typename G::State known_;
};

}  // namespace vedette
