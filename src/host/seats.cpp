#include "host/seats.hpp"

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

}  // namespace

Seats one_seat_a_side() { return {{0, kSides[0]}, {1, kSides[1]}}; }

const Seat& commander_of(const Seats& seats, Side side) {
  for (const Seat& seat : seats) {
    if (seat.side == side && seat.commands.empty()) return seat;
  }
  throw std::logic_error("a side has no commander");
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
