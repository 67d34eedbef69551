// Playing in teams: whose decision is due, and what one seat may do.
#include <algorithm>

#include "core/json.hpp"
#include "match/recorded_match.hpp"

namespace vedette {
namespace {

// A seat's seal, while team-mates have yet to seal. The rules have seen only what came before it.
class SeatSeal final : public ActionResult {
 public:
  SeatSeal(std::string text, std::shared_ptr<const ActionResult> before) : before_(std::move(before)) {
    disclosure = Disclosure::Secret;
    action = std::move(text);
  }
  void append_events(Viewer viewer, Json& list) const override {
    if (before_) before_->append_events(viewer, list);
  }
  std::string_view played() const override { return before_ ? before_->played() : ""; }

 private:
  std::shared_ptr<const ActionResult> before_;
};

}  // namespace

void RecordedMatch::form_teams(const Json& seats) {
  std::vector<Share> shares = now_->shares();
  if (shares.empty()) throw BadInput("this kind of game has one seat a side, and no other");
  Teams teams(about(), std::move(shares), seats);
  if (teams.seats().size() == kSides.size()) throw BadInput("teams need more seats than there are sides");
  teams_ = std::move(teams);
  first_teams_ = to_text(teams_->to_json());
  note_awaited();
}

void RecordedMatch::note_awaited() {
  if (!teams_) return;
  seats_.resize(teams_->seats().size());
  for (SeatState& seat : seats_) seat.is_awaited = false;
  for (const Side side : kSides) {
    if (!to_act()[side]) continue;
    const TeamDecision decision = now_->decision(side);
    std::vector<SeatNumber> owners = teams_->owners(side, decision.pieces);
    if (!decision.at_once && owners.size() > 1) owners = {teams_->commander(side)};
    for (const SeatNumber seat : owners) seats_[seat].is_awaited = !seats_[seat].has_sealed;
  }
}

std::vector<SeatNumber> RecordedMatch::awaited(Side side) const {
  std::vector<SeatNumber> list;
  for (SeatNumber seat = 0; seat < seats_.size(); ++seat) {
    if (seats_[seat].is_awaited && teams_->seats()[seat].side == side) list.push_back(seat);
  }
  return list;
}

void RecordedMatch::unseal(Side side) {
  for (SeatNumber seat = 0; seat < seats_.size(); ++seat) {
    if (teams_->seats()[seat].side == side) seats_[seat].has_sealed = false;
  }
}

void RecordedMatch::require_seat(const Actor& actor) const {
  if (!actor.seat || (*actor.seat < seats_.size() && teams_->seats()[*actor.seat].side == actor.side)) return;
  throw BadInput("its side has no such seat");
}

Part RecordedMatch::part_of(const Actor& actor) const { return actor.seat ? teams_->part(*actor.seat) : Part(); }

void RecordedMatch::require_go(const Actor& actor) const {
  if (!to_act()[actor.side]) throw out_of_turn(about(), to_act(), actor.side, now_->turn_rule());
  if (is_to_act(actor)) return;
  if (seats_[actor.seat.value()].has_sealed) {
    throw Refused("", "seat-sealed", "this seat has finished, and waits for its team-mates: undo that first");
  }
  throw Refused("", "team-mates-go", "this decision is a team-mate's");
}

std::optional<Claim> RecordedMatch::checked_claim(const Actor& actor, std::string_view action) const {
  require_go(actor);
  if (!actor.seat || !now_->decision(actor.side).at_once) return std::nullopt;
  Claim claim = now_->claim(actor.side, action);
  for (const int piece : claim.pieces) {
    if (teams_->owner(actor.side, piece) == actor.seat) continue;
    if (piece == kCommandersPiece) throw Refused("", "commander-only", "only the side's commander may do that");
    throw Refused("", "team-mates-piece", "{id} is under a team-mate's command", {{"id", teams_->id_of(piece)}});
  }
  return claim;
}

Engine::Step RecordedMatch::seal_seat(Side side, const Claim& claim, Dice& dice) const {
  Engine::Step step = claim.unsealed.empty() ? Engine::Step{now_} : now_->play(side, claim.unsealed, dice);
  step.outcome = std::make_shared<SeatSeal>(claim.written, step.outcome);
  return step;
}

// Two seats may deploy on the same ground in turn, so one's action can rest on the other's.
void RecordedMatch::require_nothing_rests_on(std::size_t index) const {
  Engine::Pointer state = state_before(index);
  try {
    for (auto later = std::ranges::upper_bound(standing_, index); later != standing_.end(); ++later) {
      state = entries_[*later].played_on(state);
    }
  } catch (const BadInput&) {
    throw Refused("", "team-mate-relies", "that cannot be undone, since a team-mate has acted on it");
  }
}

void RecordedMatch::assign(const Actor& to, const std::vector<std::string>& commands) {
  if (!teams_) throw BadInput("this game has one seat a side, so there is nobody to move a command to");
  if (over()) require_go(to.side);
  const SeatNumber seat = to.seat.value();
  teams_->assign(to.side, seat, commands);
  seats_.resize(teams_->seats().size());
  seats_[seat].has_sealed = false;
  assignments_[entries_.size()] = commands;
  last_assignment_[to.side] = entries_.size();
  add({.kind = Kind::Assignment, .side = to.side, .seat = seat, .is_for_one_seat = true});
}

Json RecordedMatch::team_view(Viewer viewer) const {
  const std::vector<std::string> known = now_->known_pieces(viewer);
  const auto is_known = [&](int piece) { return !known[piece].empty(); };
  Json view{{"waiting", Json::array()}, {"sealed", Json::array()}, {"owners", Json::object()}};
  for (SeatNumber seat = 0; seat < seats_.size(); ++seat) {
    if (seats_[seat].is_awaited) view["waiting"].push_back(seat);
    if (seats_[seat].has_sealed && !over()) view["sealed"].push_back(seat);
  }
  for (const Share& share : teams_->shares()) {
    for (const int piece : share.pieces) {
      if (is_known(piece)) view["owners"][known[piece]] = teams_->owner(share.side, piece);
    }
  }
  return view;
}

}  // namespace vedette
