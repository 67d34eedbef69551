// What the lab knows of a scenario, in terms that suit any game, and where it keeps each count.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/about.hpp"

namespace vedette::lab {

enum class ObjectiveCount : std::uint8_t { Contested, ChangedHands, kAll };
enum class UnitCount : std::uint8_t { Fought, Attacks, Inflicted, Suffered, kAll };
enum class CellCount : std::uint8_t { Attacks, Losses, kAll };

inline constexpr std::string_view kAttacks = "attacks";

struct Battle {
  struct Objective {
    std::string id;
    Text name;
    int points = 0;
    Viewer holder;
  };
  struct Unit {
    std::string id;
    Text name;
    Side side = 0;
  };
  // An order, a marker or a kind of attack.
  struct Use {
    std::string_view group;
    std::string_view id;
    bool possible = true;  // with these armies
  };
  struct Squares {
    int size = 0;  // in paces
    int columns = 0;
    int rows = 0;
  };

  std::string_view rules;
  About about;
  int turns = 0;  // the most that a game can have
  std::vector<Objective> objectives;
  std::vector<Unit> units;
  std::vector<Use> uses;
  // From best to worst, and then one for a unit that never arrived.
  std::vector<std::string_view> fates;
  int first_lost_fate = 0;
  // The heat map's cells are one or the other.
  std::vector<std::string> hexes;
  Squares squares;

  int cells() const { return hexes.empty() ? squares.columns * squares.rows : static_cast<int>(hexes.size()); }
  int absent_fate() const { return static_cast<int>(fates.size()) - 1; }
  const std::string& side_id(Side side) const { return about.sides[side].id; }
};

// Every count has a slot in one list of numbers, so that games are added up, and sent, without knowing what they count.
class Slots {
 public:
  explicit Slots(const Battle& battle)
      : each_objective_(number(ObjectiveCount::kAll) + 2 * battle.turns),
        each_unit_(number(UnitCount::kAll) + static_cast<int>(battle.fates.size())),
        units_(each_objective_ * static_cast<int>(battle.objectives.size())),
        uses_(units_ + each_unit_ * static_cast<int>(battle.units.size())),
        cells_(uses_ + 2 * static_cast<int>(battle.uses.size())),
        size_(cells_ + number(CellCount::kAll) * battle.cells()) {}

  int size() const { return size_; }
  int of(int objective, ObjectiveCount count) const { return objective * each_objective_ + number(count); }
  int of(int unit, UnitCount count) const { return units_ + unit * each_unit_ + number(count); }
  int of(int cell, CellCount count) const { return cells_ + cell * number(CellCount::kAll) + number(count); }
  int held(int objective, int turn, Side side) const {
    return of(objective, ObjectiveCount::kAll) + 2 * (turn - 1) + side;
  }
  int fate(int unit, int fate) const { return of(unit, UnitCount::kAll) + fate; }
  int use(int use, Side side) const { return uses_ + 2 * use + side; }

 private:
  static constexpr int number(auto count) { return static_cast<int>(count); }

  int each_objective_;
  int each_unit_;
  int units_;
  int uses_;
  int cells_;
  int size_;
};

}  // namespace vedette::lab
