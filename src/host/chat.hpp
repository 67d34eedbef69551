// What the players of a game say to each other. Only the database holds it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "host/hosted_game.hpp"

namespace vedette::server {

struct Message {
  Side side = 0;
  std::string text;
  bool spectators = false;  // whether they may read it
  std::optional<std::string> request_id;
};

class Chat {
 public:
  Chat(Store& store, const Limits& limits) : store_(store), limits_(limits) {}

  // Returns the message as it is listed; for a repeated request, the first one's. Throws Failure past a limit.
  Json add(HostedGame& game, const Message& message);
  // {chat, more}: a page of the messages after number `since` that the viewer may read.
  Json page(const HostedGame& game, Viewer viewer, std::int64_t since);
  // How many the other side has written after number `since`.
  std::int64_t unread(const std::string& game, Side side, std::int64_t since);
  // One side's messages, or with none everybody's. Their numbers stay taken, so that what was seen stays seen.
  void erase(const std::string& game, Viewer side);

 private:
  void require_room(const HostedGame& game, Side side);

  Store& store_;
  Limits limits_;
};

}  // namespace vedette::server
