// How much of the database a client, or everybody, has or may have.
#pragma once

#include <cstdint>

#include "host/store.hpp"
#include "server/query.hpp"

namespace vedette::server {

struct Room {
  std::int64_t count = 0;
  std::int64_t bytes = 0;

  // What takes no more room always fits.
  bool fits(const Room& added, const Room& limit) const {
    return (added.count <= 0 || count + added.count <= limit.count) &&
           (added.bytes <= 0 || bytes + added.bytes <= limit.bytes);
  }
};

// `sql` gives a count and a number of bytes. A damaged page counts as nothing, or it would stop everybody's saves.
template <class... Values>
Room room_taken(Store& store, const char* sql, const Values&... values) {
  Room taken;
  try {
    store.read([&] {
      Query row(store.database(), sql, values...);
      if (row.executeStep()) taken = {row.number(0), row.number(1)};
    });
  } catch (const Damaged&) {
    return {};
  }
  return taken;
}

[[noreturn]] inline void reject_for_room(const std::string& message) {
  throw Failure(status::kTooLarge, message, "no-room");
}

}  // namespace vedette::server
