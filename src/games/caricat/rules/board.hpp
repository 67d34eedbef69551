// Who stands in each hex. It is derived from a State and kept out of it, so that states stay cheap to copy.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "games/caricat/rules/state.hpp"

namespace vedette::caricat {

// Room for every hex within the greatest allowance.
class HexList {
 public:
  static constexpr int kCapacity = 3 * kMaxAllowance * (kMaxAllowance + 1) + 2;

  // Leaves the storage as it is: clearing it would cost more than a search.
  HexList() {}  // NOLINT(modernize-use-equals-default)
  void push_back(Hex hex) { hexes_[size_++] = hex; }
  void push_back_if(bool wanted, Hex hex) {
    hexes_[size_] = hex;
    size_ += wanted ? 1 : 0;
  }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Hex operator[](int at) const { return hexes_[at]; }
  const Hex* begin() const { return hexes_.data(); }
  const Hex* end() const { return hexes_.data() + size_; }
  bool contains(Hex hex) const { return std::find(begin(), end(), hex) != end(); }
  template <class Wanted>
  void keep_if(Wanted wanted) {
    const int before = size_;
    size_ = 0;
    for (int at = 0; at < before; ++at) push_back_if(wanted(hexes_[at]), hexes_[at]);
  }

 private:
  int size_ = 0;
  std::array<Hex, kCapacity> hexes_;
};

// A way from `hex` to a search's destination.
struct Route {
  int cost;
  int exposed;
  Hex next;
  Hex hex;
  int rest;  // the route on from `next`, among those kept

  auto operator<=>(const Route&) const = default;
};

// The hexes that a search reached, and all that it depended on.
struct KnownReach {
  struct Key {
    Hex from = kNoHex;
    Side side = 0;
    bool leader = false;
    int allowance = 0;
    unsigned numbers = 0;
    std::uint64_t enemy_moves = 0;

    bool operator==(const Key&) const = default;
  };

  Key key;
  std::optional<std::uint64_t> own_moves;  // none if friends could not have been in its way
  std::vector<Hex> hexes;
};

// Only a cache, for one Position at a time: no result depends on what it held before. A caller that looks at many
// states keeps one, since catching up with a state costs only the units that differ.
class Board {
 public:
  struct Cell {
    UnitId unit = kNobody;
    std::array<std::uint8_t, 2> zones{};  // by side: its units next to this hex
    Side side = kNeither;
    std::uint8_t mark = 0;  // for a search, which leaves it 0 again
  };

  // Catches up with the state. Throws std::logic_error if it has not been released since.
  Cell* acquire(const Scenario& scenario, const State& state);
  void release() { in_use_ = false; }

  Cell* cells() { return cells_.data(); }
  void move(UnitId unit, Side side, Hex to);
  // It rises whenever one of that side's units changes its hex.
  std::uint64_t moves_of(Side side) const { return moves_[side]; }

  // Room for the searches of movement.cpp.
  std::vector<HexList> frontier;  // by allowance left
  std::vector<Route> open_routes;
  std::vector<Route> kept_routes;
  // An activation lists the same pieces' moves after each of its actions.
  std::array<KnownReach, 32> known_reaches;

 private:
  void clear(const Scenario& scenario);

  bool in_use_ = false;
  std::array<std::uint64_t, 2> moves_{};
  std::weak_ptr<const Map> map_;
  std::array<int, 6> directions_{};
  std::vector<Cell> cells_;
  std::vector<Hex> hexes_;  // by unit
};

}  // namespace vedette::caricat
