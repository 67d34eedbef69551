#include "host/seats.hpp"

#include <algorithm>

#include "core/json.hpp"

namespace vedette::host {
namespace {

// Hashes are what is compared, so the time taken says nothing of the secret.
Caller holder_of(const Seats& seats, bool open, std::string_view secret) {
  const std::string hash = to_hex(sha256(secret));
  for (const Seat& seat : seats) {
    if ((seat.player == kOpen) == open && seat.secret_hash == hash) return seat.number;
  }
  return std::nullopt;
}

// The commander comes first.
std::vector<SeatNumber> numbers_of(const Seats& seats, Side side) {
  std::vector<SeatNumber> numbers;
  for (const Seat& seat : seats) {
    if (seat.side == side) numbers.insert(seat.is_commander ? numbers.begin() : numbers.end(), seat.number);
  }
  return numbers;
}

}  // namespace

Seats one_seat_a_side() { return {{0, kSides[0]}, {1, kSides[1]}}; }

const Seat& commander_of(const Seats& seats, Side side) {
  for (const Seat& seat : seats) {
    if (seat.side == side && seat.is_commander) return seat;
  }
  throw std::logic_error("a side has no commander");
}

Seats seats_of(const Teams* teams) {
  if (teams == nullptr) return one_seat_a_side();
  Seats seats;
  for (const TeamSeat& seat : teams->seats()) seats.push_back({seats.size(), seat.side, seat.is_commander});
  return seats;
}

const Seat& leader_of(const Seats& seats, Side side) {
  for (const SeatNumber number : numbers_of(seats, side)) {
    if (seats[number].has_person_in_play()) return seats[number];
  }
  return commander_of(seats, side);
}

bool can_swap_sides(const Seats& seats) { return numbers_of(seats, 0).size() == numbers_of(seats, 1).size(); }

SeatNumber seat_in_rematch(const Seats& seats, bool swaps, SeatNumber seat) {
  const std::optional<Side> side = seats[seat].side;
  if (!swaps || !side) return seat;
  const std::vector<SeatNumber> own = numbers_of(seats, *side);
  return numbers_of(seats, enemy_of(*side)).at(std::ranges::find(own, seat) - own.begin());
}

SeatNumber seat_named(const Seats& seats, const Json& request) {
  return integer_field(request, "seat", 0, std::ssize(seats) - 1);
}

Json Seat::bound_action() const {
  Json action = Json::parse(bound, nullptr, false);
  return action.is_object() ? action : Json();
}

std::string random_id() { return to_hex(random_digest()).substr(0, 32); }

void Seat::set_secret(std::string_view secret) { secret_hash = to_hex(sha256(secret)); }

std::string Seat::issue_secret() {
  std::string secret = random_id();
  set_secret(secret);
  return secret;
}

Caller holder_of_token(const Seats& seats, std::string_view token) { return holder_of(seats, false, token); }

Failure wrong_token() { return {status::kForbidden, "that token is not for a seat in this game", "wrong-token"}; }

Caller caller_with(const Seats& seats, std::string_view token) {
  if (token.empty()) return std::nullopt;
  if (const Caller seat = holder_of_token(seats, token)) return seat;
  throw wrong_token();
}

SeatNumber seat_invited(const Seats& seats, std::string_view invitation) {
  if (const Caller seat = holder_of(seats, true, invitation)) return *seat;
  throw Failure(status::kForbidden, "that invitation has been used already, or is not for this game",
                "invitation-used");
}

void to_json(Json& json, const Seen& seen) {
  json = {{"seq", seen.seq}, {"chat", seen.chat}, {"revision", seen.revision}};
}

}  // namespace vedette::host
