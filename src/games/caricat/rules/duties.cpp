// C7: what orders and damage allow.
#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {
namespace {

// The enemy units at the least distance from a hex, or within `slack` steps more.
class NearestEnemies {
 public:
  NearestEnemies(const Position& at, Side side, Hex from, int slack) : least_(enemy_distance(at, side, from)) {
    if (least_ == kInfinite) return;
    const Distance* distances = at.map.distances_from(from);
    for (const UnitId enemy : at.scenario.sides[enemy_of(side)].units) {
      const Hex hex = at.hex_of(enemy);
      if (distances[hex] <= least_ + slack) distances_[count_++] = at.map.distances_from(hex);
    }
  }
  Distance least() const { return least_; }
  Distance from(Hex hex) const {
    Distance least = kInfinite;
    for (int enemy = 0; enemy < count_; ++enemy) least = std::min(least, distances_[enemy][hex]);
    return least;
  }

 private:
  Distance least_;
  int count_ = 0;
  std::array<const Distance*, kMaxUnits> distances_;
};

// Puts a unit's reach through each limit in turn, and notes the first that rules out the `watched` hex.
class Limits {
 public:
  Limits(const Position& at, UnitId unit, HexList& hexes, Hex watched)
      : at_(at), unit_(unit), mover_(mover_of(at, unit)), hexes_(hexes), watched_(watched) {
    const bool out_of_command = !at.spec(unit).cavalry && !at.state.units[unit].in_command;
    if (at.under(unit, Order::Stand)) {
      stand();
    } else {
      find_reach(at, mover_, hexes);
      note(out_of_command ? Why::OutOfCommandFar : Why::TooFar);
    }
    if (out_of_command) return_to_leader();
    if (at.hits(unit) >= kShaken) keep_away();
    if (is_bound(at, unit, Order::Advance)) advance();
    if (is_bound(at, unit, Order::Attack)) attack();
  }

  Why why = Why::None;
  bool owes = false;

 private:
  void note(Why reason) {
    if (watched_ != kNoHex && why == Why::None && !hexes_.contains(watched_)) why = reason;
  }
  template <class Allowed>
  void allow_only(Why otherwise, Allowed allowed) {
    hexes_.keep_if(allowed);
    note(otherwise);
  }
  // An enemy further off than this beyond the nearest cannot come to be nearer than that one is now.
  int most_steps() const { return std::max(mover_.allowance - 1, 0); }

  // C7.2
  void stand() {
    hexes_.clear();
    for (const Hex hex : at_.map.around(mover_.from)) hexes_.push_back_if(at_.is_free(hex), hex);
    note(Why::StandOneStep);
    allow_only(Why::StandObjective, [&](Hex hex) {
      for (std::size_t objective = 0; objective < at_.state.holders.size(); ++objective) {
        if (at_.state.holders[objective] != mover_.side) continue;
        const Distance* distances = at_.map.distances_from(at_.scenario.objectives[objective].hex);
        if (distances[hex] < distances[mover_.from]) return true;
      }
      return false;
    });
  }

  // C7.3
  void return_to_leader() {
    const Hex leader = at_.state.leaders[at_.spec(unit_).leader].hex;
    const int range = at_.map.range(mover_.from, leader);
    allow_only(Why::OutOfCommandLeader, [&](Hex hex) { return at_.map.range(hex, leader) < range; });
  }

  // C7.4
  void keep_away() {
    const NearestEnemies enemies(at_, mover_.side, mover_.from, most_steps());
    allow_only(Why::ShakenCloser, [&](Hex hex) { return enemies.from(hex) >= enemies.least(); });
  }

  // C7.5
  void advance() {
    if (at_.next_to_enemy(unit_)) {
      return allow_only(Why::AdvanceContact, [&](Hex hex) { return at_.in_enemy_zone(hex, mover_.side); });
    }
    const NearestEnemies enemies(at_, mover_.side, mover_.from, most_steps());
    if (enemies.least() == kInfinite) return;
    allow_only(Why::AdvanceCloser, [&](Hex hex) { return enemies.from(hex) < enemies.least(); });
    owes = !hexes_.empty();
  }

