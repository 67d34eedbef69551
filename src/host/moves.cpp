#include "host/moves.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/json.hpp"

namespace vedette::server {
namespace {

// A refusal that also says what the seat is bound to.
class Bound final : public Failure {
 public:
  Bound(int status, Json refusal, const Seat& seat)
      : Failure(status, refusal.at("error").get<std::string>()), reply_(std::move(refusal)) {
    reply_["bound"] = bound_action_of(seat);
  }
  Json to_json() const override { return reply_; }

 private:
  Json reply_;
};

bool is_open_to_the_bound(std::string_view action) {
  return action == "resign" || action == kAskTakeBack || action == kAcceptTakeBack || action == kDeclineTakeBack;
}

bool goes_on_with(const Json& bound, const Move& move) {
  const std::vector<int> given = bound.at("dice");
  return bound.at("action") == move.action && std::ranges::mismatch(given, move.dice.value()).in1 == given.end();
}

// `dice` are too few, so nothing is played.
Json needs_after(Match& match, const Move& move, const std::vector<int>& dice) {
  try {
    match.act(move.side, move.action, dice);
  } catch (const BadInput& refusal) {
    return refusal.to_json().at("needs");
  }
  throw std::logic_error("an action was played with too few dice");
}

}  // namespace

Json bound_action_of(const Seat& seat) {
  Json bound = Json::parse(seat.bound, nullptr, false);
  return bound.is_object() ? bound : Json();
}

void require_unbound(const Seat& seat) {
  if (bound_action_of(seat).is_null()) return;
  const char* message = "the dice have been asked for, so that action stands: send it again, with its dice so far";
  throw Bound(status::kConflict, {{"error", message}, {"code", "bound"}}, seat);
}

bool release_bound_actions(HostedGame& game, std::size_t first) {
  bool released = false;
  for (const Side side : kSides) {
    std::string& bound = game.seats[side].bound;
    for (std::size_t number = first; !bound.empty() && number < game.match->entry_count(); ++number) {
      const Json entry = game.match->entry(number);
      const bool played = game.match->stands(number) && entry.at("side") == game.match->side_id(side);
      if (!played && entry.at("action") != kAcceptTakeBack && !game.match->over()) continue;
      bound.clear();
      released = true;
    }
  }
  return released;
}

void play_with_own_dice(Games& games, HostedGame& game, const Move& move, Updates& updates) {
  Seat& seat = game.seats[move.side];
  const Json bound = bound_action_of(seat);
  const bool goes_on = !bound.is_null() && goes_on_with(bound, move);
  if (!goes_on && !is_open_to_the_bound(move.action)) require_unbound(seat);
  try {
    games.play(game, move, updates);
  } catch (const Refused&) {
    if (goes_on) games.set_in_secret(game, [&] { seat.bound.clear(); });
    throw;
  } catch (const BadInput& refusal) {
    const std::optional<DiceSoFar> so_far = game.match->dice_so_far(move.side, move.action, move.dice.value());
    if (!so_far) throw;
    const Json needs = so_far->next ? needs_after(*game.match, move, so_far->used) : Json();
    const std::string binding = to_text({{"action", move.action}, {"dice", so_far->used}, {"needs", needs}});
    if (binding != seat.bound) games.set_in_secret(game, [&] { seat.bound = binding; });
    throw Bound(status::kBadRequest, refusal.to_json(), seat);
  }
}

}  // namespace vedette::server
