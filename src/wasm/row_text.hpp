// What the host stores, as JSON and back. The names are those of a stored format, and never change. One that a row
// lacks keeps its default, so a field can be added without a migration.
#pragma once

#include <type_traits>

#include "core/json.hpp"
#include "host/store.hpp"

namespace vedette::wasm {

// Each is unpacked whole, so that this does not compile once a struct has a field that is not stored.
template <class Visit>
void each_field(host::Seen& seen, Visit visit) {
  auto& [seq, chat, revision] = seen;
  visit("seq", seq, "chat", chat, "revision", revision);
}

template <class Visit>
void each_field(host::Seat& seat, Visit visit) {
  auto& [number, side, is_commander, player, secret_hash, name, ready, contribution, seen, instructions, advised,
         overruns, bound, minded, has_left, delegated, helped_in, temper, timeouts, has_forfeited, notes, topic,
         language] = seat;
  visit("number", number, "side", side, "is_commander", is_commander, "player", player, "secret_hash", secret_hash);
  visit("name", name, "ready", ready, "contribution", contribution, "seen", seen, "instructions", instructions);
  visit("advised", advised, "overruns", overruns, "bound", bound, "minded", minded, "has_left", has_left);
  visit("delegated", delegated, "helped_in", helped_in, "temper", temper, "timeouts", timeouts);
  visit("has_forfeited", has_forfeited, "notes", notes, "topic", topic, "language", language);
}

template <class Visit>
void each_field(host::Rematch& rematch, Visit visit) {
  auto& [id, by, swaps, state_not_stored] = rematch;
  visit("id", id, "by", by, "swaps", swaps);
}

template <class Visit>
void each_field(host::TimeLimit& limit, Visit visit) {
  auto& [milliseconds, forfeits, paused] = limit;
  visit("milliseconds", milliseconds, "forfeits", forfeits, "paused", paused);
}

template <class Visit>
void each_field(host::PrivateCounts& counts, Visit visit) {
  auto& [first, second] = counts;
  visit("first", first, "second", second);
}

template <class Visit>
void each_field(host::Setup& setup, Visit visit) {
  auto& [id, built_in, own_dice, seats, seed, started, revision, rematch, client, advice, imported, branched, previous,
         restored, dice_seen, time_limit] = setup;
  visit("id", id, "built_in", built_in, "own_dice", own_dice, "seats", seats, "seed", seed, "started", started);
  visit("revision", revision, "rematch", rematch, "client", client, "advice", advice, "imported", imported);
  visit("branched", branched, "previous", previous, "restored", restored, "dice_seen", dice_seen);
  visit("time_limit", time_limit);
}

template <class Visit>
void each_field(host::GameProgress& progress, Visit visit) {
  auto& [hash, computer_due, status, reminders, bytes, clocks] = progress;
  visit("hash", hash, "computer_due", computer_due, "status", status, "reminders", reminders, "bytes", bytes);
  visit("clocks", clocks);
}

template <class Visit>
void each_field(host::GameOutline& outline, Visit visit) {
  auto& [setup, progress, labels, changed, created] = outline;
  visit("setup", setup, "progress", progress, "labels", labels, "changed", changed, "created", created);
}

template <class Visit>
void each_field(host::Receipt& receipt, Visit visit) {
  auto& [seat, request_id, seq, entry] = receipt;
  visit("seat", seat, "request_id", request_id, "seq", seq, "entry", entry);
}

template <class Visit>
void each_field(host::Message& message, Visit visit) {
  auto& [number, seat, text, time, spectators, request_id, to, is_drawing, private_so_far] = message;
  visit("number", number, "seat", seat, "text", text, "time", time, "spectators", spectators, "request_id", request_id);
  visit("to", to, "is_drawing", is_drawing, "private_so_far", private_so_far);
}

template <class Visit>
void each_field(host::ListedScenario& scenario, Visit visit) {
  auto& [id, client, secret_hash, revision, text_bytes, tracing_bytes, changed] = scenario;
  visit("id", id, "client", client, "secret_hash", secret_hash, "revision", revision);
  visit("text_bytes", text_bytes, "tracing_bytes", tracing_bytes, "changed", changed);
}

// Calls `take(name, field)` for each pair of its arguments.
template <class Take>
struct InPairs {
  Take take;

  void operator()() const {}
  template <class Field, class... Rest>
  void operator()(const char* name, Field& field, Rest&... rest) const {
    take(name, field);
    (*this)(rest...);
  }
};

template <class T>
concept Plain = std::is_arithmetic_v<T> || std::is_same_v<T, std::string>;
template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;
template <class T>
concept List = std::is_same_v<T, std::vector<typename T::value_type>>;

template <class T>
Json to_row(const T& value) {
  if constexpr (Plain<T>) {
    return value;
  } else if constexpr (std::is_same_v<T, Digest>) {
    return to_hex(value);
  } else if constexpr (Optional<T>) {
    return value ? to_row(*value) : Json();
  } else if constexpr (List<T>) {
    Json list = Json::array();
    for (const auto& item : value) list.push_back(to_row(item));
    return list;
  } else {
    Json row;
    const auto write = [&](const char* name, const auto& field) { row[name] = to_row(field); };
    T copy = value;
    each_field(copy, InPairs<decltype(write)>{write});
    return row;
  }
}

template <class T>
T from_row(const Json& row) {
  if constexpr (Plain<T>) {
    return row.get<T>();
  } else if constexpr (std::is_same_v<T, Digest>) {
    return digest_from_hex(row.get<std::string>()).value();
  } else if constexpr (Optional<T>) {
    return row.is_null() ? T() : T(from_row<typename T::value_type>(row));
  } else if constexpr (List<T>) {
    T list;
    for (const Json& item : row) list.push_back(from_row<typename T::value_type>(item));
    return list;
  } else {
    T value;
    const auto read = [&]<class Field>(const char* name, Field& field) {
      if (row.contains(name)) field = from_row<Field>(row[name]);
    };
    each_field(value, InPairs<decltype(read)>{read});
    return value;
  }
}

}  // namespace vedette::wasm
