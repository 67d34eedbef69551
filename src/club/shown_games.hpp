// The games that players have offered to the club page. One is shown only while every person in it agrees.
#pragma once

#include "club/results.hpp"

namespace vedette::club {

struct Consent {
  SeatNumber seat = 0;
  std::string member;  // empty for a guest
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Consent, seat, member)

struct Listing {
  std::string member;  // who began it
  std::vector<Consent> consents;
  // A challenge is played in public, and so is the rematch that completes its pair. Nobody can hide either to dodge a
  // loss.
  bool is_binding = false;
  std::string invitation;  // a challenge's
  std::string note;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Listing, member, consents, is_binding, invitation, note)

// `member` is always the caller's id, or empty for a guest. A `body` has the `token` of his seat.
class ShownGames {
 public:
  ShownGames(const host::Environment& env, const Limits& limits, const Members& members, Results& results)
      : env_(env), limits_(limits), members_(members), results_(results), items_(env, "game") {}

  void challenge(const std::string& game, const std::string& member, const Json& body);
  void set_consent(const std::string& game, const std::string& member, const Json& body);
  // {agreed, shown, binding, challenge}, for whoever has the game's id.
  Json state(const std::string& game);
  // {challenges, games}. On the way it records the games that have ended, and forgets those that are gone or stale.
  Json lists(bool with_invitations);
  bool remove(const std::string& game) { return items_.remove(game); }
  void forget_member(const std::string& member);

 private:
  Listing with_consent(const host::GameOutline& game, const std::string& member, const Json& body) const;
  void require_room(const std::string& member) const;
  // None if it is no longer listed, or is over.
  std::optional<host::GameOutline> refreshed(const std::string& id);
  std::vector<host::GameOutline> unfinished();
  void close(const host::GameOutline& game, const Listing& listing);

  const host::Environment& env_;
  const Limits& limits_;
  const Members& members_;
  Results& results_;
  Items<Listing> items_;
};

}  // namespace vedette::club
