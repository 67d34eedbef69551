// What every Game promises (core/game.hpp), checked along one seeded game.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <limits>

#include "games/list.hpp"
#include "match/keyed_dice.hpp"
#include "support/scenarios.hpp"

namespace vedette::test {

// What one game adds to the contract.
template <Game G>
struct Extras {
  // Changes an offered action into another that is legal but never listed.
  std::function<void(typename G::Action&, Rng&)> vary;
  // Checks what an action led to.
  std::function<void(const typename G::Scenario&, const typename G::State&, const std::vector<typename G::Event>&)>
      inspect;
  // A list that has this game.
  const GameList* games = &built_in_games();
};

template <Game G>
class Contract {
 public:
  using Action = typename G::Action;
  using State = typename G::State;
  // Aggressive play takes one of these whenever it can, mostly.
  using Prefers = std::function<bool(const Action&)>;

  explicit Contract(std::string text) : text_(std::move(text)), scenario_(scenario_from<G>(text_)) {}

  // Decisions between checks of everything that is offered.
  int survey_every = 60;
  // A longer game is left there.
  int last_turn = std::numeric_limits<int>::max();
  Extras<G> extras;

  // With `recorded`, the same game also goes through a Match, whose record must replay.
  void play(std::uint64_t seed, const Prefers& prefers, bool recorded) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Rng rng(seed);
    const Digest key = key_from_seed(seed);
    KeyedDice dice(key);
    match_ = recorded ? start_match(*extras.games, {"test.toml", text_}, Json::object(), key) : nullptr;
    state_ = G::start(*scenario_, dice, nullptr);
    for (int decisions = 0; G::to_act(state_) != ToAct{} && !testing::Test::HasFailure(); ++decisions) {
      if (G::turn(state_) > last_turn) break;
      ASSERT_LT(decisions, kEndless);
      ASSERT_EQ(G::result(*scenario_, state_), Result::Unfinished);
      const ToAct to_act = G::to_act(state_);
      const Side side = to_act[0] && to_act[1] ? rng.below(2) : to_act[1];
      G::list_actions(*scenario_, state_, side, offered_);
      ASSERT_FALSE(offered_.empty()) << "a dead end";
      if (rng.one_in(survey_every)) survey(side, rng);
      Action action = choose(side, prefers, rng);
      if (extras.vary) extras.vary(action, rng);
      take(side, action, dice);
    }
    EXPECT_EQ(G::result(*scenario_, state_) == Result::Unfinished, G::turn(state_) > last_turn);
    if (match_) expect_record_replays();
  }

 private:
  static constexpr int kEndless = 2'000'000;

  static std::string bytes_of(const State& state) {
    Encoding encoding;
    G::encode(state, encoding);
    return encoding.bytes();
  }

  // Every offered action is accepted, and a sampled state looks like the true one.
  void survey(Side side, Rng& rng) const {
    for (const Action& action : offered_) expect_accepted(side, action);
    EXPECT_EQ(G::view(*scenario_, G::sample(*scenario_, state_, side, rng), side), G::view(*scenario_, state_, side));
  }

  void expect_accepted(Side side, const Action& action) const {
    const std::string text = G::write(*scenario_, action);
    try {
      EXPECT_EQ(G::write(*scenario_, G::legal_action(*scenario_, state_, side, text)), text);
    } catch (const BadInput& refusal) {
      ADD_FAILURE() << text << " is offered, but refused: " << refusal.what();
    }
  }

  Action choose(Side side, const Prefers& prefers, Rng& rng) {
    if constexpr (requires { G::is_random_choice(*scenario_, state_, side, offered_[0]); }) {
      std::erase_if(offered_, [&](const Action& one) { return !G::is_random_choice(*scenario_, state_, side, one); });
    }
    if (prefers && !rng.one_in(8) && std::any_of(offered_.begin(), offered_.end(), prefers)) {
      std::erase_if(offered_, std::not_fn(prefers));
    }
    return offered_.at(rng.below(static_cast<int>(offered_.size())));
  }

  // Listening must change nothing.
  void take(Side side, const Action& action, KeyedDice& dice) {
    expect_accepted(side, action);
    heard_ = state_;
    NotedDice noted(dice);
    G::apply(*scenario_, state_, side, action, noted, nullptr);
    GivenDice same(noted.faces);
    events_.clear();
    G::apply(*scenario_, heard_, side, action, same, &events_);
    same.require_all_used();
    if constexpr (std::equality_comparable<State>) {
      ASSERT_TRUE(heard_ == state_) << G::write(*scenario_, action);
    } else {
      ASSERT_TRUE(bytes_of(heard_) == bytes_of(state_)) << G::write(*scenario_, action);
    }
    ASSERT_STREQ(G::broken_invariant(*scenario_, state_), nullptr) << "after " << G::write(*scenario_, action);
    if (extras.inspect) extras.inspect(*scenario_, state_, events_);
    if (match_) match_->act(side, G::write(*scenario_, action), std::nullopt);
  }

  void expect_record_replays() const {
    EXPECT_EQ(match_->view(std::nullopt)["score"][match_->side_id(0)], G::score(*scenario_, state_)[0]);
    for (const Json& event : match_->events(0, -1)) EXPECT_NE(event.at("rule"), "") << event;
    const std::unique_ptr<Match> again = replay_record(*extras.games, parse_object(to_text(record_of(*match_))));
    EXPECT_EQ(again->to_act(), G::to_act(state_));
    EXPECT_EQ(again->state_hash(), match_->state_hash());
  }

  std::string text_;
  std::shared_ptr<const typename G::Scenario> scenario_;
  std::unique_ptr<Match> match_;
  State state_;
  State heard_;
  std::vector<Action> offered_;
  std::vector<typename G::Event> events_;
};

// Random and aggressive games on each of `scenarios` generated ones. One game in `record_every` is recorded.
template <Game G>
void expect_contract(const std::function<std::string(std::uint64_t)>& generate, int scenarios, int games_each,
                     const typename Contract<G>::Prefers& aggressive, int record_every = 9,
                     const Extras<G>& extras = {}) {
  for (int seed = 0; seed < scenarios * games_each && !testing::Test::HasFailure(); seed += games_each) {
    SCOPED_TRACE("scenario " + std::to_string(seed / games_each));
    Contract<G> contract(generate(seed / games_each));
    contract.extras = extras;
    for (int game = seed; game < seed + games_each; ++game) {
      contract.play(game, game % 2 == 0 ? aggressive : nullptr, game % record_every == 0);
    }
  }
}

}  // namespace vedette::test
