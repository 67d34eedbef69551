#include "host/watchers.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/json.hpp"

namespace vedette::host {

Interest interest_in(const Json& first_frame) {
  constexpr Seq kAny = std::numeric_limits<Seq>::max();
  Interest interest{.since = integer_field(first_frame, "since", -1, kAny, -1),
                    .table = bool_field(first_frame, "table", false),
                    .seat = bool_field(first_frame, "seat", false),
                    .clocks = bool_field(first_frame, "clocks", false)};
  if (has_field(first_frame, "chat")) interest.chat = integer_field(first_frame, "chat", 0, kAny);
  return interest;
}

void Watchers::add(const HostedGame& game, Caller caller, const Interest& interest,
                   const std::shared_ptr<Socket>& socket) {
  const VisibleGame visible(game, caller);
  socket->send(visible.update(interest.since));
  const auto watcher = std::make_shared<Watcher>();
  watcher->socket = socket;
  watcher->caller = caller;
  if (caller) watcher->secret_hash = game.seats[*caller].secret_hash;
  watcher->seq = visible.seq();
  watcher->started = game.started;
  if (interest.table) watcher->revision = -1;
  if (interest.seat) watcher->seat = "";
  if (interest.chat) watcher->message = std::min(*interest.chat, game.last_message_for(caller));
  if (interest.clocks) watcher->clock_changes = 0;
  Updates none;
  bring_up_to_date(*watcher, game, none);
  const std::lock_guard lock(mutex_);
  by_game_.emplace(game.id, watcher);
}

std::vector<std::shared_ptr<Watchers::Watcher>> Watchers::of(const std::string& game) const {
  std::vector<std::shared_ptr<Watcher>> watchers;
  const std::lock_guard lock(mutex_);
  for (auto [each, end] = by_game_.equal_range(game); each != end; ++each) watchers.push_back(each->second);
  return watchers;
}

void Watchers::tell(const HostedGame& game) {
  Updates updates;
  tell(game, updates);
}

void Watchers::tell(const HostedGame& game, Updates& updates) {
  for (const std::shared_ptr<Watcher>& watcher : of(game.id)) bring_up_to_date(*watcher, game, updates);
}

void Watchers::close_all(const std::string& game, const Response& refusal) {
  for (const std::shared_ptr<Watcher>& watcher : of(game)) {
    if (const std::shared_ptr<Socket> socket = watcher->socket.lock()) close_with(*socket, refusal);
  }
  const std::lock_guard lock(mutex_);
  by_game_.erase(game);
}

void Watchers::bring_up_to_date(Watcher& watcher, const HostedGame& game, Updates& updates) {
  const std::shared_ptr<Socket> socket = watcher.socket.lock();
  if (!socket) return;
  if (watcher.caller && watcher.secret_hash != game.seats[*watcher.caller].secret_hash) {
    return close_with(*socket, wrong_token().response());
  }
  watcher.passed_over = socket->unsent_bytes() > env_.limits.socket_backlog_bytes;
  if (watcher.passed_over) return;
  const VisibleGame visible(game, watcher.caller);
  if (const Seq seq = visible.seq(); watcher.seq != seq || watcher.started != game.started) {
    socket->send(updates.text(game, watcher.caller, watcher.started ? watcher.seq : -1));
    watcher.seq = seq;
    watcher.started = game.started;
  }
  if (watcher.revision && *watcher.revision != game.revision) {
    socket->send(to_text({{"table", visible.table()}}));
    watcher.revision = game.revision;
  }
  if (watcher.seat && watcher.caller) {
    const std::string frame = to_text({{"seat", visible.seat_state()}});
    if (std::exchange(*watcher.seat, frame) != frame) socket->send(frame);
  }
  if (watcher.clock_changes && std::exchange(*watcher.clock_changes, game.clocks.changes) != game.clocks.changes) {
    socket->send(to_text({{"clocks", visible.clocks(deadlines_.now())}}));
  }
  if (watcher.message && *watcher.message != game.last_message_for(watcher.caller)) send_chat(watcher, game, *socket);
}

// What is left over, or cannot be read just now, goes at a later tick.
void Watchers::send_chat(Watcher& watcher, const HostedGame& game, Socket& socket) {
  const std::int64_t last = game.last_message_for(watcher.caller);
  try {
    const Json page =
        VisibleGame(game, watcher.caller).chat(env_.store, *watcher.message, env_.limits.messages_per_page);
    const Json& messages = page.at("chat");
    if (!messages.empty()) socket.send(to_text({{"chat", messages}}));
    watcher.passed_over = page.at("more").get<bool>();
    watcher.message = watcher.passed_over ? messages.back().at("number").get<std::int64_t>() : last;
  } catch (const StorageFailure&) {
    watcher.passed_over = true;
  } catch (const Damaged&) {
    watcher.message = last;
  }
}

std::vector<std::string> Watchers::sweep() {
  std::vector<std::string> ready;
  const std::lock_guard lock(mutex_);
  std::erase_if(by_game_, [](const auto& each) { return each.second->socket.expired(); });
  for (const auto& [game, watcher] : by_game_) {
    const std::shared_ptr<Socket> socket = watcher->passed_over ? watcher->socket.lock() : nullptr;
    if (socket && socket->unsent_bytes() <= env_.limits.socket_backlog_bytes && watcher->passed_over.exchange(false))
      ready.push_back(game);
  }
  return ready;
}

bool Watchers::has_pinged(const std::string& game, SeatNumber seat, Time since) const {
  return std::ranges::any_of(of(game), [&](const std::shared_ptr<Watcher>& watcher) {
    const std::shared_ptr<Socket> socket = watcher->socket.lock();
    return watcher->caller == seat && socket && socket->last_ping() > since;
  });
}

}  // namespace vedette::host
