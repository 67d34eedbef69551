// The after-action review of a finished game of any Game that has an evaluation and `Advice`, for one side.
#pragma once

#include "ai/critic.hpp"
#include "core/json.hpp"
#include "match/game_adviser.hpp"
#include "match/recorded_match.hpp"

namespace vedette::review {

inline constexpr int kFirstLook = 16;
inline constexpr int kSecondLook = 300;
inline constexpr std::size_t kSuspects = 8;
inline constexpr std::size_t kLapses = 3;
// Below this, a loss is lost in the error of measuring it.
inline constexpr float kWorthTelling = 0.01F;

// The header, with only those entries that stand, and what the rules `played` of each.
inline Json standing_record(const Match& match) {
  Json record = match.header();
  record["entries"] = Json::array();
  for (std::size_t index = 0; index < match.entry_count(); ++index) {
    if (match.stands(index)) record["entries"].emplace_back(match.entry(index))["played"] = match.played(index);
  }
  return record;
}

inline GivenDice dice_of(const Json& entry) {
  return GivenDice(dice_field(entry, "dice").value_or(std::vector<int>()));
}

template <Game G, class Advice>
class Review {
 public:
  Review(const typename G::Scenario& scenario, Side side) : scenario_(scenario), side_(side), critic_(scenario, side) {}

  // Notes the chance at each step of this side's timeline, and each of its decisions.
  void replay(const Json& record, const ai::Interrupt& interrupt) {
    GivenDice opening = dice_of(record["opening"]);
    typename G::State state = G::start(scenario_, opening, nullptr);
    chances_.push_back(critic_.chance(state));
    bool deciding = false;
    for (const Json& entry : record["entries"]) {
      if (interrupt.cancelled != nullptr && *interrupt.cancelled) return;
      if (entry["action"] == kVerdict) {
        const Json& winner = entry["winner"];
        chances_.push_back(winner.is_null() ? 0.5F : static_cast<float>(winner == scenario_.about.sides[side_].id));
        break;
      }
      const Side side = entry["side"] == scenario_.about.sides[0].id ? 0 : 1;
      if (entry["action"] == "resign") {
        chances_.push_back(side == side_ ? 0 : 1);
        break;
      }
      const std::string played = entry["played"];
      if (played.empty()) {
        chances_.push_back(chances_.back());
        continue;
      }
      if (!deciding && G::to_act(state)[side_]) {
        decisions_.push_back({state, chances_.size() - 1});
        deciding = true;
      }
      const typename G::State before = state;
      const auto action = G::legal_action(scenario_, state, side, played);
      GivenDice dice = dice_of(entry);
      G::apply(scenario_, state, side, action, dice, nullptr);
      if (side == side_ || entry["action"] != played ||
          G::disclosure(scenario_, before, state, action) != Disclosure::Secret) {
        chances_.push_back(critic_.chance(state));
      }
      if (side != side_) continue;
      decisions_.back().played.push_back(action);
      deciding = !critic_.ends_decision(before, state, action, entry.contains("dice"));
    }
    if (deciding) decisions_.pop_back();
  }

  // The worst at first look are partly the unluckiest, so they are measured again on fresh dice.
  bool find_lapses(const ai::Interrupt& interrupt) {
    // A quarter of the time is kept for the second look.
    ai::Interrupt first = interrupt;
    if (const auto now = std::chrono::steady_clock::now(); interrupt.deadline > now) {
      first.deadline -= (interrupt.deadline - now) / 4;
    }
    Rng rng(1);
    std::vector<typename G::Action> offered;
    for (Decision& one : decisions_) {
      if (first.due()) break;
      G::list_actions(scenario_, one.state, side_, offered);
      if (offered.size() == 1 && one.played.size() == 1) continue;
      one.better = critic_.advice(one.state, first);
      one.cost = critic_.gain(one.state, one.played, one.better, kFirstLook, rng, first).value_or(0);
    }
    const bool looked_at_all = !first.due();
    keep_costliest(kSuspects);
    for (Decision& one : decisions_) {
      one.cost = critic_.gain(one.state, one.played, one.better, kSecondLook, rng, interrupt).value_or(0);
    }
    keep_costliest(kLapses);
    return looked_at_all && !interrupt.due();
  }

  Json report(const Json& timeline) const {
    Json json{{"side", scenario_.about.sides[side_].id}, {"chances", chances_}, {"lapses", Json::array()}};
    for (const Decision& decision : decisions_) {
      Json lapse{
          {"seq", timeline.at(decision.step).at("seq")}, {"turn", G::turn(decision.state)}, {"cost", decision.cost}};
      add_actions(lapse, "played", decision.played);
      add_actions(lapse, "better", decision.better);
      lapse["reason"] = reason_for(decision);
      json["lapses"].push_back(std::move(lapse));
    }
    return json;
  }

 private:
  struct Decision {
    typename G::State state;
    std::size_t step = 0;
    std::vector<typename G::Action> played;
    std::vector<typename G::Action> better;
    float cost = 0;
  };

  void keep_costliest(std::size_t count) {
    std::erase_if(decisions_, [](const Decision& decision) { return decision.cost < kWorthTelling; });
    std::ranges::stable_sort(decisions_, std::greater(), &Decision::cost);
    decisions_.resize(std::min(decisions_.size(), count));
  }

  // From what the side knew then, as the advice was.
  Json reason_for(const Decision& decision) const {
    Rng rng(0);
    const typename G::State known = G::sample(scenario_, decision.state, side_, rng);
    const ai::Situation<G> situation{scenario_, known, side_, rng};
    return ai::reason_json(scenario_.terms,
                           reasons_for<G, Advice>(situation, decision.better, decision.played).front());
  }

  // As text under `key`, and as data beside it if the game gives that.
  void add_actions(Json& lapse, const std::string& key, const std::vector<typename G::Action>& actions) const {
    lapse[key] = Json::array();
    for (const typename G::Action& action : actions) lapse[key].push_back(G::write(scenario_, action));
    if constexpr (requires { G::commands(scenario_, actions[0]); }) {
      Json& commands = lapse[key + "_commands"] = Json::array();
      for (const typename G::Action& action : actions) {
        for (const Json& command : G::commands(scenario_, action)) commands.push_back(command);
      }
    }
  }

  const typename G::Scenario& scenario_;
  Side side_;
  ai::Critic<G> critic_;
  std::vector<float> chances_;
  std::vector<Decision> decisions_;
};

template <Game G, class Advice>
Reviewer reviewer_for(const Match& match, Side side) {
  return [record = standing_record(match), timeline = match.timeline(side), side](const ai::Interrupt& interrupt) {
    ScenarioDocument document = document_of(record);
    const auto scenario = read_scenario<G>(document);
    Review<G, Advice> review(*scenario, side);
    review.replay(record, interrupt);
    const bool complete = review.find_lapses(interrupt);
    Json json = review.report(timeline);
    json["complete"] = complete;
    return json;
  };
}

}  // namespace vedette::review
