// An umpire's entry, and its text. docs/umpire.md has the grammar.
#pragma once

#include "games/aigles/umpire/rosters.hpp"

namespace vedette::aigles::umpire {

enum class Verb : std::uint8_t {
  Next,
  Enlist,
  Army,
  Set,
  Drop,
  Charge,
  Form,
  Caught,
  Upset,
  Rest,
  Disengage,
  Fire,
  Melee,
  Morale,
  Waive,
  Send,
  Transmit,
  Overrule,
  Strike,
  End
};

enum class Key : std::uint8_t {
  Side,
  Name,
  Arm,
  Status,
  Figures,
  Men,
  FullMen,
  Formation,
  Cohesion,
  Fatigue,
  Drill,
  Light,
  Traits,
  Presence,
  Nerve,
  Order,
  Late,
  Cavalry,
  Effective,
  Range,
  Moved,
  Closing,
  Hurried,
  Round,
  Contact,
  Charge,
  Flank,
  Higher,
  Cover,
  Caught,
  Riders,
  Sides,
  Gap,
  Cause,
  Behind,
  Sheltered,
  Charisma,
  Command,
  Brigade,
  Distance,
  Blow,
  Modifier,
  Die,
  Lost,
  Outcome,
  Result,
  Arrives,
  Winner
};
inline constexpr std::size_t kKeyCount = ordinal(Key::Winner) + 1;

// Of a melee, for the side of the first unit named.
enum class Outcome : std::uint8_t { Won, Lost, Tie };
inline constexpr auto kOutcomes = words("won", "lost", "tie");

// Up to two units, and facts about them. A word is kept as its place in its list, and a flag as 1.
struct Clause {
  Index unit = kNobody;
  Index other = kNobody;
  std::string unit_id, other_id;
  std::array<std::optional<int>, kKeyCount> facts{};
  std::string name;
  int first_die = 0;  // once played: as it fell, whatever was ruled afterwards

  std::optional<int>& operator[](Key key) { return facts[ordinal(key)]; }
  bool has(Key key) const { return facts[ordinal(key)].has_value(); }
  template <class Value = int>
  Value get(Key key, Value fallback = {}) const {
    return static_cast<Value>(facts[ordinal(key)].value_or(static_cast<int>(fallback)));
  }
  template <class Value>
  void copy(Key key, Value& to) const {
    to = get(key, to);
  }
};

struct Entry {
  Verb verb = Verb::Next;
  std::vector<Clause> clauses = std::vector<Clause>(1);
};

std::string_view name_of(Verb verb);
std::string_view name_of(Key key);
bool takes(Verb verb, Key key);

// Throws BadInput, naming the word at fault. A melee gets the answering blows that the text leaves out.
Entry parse_entry(const Scenario& scenario, const Rosters& rosters, std::string_view text);
std::string write_entry(const Scenario& scenario, const Entry& entry);

}  // namespace vedette::aigles::umpire
