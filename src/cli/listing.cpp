#include "cli/listing.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <ctime>

#include "core/json.hpp"

namespace vedette::cli {
namespace {

using Cells = std::vector<std::string>;

// Visitors write these, so nothing in them may command the terminal.
std::string printable(const Json& value) {
  if (value.is_null()) return "";
  if (value.is_object()) return value.empty() ? "" : printable(value.value("en", value.front()));
  std::string text = value.is_string() ? value.get<std::string>() : to_text(value);
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    const bool two_byte_control = byte == 0xc2 && static_cast<unsigned char>(text[at + 1]) < 0xa0;
    if (byte < ' ' || byte == 0x7f || two_byte_control) text.replace(at, two_byte_control ? 2 : 1, " ");
  }
  return text;
}

std::string cell(const Json& item, const char* key) {
  const std::string text = printable(item.value(key, Json()));
  return text.empty() ? "-" : text;
}

std::string size_in_words(double bytes) {
  return bytes < 999'500 ? fmt::format("{:.0f} kB", std::ceil(bytes / 1e3)) : fmt::format("{:.1f} MB", bytes / 1e6);
}

std::string day_of(const Json& item) {
  const std::time_t time = time_of(item);
  std::tm local{};
  return time == 0 || localtime_r(&time, &local) == nullptr ? "-" : fmt::format("{:%F}", local);
}

std::string state_of_game(const Json& game) {
  if (bool_field(game, "damaged", false)) return "damaged";
  if (bool_field(game, "over", false)) return "over";
  return game.value("entries", 0) == 0 ? "not played" : "turn " + cell(game, "turn");
}

std::string battle_of(const Json& game) {
  Cells seats;
  for (std::size_t side = 0; has_field(game, "sides") && side < game["sides"].size(); ++side) {
    const std::string name = printable(game.at("names").at(side));
    seats.push_back(printable(game["sides"][side]) + "=" +
                    (name.empty() ? printable(game.at("players").at(side)) : name));
  }
  return seats.empty() ? cell(game, "name") : fmt::format("{} ({})", cell(game, "name"), fmt::join(seats, ", "));
}

Cells headings_of(Stored kind) {
  if (kind == Stored::Games) return {"ID", "CHANGED", "SIZE", "CLIENT", "STATE", "CHAT", "BATTLE"};
  if (kind == Stored::Members) return {"ID", "JOINED", "CLIENT", "NAME"};
  if (kind == Stored::LabRuns) return {"ID", "STARTED", "SIZE", "CLIENT", "STATE"};
  return {"ID", "CHANGED", "SIZE", "CLIENT"};
}

Cells cells_of(Stored kind, const Json& item) {
  if (kind == Stored::Members) return {cell(item, "id"), day_of(item), cell(item, "client"), cell(item, "name")};
  Cells cells{cell(item, "id"), day_of(item), size_in_words(number_field(item, "bytes", 0)), cell(item, "client")};
  if (kind == Stored::Games) cells.insert(cells.end(), {state_of_game(item), cell(item, "messages"), battle_of(item)});
  if (kind == Stored::LabRuns) cells.push_back(cell(item, "state"));
  return cells;
}

}  // namespace

std::string listing_of(Stored kind, const Json& items) {
  if (items.empty()) return "";
  std::vector<Cells> rows{headings_of(kind)};
  for (const Json& item : items) rows.push_back(cells_of(kind, item));
  std::vector<std::size_t> widths(rows[0].size() - 1);
  for (const Cells& row : rows) {
    for (std::size_t at = 0; at < widths.size(); ++at) widths[at] = std::max(widths[at], row[at].size());
  }
  std::string text;
  for (const Cells& row : rows) {
    for (std::size_t at = 0; at < widths.size(); ++at) text += fmt::format("{:{}}  ", row[at], widths[at]);
    text += row.back() + '\n';
  }
  return text;
}

std::string total_of(Stored kind, const Json& items) {
  double bytes = 0;
  for (const Json& item : items) bytes += number_field(item, "bytes", 0);
  const std::string count = fmt::format("{} {}{}", items.size(), noun_for(kind), items.size() == 1 ? "" : "s");
  return kind == Stored::Members ? count : count + ", " + size_in_words(bytes);
}

std::string noun_for(Stored kind) {
  if (kind == Stored::Chat) return "the chat of game";
  if (kind == Stored::Games) return "game";
  if (kind == Stored::Members) return "member";
  if (kind == Stored::Listings) return "the club's listing of";
  return kind == Stored::Scenarios ? "scenario" : "run";
}

std::int64_t time_of(const Json& item) {
  return static_cast<std::int64_t>(number_field(item, "changed", number_field(item, "created", 0)));
}

}  // namespace vedette::cli
