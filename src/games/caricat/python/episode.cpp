#include "games/caricat/python/episode.hpp"

#include <fmt/format.h>

#include "core/json.hpp"
#include "match/load.hpp"

namespace vedette::python {
namespace {

using caricat::Game;

std::shared_ptr<const caricat::Scenario> caricat_scenario(const Battle& battle) {
  const Origin& origin = battle.origin();
  if (battle.rules().rules() != Game::kName) {
    throw BadInput(fmt::format("{} is for the {} rules, and the environment plays only Caricat", origin.scenario.name,
                               battle.rules().rules()));
  }
  return require_scenario<Game>(origin.scenario, json_of(origin.options));
}

}  // namespace

Episode::Episode(const Battle& battle, Side side, std::string_view opponent)
    : scenario_(caricat_scenario(battle)),
      side_(side),
      opponent_(ai::require_player<Game>(opponent)),
      numbering_(*scenario_, side),
      observer_(*scenario_, numbering_, side) {
  state_ = Game::start(*scenario_, dice_, nullptr);
}

void Episode::reset(std::uint64_t seed) {
  dice_ = FastDice(stream_seed(seed, 0));
  rng_ = Rng(stream_seed(seed, 1));
  state_ = Game::start(*scenario_, dice_, nullptr);
  let_opponent_play();
}

bool Episode::step(std::int64_t number) {
  const auto found = std::ranges::find(numbers_, number);
  if (found == numbers_.end()) return false;
  stepper_.apply(*scenario_, state_, side_, offered_[found - numbers_.begin()], dice_, nullptr);
  let_opponent_play();
  return true;
}

void Episode::let_opponent_play() {
  const Side enemy = enemy_of(side_);
  caricat::State before;
  while (Game::to_act(state_)[enemy]) {
    plan_.clear();
    opponent_->plan({*scenario_, Game::sample(*scenario_, state_, enemy, rng_), enemy, rng_, {}}, plan_);
    const std::uint64_t rolls = dice_.rolls();
    for (const caricat::Action& action : plan_) {
      before = state_;
      stepper_.apply(*scenario_, state_, enemy, action, dice_, nullptr);
      const bool revealed = Game::disclosure(*scenario_, before, state_, action) == Disclosure::Revealing;
      if (revealed || dice_.rolls() != rolls || !Game::to_act(state_)[enemy]) break;
    }
  }
  stepper_.list_actions(*scenario_, state_, side_, offered_);
  numbers_.clear();
  for (const caricat::Action& action : offered_) numbers_.push_back(numbering_.number_of(state_, action));
}

int Episode::lead() const {
  const Score score = Game::score(*scenario_, state_);
  return score[side_] - score[enemy_of(side_)];
}

std::vector<std::string> Episode::offered_texts() const {
  std::vector<std::string> texts;
  texts.reserve(offered_.size());
  for (const caricat::Action& action : offered_) texts.push_back(Game::write(*scenario_, action));
  return texts;
}

}  // namespace vedette::python
