#include "host/moves.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/json.hpp"
#include "host/instructions.hpp"

namespace vedette::host {
namespace {

// A refusal that also says what the seat is bound to.
class Bound final : public Failure {
 public:
  Bound(int status, Json refusal, const Seat& seat)
      : Failure(status, refusal.at("error").get<std::string>()), reply_(std::move(refusal)) {
    reply_["bound"] = seat.bound_action();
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
Json needs_after(Match& match, Side side, const std::string& action, const std::vector<int>& dice) {
  try {
    match.act(side, action, dice);
  } catch (const BadInput& refusal) {
    return refusal.to_json().at("needs");
  }
  throw std::logic_error("an action was played with too few dice");
}

}  // namespace

void require_unbound(const Seat& seat) {
  if (seat.bound_action().is_null()) return;
  const char* message = "the dice have been asked for, so that action stands: send it again, with its dice so far";
  throw Bound(status::kConflict, {{"error", message}, {"code", "bound"}}, seat);
}

std::string binding_to(Match& match, Side side, const std::string& action, const std::vector<int>& dice) {
  const std::optional<DiceSoFar> so_far = match.dice_so_far(side, action, dice);
  if (!so_far) return "";
  const Json needs = so_far->next ? needs_after(match, side, action, so_far->used) : Json();
  return to_text({{"action", action}, {"dice", so_far->used}, {"needs", needs}});
}

// Each side has its own half, so that neither can stop the other.
void Moves::require_room(const HostedGame& game, Side side) const {
  shares_.require_room_to_go_on(game.client);
  if (2 * game.entry_bytes[side] + game.header_bytes < env_.limits.record_bytes) return;
  throw Refused("", kRecordFull, "this side has filled its half of the game's record, and can only resign");
}

// By now the game has changed, so a refusal here must not pass for one that changed nothing.
void Moves::follow_instructions(const HostedGame& game, const Seat& seat) const {
  try {
    if (const auto action = instructed_action(game, seat)) game.match->act(game.actor(seat), *action, std::nullopt);
  } catch (const std::exception& error) {
    env_.log_error(
        fmt::format("game {}: a standing instruction failed, so its player is asked: {}", game.id, error.what()));
  }
}

void Moves::set_instructions(HostedGame& game, SeatNumber seat, const std::string& instructions) {
  games_.set_in_secret(game, [&] {
    game.seats[seat].instructions = instructions;
    follow_instructions(game, game.seats[seat]);
  });
}

bool Moves::play(HostedGame& game, const Move& move, Updates& updates) {
  const Side side = game.seats[move.seat].side.value();
  if (move.action != "resign") require_room(game, side);
  bool plan_holds = false;
  const auto make = [&](Change& change) {
    plan_holds = game.match->act(game.actor(game.seats[move.seat]), move.action, move.dice);
    if (move.request_id) change.receipt = Receipt{move.seat, *move.request_id, move.seq};
    const bool stands = game.match->stands(change.first_entry);
    if (plan_holds || (!stands && move.action != kAcceptTakeBack)) change.attentive = move.seat;
    game.unseen.erase(move.seat);
    for (const Seat& seat : game.seats) {
      // A player who has his answer taken back means to give another.
      if (stands && seat.side == enemy_of(side)) follow_instructions(game, seat);
    }
  };
  games_.change(game, make, updates);
  return plan_holds;
}

// Replies are not stored, being far larger than the record from which they can be worked out again.
std::optional<std::string> Moves::earlier_reply(const HostedGame& game, SeatNumber seat,
                                                const std::string& request_id) {
  const std::optional<Receipt> receipt = env_.store.find_receipt(game.id, seat, request_id);
  if (!receipt) return std::nullopt;
  const Match& match = *game.match;
  if (receipt->entry + 1 >= match.entry_count()) return VisibleGame(game, seat).update(receipt->seq);
  Json record = match.header();
  for (std::size_t number = 0; number <= receipt->entry; ++number) record["entries"].push_back(match.entry(number));
  const HostedGame then{{.seats = game.seats}, replay_record(env_.games, record)};
  return VisibleGame(then, seat).update(receipt->seq);
}

void Moves::play_with_own_dice(HostedGame& game, const Move& move, Updates& updates) {
  Seat& seat = game.seats[move.seat];
  const Side side = seat.side.value();
  const Json bound = seat.bound_action();
  const bool goes_on = !bound.is_null() && goes_on_with(bound, move);
  if (!goes_on && !is_open_to_the_bound(move.action)) require_unbound(seat);
  try {
    play(game, move, updates);
  } catch (const Refused&) {
    if (goes_on) games_.set_in_secret(game, [&] { seat.bound.clear(); });
    throw;
  } catch (const BadInput& refusal) {
    const std::string binding = binding_to(*game.match, side, move.action, move.dice.value());
    if (binding.empty()) throw;
    if (binding != seat.bound) games_.set_in_secret(game, [&] { seat.bound = binding; });
    throw Bound(status::kBadRequest, refusal.to_json(), seat);
  }
}

}  // namespace vedette::host
