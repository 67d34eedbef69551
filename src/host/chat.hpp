// What the players of a game say to each other. Only the store holds it.
#pragma once

#include "host/disk_shares.hpp"
#include "host/watchers.hpp"

namespace vedette::host {

class Chat {
 public:
  Chat(const Environment& env, DiskShares& shares, Watchers& watchers)
      : env_(env), shares_(shares), watchers_(watchers) {}

  // Returns the message with its number and time; for a repeated request, the first one. Throws Failure past a limit.
  Message add(HostedGame& game, Message message);

 private:
  void require_room(const HostedGame& game, const Message& message) const;

  const Environment& env_;
  DiskShares& shares_;
  Watchers& watchers_;
};

}  // namespace vedette::host