  // C7.6
  void attack() {
    const NearestEnemies quarry(at_, mover_.side, mover_.from, 0);
    if (quarry.least() == kInfinite) return;
    Distance closest = quarry.least();
    for (const Hex hex : hexes_) closest = std::min(closest, quarry.from(hex));
    allow_only(Why::AttackQuarry, [&](Hex hex) { return quarry.from(hex) == closest; });
    owes = closest < quarry.least();
  }

  const Position& at_;
  UnitId unit_;
  Mover mover_;
  HexList& hexes_;
  Hex watched_;
};

Why why_not_move_at_all(const Position& at, UnitId unit) {
  if (!at.state.units[unit].on_map()) return Why::OffMap;
  if (at.state.units[unit].moved) return Why::AlreadyMoved;
  if (at.state.step != Step::Move) return Why::MovingOver;
  if (at.under(unit, Order::Reserve)) return Why::Reserve;  // C7.1
  if (at.hits(unit) == kRouted) return Why::Routed;         // C7.4
  return Why::None;
}

}  // namespace

bool is_bound(const Position& at, UnitId unit, Order order) {
  return at.state.units[unit].in_command && at.hits(unit) < kShaken && at.under(unit, order);
}

Distance enemy_distance(const Position& at, Side side, Hex hex) {
  const Distance* distances = at.map.distances_from(hex);
  Distance least = kInfinite;
  for (const UnitId enemy : at.scenario.sides[enemy_of(side)].units) {
    least = std::min(least, distances[at.hex_of(enemy)]);
  }
  return least;
}

bool find_moves(const Position& at, UnitId unit, HexList& hexes) {
  hexes.clear();
  return why_not_move_at_all(at, unit) == Why::None && Limits(at, unit, hexes, kNoHex).owes;
}

Why why_not_move(const Position& at, UnitId unit, Hex to) {
  if (const Why why = why_not_move_at_all(at, unit); why != Why::None) return why;
  if (to == at.hex_of(unit)) return Why::SameHex;
  if (!at.map.passable(to)) return Why::Impassable;
  if (at.unit_at(to) != kNobody) return Why::Occupied;
  HexList hexes;
  return Limits(at, unit, hexes, to).why;
}

// C5.5, C6.1: no order limits a leader's own move.
Why why_not_move_leader(const Position& at, LeaderId leader, Hex to) {
  const Mover mover = leader_mover(at, leader);
  if (!at.in_play(leader)) return Why::NotInPlay;
  if (at.state.leaders[leader].moved) return Why::AlreadyMoved;
  if (at.state.step != Step::Move) return Why::MovingOver;
  if (to == mover.from) return Why::SameHex;
  if (!at.map.passable(to)) return Why::Impassable;
  if (at.holds(to, enemy_of(mover.side))) return Why::Occupied;
  return can_reach(at, mover, to) ? Why::None : Why::TooFar;
}

bool owes_move(const Position& at, UnitId unit) {
  if (!is_bound(at, unit, Order::Advance) && !is_bound(at, unit, Order::Attack)) return false;
  HexList hexes;
  return find_moves(at, unit, hexes);
}

// C7.7, C7.8
bool owes_melee(const Position& at, UnitId unit) {
  return is_bound(at, unit, Order::Attack) && !at.state.units[unit].attacked && at.next_to_enemy(unit);
}

Why why_not_attack(const Position& at, UnitId unit, AttackKind kind) {
  const UnitState& state = at.state.units[unit];
  const bool cavalry = at.spec(unit).cavalry;
  if (!state.on_map()) return Why::OffMap;
  if (cavalry != (kind == AttackKind::Charge)) return cavalry ? Why::CavalryAttack : Why::InfantryCharge;
  if (state.attacked) return Why::AlreadyAttacked;
  if (at.under(unit, Order::Reserve)) return Why::Reserve;            // C7.1
  if (!cavalry && !state.in_command) return Why::OutOfCommandAttack;  // C7.3
  if (state.hits == kRouted) return Why::Routed;                      // C7.4
  if (kind != AttackKind::Fire) return state.hits >= kShaken ? Why::ShakenMelee : Why::None;
  if (state.hits == kBroken) return Why::BrokenFire;
  if (is_bound(at, unit, Order::Attack)) return Why::AttackFire;  // C7.7
  return has_shot(at, unit) ? Why::None : Why::NoShot;            // C8.2
}

}  // namespace vedette::caricat
