#include "games/caricat/ai/rollout.hpp"

namespace vedette::caricat {

bool Rollout::take(const Action& action) {
  const std::uint64_t turn = play_.state.turn;
  const std::uint64_t kind = action.is_attack() ? 0xff : static_cast<std::uint64_t>(action.verb);
  dice_ = FastDice(stream_seed(seed_, (turn << 24U) + (kind << 16U) + action.piece));
  activations_ended_ += action.verb == Verb::Done && !play_.active_units().empty() ? 1 : 0;
  apply(play_, action);
  budget_.left -= 1;
  return dice_.rolls() > 0;
}

bool Rollout::take_opening(const Actions& opening) {
  const bool moving = play_.state.step == Step::Move;
  for (const Action& action : opening) {
    const int hits = action.verb == Verb::MoveUnit ? play_.hits(action.piece) : 0;
    take(action);
    if (action.verb == Verb::MoveUnit && play_.hits(action.piece) != hits) return false;
  }
  return moving;
}

}  // namespace vedette::caricat
