#include "host/chat.hpp"

#include <fmt/format.h>

#include <ctime>

#include "core/json.hpp"
#include "server/query.hpp"

namespace vedette::server {
namespace {

Json message_in(Query& row, const HostedGame& game) {
  return {{"number", row.number(0)},
          {"side", game.match->side_id(row.number(1) == 0 ? 0 : 1)},
          {"text", row.text(2)},
          {"time", row.number(3)},
          {"spectators", row.number(4) != 0}};
}

}  // namespace

Json Chat::add(HostedGame& game, const Message& message) {
  Json listed;
  constexpr std::int64_t kBytesBesideText = 250;
  std::int64_t bytes = 0;
  store_.write([&] {
    Query earlier(
        store_.database(),
        "SELECT number, side, text, time, spectators FROM messages WHERE game = ? AND side = ? AND request = ?",
        game.id, message.side, message.request_id);
    if (earlier.executeStep()) {
      listed = message_in(earlier, game);
      return;
    }
    require_room(game, message.side);
    Query added(store_.database(),
                "INSERT INTO messages (game, number, side, text, time, spectators, request) "
                "VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING number, side, text, time, spectators",
                game.id, game.last_message + 1, message.side, message.text, std::time(nullptr), message.spectators,
                message.request_id);
    while (added.executeStep()) listed = message_in(added, game);
    bytes = kBytesBesideText + std::ssize(message.text);
    Query(store_.database(), "UPDATE games SET bytes = ? WHERE id = ?", game.bytes + bytes, game.id).exec();
  });
  game.bytes += bytes;
  game.last_message = std::max(game.last_message, listed.at("number").get<std::int64_t>());
  return listed;
}

void Chat::require_room(const HostedGame& game, Side side) {
  if (game.last_message >= limits_.messages_per_game) {
    throw Failure(status::kTooMany,
                  fmt::format("this game has reached the limit of {} messages", limits_.messages_per_game),
                  "chat-full");
  }
  const std::time_t now = std::time(nullptr);
  Query recent(store_.database(), "SELECT count(*) FROM messages WHERE game = ? AND side = ? AND time BETWEEN ? AND ?",
               game.id, side, now - 59, now);
  if (recent.executeStep() && recent.number(0) >= limits_.messages_per_minute) {
    throw Failure(status::kTooMany,
                  fmt::format("you have reached the limit of {} messages a minute; try again shortly",
                              limits_.messages_per_minute),
                  "chat-too-fast");
  }
}

Json Chat::page(const HostedGame& game, Viewer viewer, std::int64_t since) {
  Json messages = Json::array();
  store_.read([&] {
    Query rows(store_.database(),
               "SELECT number, side, text, time, spectators FROM messages "
               "WHERE game = ? AND number > ? AND text != '' AND (spectators OR ?) ORDER BY number LIMIT ?",
               game.id, since, viewer.has_value(), limits_.messages_per_page + 1);
    while (rows.executeStep()) messages.push_back(message_in(rows, game));
  });
  const bool more = messages.size() > limits_.messages_per_page;
  if (more) messages.erase(limits_.messages_per_page);
  return {{"chat", std::move(messages)}, {"more", more}};
}

void Chat::erase(const std::string& game, Viewer side) {
  for (bool more = true; more;) {
    store_.write([&] {
      more = Query(store_.database(),
                   "UPDATE messages SET text = '' WHERE rowid IN "
                   "(SELECT rowid FROM messages WHERE game = ? AND side != ? AND text != '' LIMIT 200)",
                   game, side ? enemy_of(*side) : -1)
                 .exec() > 0;
    });
  }
}

std::int64_t Chat::unread(const std::string& game, Side side, std::int64_t since) {
  std::int64_t count = 0;
  store_.read([&] {
    Query row(store_.database(),
              "SELECT count(*) FROM messages WHERE game = ? AND number > ? AND side != ? AND text != ''", game, since,
              side);
    if (row.executeStep()) count = row.number(0);
  });
  return count;
}

}  // namespace vedette::server
