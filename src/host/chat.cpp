#include "host/chat.hpp"

#include <fmt/format.h>

namespace vedette::host {

Message Chat::add(HostedGame& game, Message message) {
  shares_.require_room_to_go_on(game.client);
  if (message.request_id) {
    if (auto earlier = env_.store.find_message(game.id, message.seat, *message.request_id)) return *std::move(earlier);
  }
  message.number = game.last_message + 1;
  message.private_so_far = game.private_messages;
  if (message.to) ++(message.to == Side{0} ? message.private_so_far.first : message.private_so_far.second);
  message.time = env_.clock.unix_time();
  require_room(game, message);
  constexpr std::int64_t kBytesBesideText = 250;
  const std::int64_t bytes = kBytesBesideText + std::ssize(message.text);
  env_.store.add_message(game.id, message, game.bytes + bytes);
  game.bytes += bytes;
  game.last_message = message.number;
  game.private_messages = message.private_so_far;
  shares_.count(game.client, bytes);
  watchers_.tell(game);
  return message;
}

void Chat::require_room(const HostedGame& game, const Message& message) const {
  const Limits& limits = env_.limits;
  if (game.last_message_for(message.seat) >= limits.messages_per_game) {
    throw Failure(status::kTooMany,
                  fmt::format("this game has reached the limit of {} messages", limits.messages_per_game), "chat-full");
  }
  if (env_.store.count_sent(game.id, message.seat, message.time - 59, message.time) >= limits.messages_per_minute) {
    throw Failure(status::kTooMany,
                  fmt::format("you have reached the limit of {} messages a minute; try again shortly",
                              limits.messages_per_minute),
                  "chat-too-fast");
  }
}

}  // namespace vedette::host
