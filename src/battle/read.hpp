// Reads the shared keys from among a game's own.
#pragma once

#include "battle/terms.hpp"
#include "core/reader.hpp"

namespace vedette::battle {

// A game calls these in the order given here, each on a table that it is reading anyway.
class TermsReader {
 public:
  // Reads [giving_way].
  TermsReader(TomlTable& root, Ids& ids);

  void read_side(TomlTable& table, Side side, const std::string& id);
  void read_contingents();
  // Each gives the new one's number, and takes any `side` above 1 for one that could not be read.
  // A cavalry unit's table, or a leader's, goes to both.
  int read_command(TomlTable& table, const std::string& id, Side side);
  int read_piece(TomlTable& table, Piece piece);
  // The game gives the id, the points and the first holder.
  void read_objective(TomlTable& table, Objective objective);
  // The game reads each one's `numbers`, through numbers_in_force.
  void read_events(int turns);
  // The game reads its ground from the same table.
  void read_zone(TomlTable& table);
  void read_plan(int turns);
  // Reads [victory] and [outcome].
  Terms finish();

  const Terms& terms() const { return terms_; }

 private:
  Viewer read_side_id(const TomlValue& field) const;
  int read_contingent_of(const TomlValue& field, Side side) const;
  int read_command_id(const TomlValue& field) const;
  std::vector<int> read_troops(const TomlValue& field) const;
  Condition read_condition(const TomlValue& field, int turns) const;
  void read_arrivals(const TomlValue& field, Event& event);
  void read_event(const TomlValue& field, int turns);
  void read_numbers(const TomlValue& field, Event& event);
  void check_secrecy(TomlTable& table, const Event& event) const;
  void check_named_commands(const TomlValue& field, const Event& event) const;
  PlannedTask read_planned_task(TomlTable& table, int turns) const;
  int read_planned_command(const TomlValue& field) const;
  void read_victory();
  void read_outcome();

  TomlTable& root_;
  Ids& ids_;
  Terms terms_;
  std::array<int, 2> spent_at_{};
};

// The `numbers` of the events in that value of Progress::numbers, merged. The nodes keep their places in the file.
Node numbers_in_force(const Terms& terms, unsigned numbers);

template <class Item>
std::vector<std::string_view> ids_of(const std::vector<Item>& items) {
  std::vector<std::string_view> ids;
  ids.reserve(items.size());
  for (const Item& item : items) ids.push_back(item.id);
  return ids;
}

// A list's items. One value by itself is a list of one.
std::vector<TomlValue> one_or_many(const TomlValue& field, std::size_t most);

// The name of a look, from kLookNames.
std::string_view read_look(const TomlValue& field);

}  // namespace vedette::battle
