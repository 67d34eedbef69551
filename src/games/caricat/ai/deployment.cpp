#include "games/caricat/ai/deployment.hpp"

#include "games/caricat/ai/plans.hpp"

namespace vedette::caricat {
namespace {

constexpr int kLongestShift = 6;
// Any placing of the commands that is this near the best will do, so that he does not always open alike.
constexpr float kAsGood = 0.003F;
// A single unit's step must promise this much, so that tidy lines are not broken up for nothing.
constexpr float kWorthNudging = 0.002F;

Action deployment_of(const Scenario& scenario, int piece, Hex hex) {
  const bool is_unit = piece >= scenario.piece_of(0);
  return {.verb = is_unit ? Verb::DeployUnit : Verb::DeployLeader,
          .piece = static_cast<std::uint16_t>(is_unit ? piece - scenario.piece_of(0) : piece),
          .hex = hex};
}

Hex hex_of_piece(const State& state, int piece) {
  const int leaders = static_cast<int>(state.leaders.size());
  return piece < leaders ? state.leaders[piece].hex : state.units[piece - leaders].hex;
}

bool try_deploying(Play& play, Side side, int piece, Hex hex) {
  const Action action = deployment_of(play.scenario, piece, hex);
  if (why_not_in_deployment(play, side, action) != Why::None) return false;
  apply_in_deployment(play, side, action);
  return true;
}

int any_piece(const Scenario& scenario, Side side, Rng& rng) {
  std::vector<int> pieces;
  for (int piece = 0; piece < std::ssize(scenario.terms.pieces); ++piece) {
    if (scenario.terms.pieces[piece].side == side && !scenario.terms.pieces[piece].zones.empty())
      pieces.push_back(piece);
  }
  return pieces.empty() ? battle::kNone : pieces[rng.below(static_cast<int>(pieces.size()))];
}

// Infantry stays in command.
void nudge_unit(Play& play, Side side, Rng& rng) {
  const int piece = any_piece(play.scenario, side, rng);
  if (piece < play.scenario.piece_of(0) || hex_of_piece(play.state, piece) == kNoHex) return;
  const LeaderId leader = play.spec(piece - play.scenario.piece_of(0)).leader;
  const Hex hex = play.map.around(hex_of_piece(play.state, piece))[rng.below(6)];
  if (!play.is_free(hex)) return;
  if (leader == kNobody || play.map.range(hex, play.state.leaders[leader].hex) <= play.scenario.leaders[leader].radius)
    try_deploying(play, side, piece, hex);
}

}  // namespace

void shift_command(Play& play, Side side, Rng& rng) {
  const int chosen = any_piece(play.scenario, side, rng);
  if (chosen == battle::kNone) return;
  std::vector<int> pieces = play.scenario.terms.commands[play.scenario.terms.pieces[chosen].command].pieces;
  std::erase_if(pieces, [&](int piece) { return hex_of_piece(play.state, piece) == kNoHex; });
  const int way = rng.below(6);
  const std::array steps{play.map.directions()[way], play.map.directions()[rng.one_in(2) ? way : rng.below(6)]};
  for (int count = rng.between(1, kLongestShift); count > 0; --count) {
    const int step = steps[count % 2];
    // The foremost go first, so that they leave room for the rest.
    std::ranges::sort(pieces, {}, [&](int piece) { return std::pair(-step * hex_of_piece(play.state, piece), piece); });
    const auto can_step = [&](int piece) {
      const Hex hex = hex_of_piece(play.state, piece) + step;
      const bool is_blocked =
          !play.is_free(hex) && std::ranges::count(pieces, play.scenario.piece_of(play.unit_at(hex))) == 0;
      return !is_blocked && why_not_in_deployment(play, side, deployment_of(play.scenario, piece, hex)) == Why::None;
    };
    if (!std::ranges::all_of(pieces, can_step)) continue;
    for (const int piece : pieces) try_deploying(play, side, piece, hex_of_piece(play.state, piece) + step);
  }
}

Actions choose_deployment(const Scenario& scenario, const State& state, Side side, Evaluator& evaluator, Rng& rng) {
  LowDice dice;
  Board board;
  const auto worth_of = [&](State opening) {
    opening.step = Step::Orders;
    opening.acting = 1;
    Play play(scenario, opening, dice, nullptr, &board);
    claim_objectives(play);
    return evaluator.worth(play, side, Moment::Between);
  };
  State best = state;
  float best_worth = worth_of(best);
  float most = best_worth;
  const std::int64_t for_units = evaluator.budget.left / 3;
  while (!evaluator.budget.spent()) {
    const bool shifts = evaluator.budget.left > for_units;
    State other = best;
    {
      Play play(scenario, other, dice, nullptr, &board);
      (shifts ? shift_command : nudge_unit)(play, side, rng);
    }
    evaluator.budget.left -= 2 + std::ssize(other.units) / 20;
    const float worth = other == best ? -1 : worth_of(other);
    if (worth < (shifts ? most - kAsGood : best_worth + kWorthNudging)) continue;
    best = std::move(other);
    best_worth = worth;
    most = std::max(most, worth);
  }
  Actions actions;
  State real = state;
  Play play(scenario, real, dice, nullptr, &board);
  for (int piece = 0; piece < std::ssize(scenario.terms.pieces); ++piece) {
    const Hex hex = hex_of_piece(best, piece);
    if (hex != hex_of_piece(real, piece) && try_deploying(play, side, piece, hex))
      actions.push_back(deployment_of(scenario, piece, hex));
  }
  actions.push_back({Verb::Done});
  return actions;
}

}  // namespace vedette::caricat
