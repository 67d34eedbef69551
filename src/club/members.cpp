#include "club/members.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/unicode.hpp"
#include "host/typed_text.hpp"

namespace vedette::club {
namespace {

using host::Failure;
namespace status = host::status;

constexpr std::size_t kShortestKey = 32;

}  // namespace

std::string Members::find(const std::string& key) const {
  const std::string hash = to_hex(sha256(key));
  for (const auto& [id, member] : all()) {
    if (member.key_hash == hash) return id;
  }
  return "";
}

std::string Members::with_key(const std::string& key) const { return key.empty() ? "" : require(key); }

std::string Members::require(const std::string& key) const {
  std::string id = find(key);
  if (id.empty()) throw Failure(status::kForbidden, "that needs the key of a member of this club", "not-a-member");
  return id;
}

std::string Members::name_of(const std::string& id) const {
  const Member* member = items_.find(id);
  return member != nullptr ? member->name : "";
}

void Members::require_admission(const Json& body, const std::string& client) {
  const Limits& limits = options_.limits;
  if (env_.clock.steady() - hour_began_ >= std::chrono::hours(1)) {
    hour_began_ = env_.clock.steady();
    this_hour_.clear();
  }
  Tries& tries = this_hour_[client];
  if (tries.wrong_codes >= limits.wrong_codes_per_hour || tries.joins >= limits.joins_per_hour) {
    throw Failure(status::kTooMany, "there have been too many tries to join from this address; try again in an hour",
                  "too-many-joins");
  }
  if (!options_.code.empty() && sha256(folded(string_field(body, "code", ""))) != sha256(folded(options_.code))) {
    ++tries.wrong_codes;
    throw Failure(status::kForbidden, "that is not the club's joining code", "wrong-code");
  }
  if (all().size() >= limits.members) {
    throw Failure(status::kTooMany, fmt::format("this club has reached the limit of {} members", limits.members));
  }
}

std::string Members::join(const std::string& key, const Json& body, const std::string& client) {
  if (key.size() < kShortestKey)
    throw BadInput(fmt::format("a member's key must be random, and at least {} characters long", kShortestKey));
  const std::string name = host::tidy_name(string_field(body, "name"), env_.limits.name_characters);
  if (name.empty()) throw BadInput("a member needs a name");
  std::string id = find(key);
  const bool is_new = id.empty();
  if (is_new) require_admission(body, client);
  const std::string wanted = folded(name);
  for (const auto& [other, member] : all()) {
    if (other == id || folded(member.name) != wanted) continue;
    throw Failure(status::kConflict,
                  "another member has that name: choose another, or open the link from your other device",
                  "name-taken");
  }
  Member member = is_new ? Member{"", to_hex(sha256(key)), client, env_.clock.unix_time()} : all().at(id);
  member.name = name;
  if (is_new) id = host::random_id();
  items_.put(id, member);
  if (is_new) ++this_hour_[client].joins;
  return id;
}

}  // namespace vedette::club
