#include "host/seats.hpp"

#include "core/json.hpp"
#include "host/request.hpp"

namespace vedette::server {
namespace {

// Hashes are what is compared, so the time taken says nothing of the secret.
Viewer holder_of(const Seats& seats, bool open, std::string_view secret) {
  const std::string hash = to_hex(sha256(secret));
  for (const Side side : kSides) {
    if ((seats[side].player == kOpen) == open && seats[side].secret_hash == hash) return side;
  }
  return std::nullopt;
}

}  // namespace

std::string random_id() { return to_hex(random_digest()).substr(0, 32); }

void Seat::set_secret(std::string_view secret) { secret_hash = to_hex(sha256(secret)); }

std::string Seat::issue_secret() {
  std::string secret = random_id();
  set_secret(secret);
  return secret;
}

Viewer holder_of_token(const Seats& seats, std::string_view token) { return holder_of(seats, false, token); }

Failure wrong_token() { return {status::kForbidden, "that token is not for a seat in this game", "wrong-token"}; }

Viewer viewer_with(const Seats& seats, std::string_view token) {
  if (token.empty()) return std::nullopt;
  if (const Viewer side = holder_of_token(seats, token)) return side;
  throw wrong_token();
}

Side side_invited(const Seats& seats, std::string_view invitation) {
  if (const Viewer side = holder_of(seats, true, invitation)) return *side;
  throw Failure(status::kForbidden, "that invitation has been used already, or is not for this game",
                "invitation-used");
}

void to_json(Json& json, const Seen& seen) {
  json = {{"seq", seen.seq}, {"chat", seen.chat}, {"revision", seen.revision}};
}

}  // namespace vedette::server
