// C6: movement.
#include <bitset>

#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {
namespace {

// Which exposed steps a search may take.
enum class Exposure : std::uint8_t { Any, NotIntoFriends, None };

Exposure exposure_for(const Mover& mover) { return mover.leader ? Exposure::Any : Exposure::NotIntoFriends; }

// What a search is for: every hex, any way to the goal, or every cheapest way to it.
enum class Aim : std::uint8_t { Everywhere, AnyWay, CheapestWays };

// Dijkstra's search with a bucket for each cost. A cell's mark is the allowance left on reaching it, plus one.
// `found` receives every hex reached, the start first. With a goal, it looks only where the goal is still in reach.
template <Aim kAim>
void search(const Position& at, const Mover& mover, Exposure exposure, Hex goal, HexList& found) {
  Board::Cell* cells = at.board.cells();
  if (std::ssize(at.board.frontier) <= mover.allowance) at.board.frontier.resize(mover.allowance + 1);
  HexList* frontier = at.board.frontier.data();
  const std::array<int, 6> directions = at.map.directions();
  const Side enemy = enemy_of(mover.side);
  found.clear();
  found.push_back(mover.from);
  cells[mover.from].mark = mover.allowance + 1;
  frontier[mover.allowance].push_back(mover.from);
  for (int left = mover.allowance; left > 0; --left) {
    for (const Hex hex : frontier[left]) {
      if (cells[hex].mark != left + 1 || (kAim == Aim::AnyWay && cells[goal].mark != 0)) continue;
      const bool in_zone = exposure != Exposure::Any && cells[hex].zones[enemy] != 0;
      const auto& costs = at.step_costs(hex);
#pragma GCC unroll 6
      for (int way = 0; way < 6; ++way) {
        const int mark = left + 1 - costs[way];
        const Hex next = hex + directions[way];
        Board::Cell& cell = cells[next];
        if (mark <= cell.mark || cell.side == enemy) continue;
        if (in_zone && cell.zones[enemy] != 0 && (exposure == Exposure::None || cell.side == mover.side)) continue;
        if (kAim != Aim::Everywhere && mark - at.map.range(next, goal) < std::max<int>(cells[goal].mark, 1)) continue;
        found.push_back_if(cell.mark == 0, next);
        cell.mark = mark;
        frontier[mark - 1].push_back(next);
      }
    }
    frontier[left].clear();
  }
  frontier[0].clear();
}

bool reaches(const Position& at, const Mover& mover, Exposure exposure, Hex goal) {
  HexList found;
  search<Aim::AnyWay>(at, mover, exposure, goal, found);
  const bool reached = at.board.cells()[goal].mark != 0;
  for (const Hex hex : found) at.board.cells()[hex].mark = 0;
  return reached;
}

// Every hex that it can reach, free or not. Returns whether any is next to an enemy.
bool search_everywhere(const Position& at, const Mover& mover, HexList& hexes) {
  search<Aim::Everywhere>(at, mover, exposure_for(mover), kNoHex, hexes);
  Board::Cell* cells = at.board.cells();
  // C6.1: a single step is allowed whatever it costs.
  for (const Hex hex : at.map.around(mover.from)) hexes.push_back_if(cells[hex].mark == 0 && at.map.passable(hex), hex);
  unsigned zones = 0;
  for (const Hex hex : hexes) {
    cells[hex].mark = 0;
    zones |= cells[hex].zones[enemy_of(mover.side)];
  }
  return zones != 0;
}

// Its own place if it has one, or else the first that the enemy has outdated.
KnownReach& place_for(Board& board, const KnownReach::Key& key) {
  for (KnownReach& known : board.known_reaches) {
    if (known.key == key || known.key.enemy_moves != key.enemy_moves || known.key.side != key.side) return known;
  }
  return board.known_reaches[key.from % board.known_reaches.size()];
}

// An exposed step begins next to an enemy and ends within two hexes of him, and no step costs less than 1.
bool could_be_exposed(const Position& at, const Mover& mover, Hex to) {
  return std::ranges::any_of(at.scenario.sides[enemy_of(mover.side)].units, [&](UnitId enemy) {
    const Hex hex = at.hex_of(enemy);
    return hex != kNoHex && at.map.range(mover.from, hex) + at.map.range(hex, to) <= mover.allowance + 2;
  });
}

// C6.1
bool bars_stop(Mover mover, const Board::Cell& cell) {
  return (cell.side != kNeither) & (!mover.leader | (cell.side != mover.side));
}

// Follows the marks of a search, trying the lowest hex first, and unmarks each that leads nowhere.
bool trace_cheapest(const Position& at, const Mover& mover, Hex to, HexList& path) {
  Board::Cell* cells = at.board.cells();
  path.clear();
  for (Hex hex = mover.from; hex != to;) {
    const auto leads_on = [&](int way) {
      const Hex next = hex + at.map.directions()[way];
      return cells[next].mark == cells[hex].mark - at.step_costs(hex)[way] &&
             cells[next].mark - at.map.range(next, to) >= cells[to].mark &&
             (mover.leader || !is_exposed(at, mover.side, hex, next));
    };
    int way = 0;
    while (way < 6 && !leads_on(way)) ++way;
    if (way < 6) {
      path.push_back(hex += at.map.directions()[way]);
      continue;
    }
    if (path.empty()) return false;
    cells[hex].mark = 0;
    path.pop_back();
    hex = path.empty() ? mover.from : path[path.size() - 1];
  }
  return true;
}

// C6.3, in the usual case that some path within the allowance has no exposed step.
bool find_safe_path(const Position& at, const Mover& mover, Hex to, HexList& path) {
  HexList found;
  search<Aim::CheapestWays>(at, mover, mover.leader ? Exposure::Any : Exposure::None, to, found);
  const bool reached = at.board.cells()[to].mark != 0 && trace_cheapest(at, mover, to, path);
  for (const Hex hex : found) at.board.cells()[hex].mark = 0;
  return reached;
}

// C6.3, searching back from the destination. A dearer route to a hex is kept only if it is less exposed, and of equal
// ones the one with the lowest next hex. Returns the place in `kept` of the start's best, or -1.
int find_routes(const Position& at, const Mover& mover, Hex to, std::vector<Route>& kept) {
  std::vector<Route>& open = at.board.open_routes;
  Board::Cell* cells = at.board.cells();
  const auto improves = [&](Hex hex, int exposed) { return cells[hex].mark == 0 || exposed + 1 < cells[hex].mark; };
  int best = -1;
  open.assign(1, {0, 0, kNoHex, to, -1});
  while (!open.empty() && (best < 0 || kept[best].exposed > 0)) {
    std::ranges::pop_heap(open, std::greater());
    const Route route = open.back();
    open.pop_back();
    if (!improves(route.hex, route.exposed)) continue;
    cells[route.hex].mark = route.exposed + 1;
    const int place = static_cast<int>(kept.size());
    kept.push_back(route);
    if (route.hex == mover.from) {
      best = place;
      continue;
    }
    for (int way = 0; way < 6; ++way) {
      const Hex before = route.hex + at.map.directions()[way];
      const int cost = route.cost + at.step_costs(before)[5 - way];
      const bool single_step = before == mover.from && route.hex == to;
      if (!single_step && cost + at.map.range(mover.from, before) > mover.allowance) continue;
      const bool exposed = !mover.leader && is_exposed(at, mover.side, before, route.hex);
      if (at.holds(before, enemy_of(mover.side)) || (exposed && at.holds(route.hex, mover.side))) continue;
      if (!improves(before, route.exposed + (exposed ? 1 : 0))) continue;
      open.push_back({cost, route.exposed + (exposed ? 1 : 0), route.hex, before, place});
      std::ranges::push_heap(open, std::greater());
    }
  }
  for (const Route& route : kept) cells[route.hex].mark = 0;
  return best;
}

// C6.4: returns whether it was hit.
bool draw_fire(Play& play, UnitId unit, std::bitset<kMaxUnits>& have_fired) {
  std::array<UnitId, 6> firers{};
  std::ranges::transform(play.map.around(play.hex_of(unit)), firers.begin(), [&](Hex hex) {
    return play.holds(hex, enemy_of(play.side_of(unit))) ? play.unit_at(hex) : kNobody;
  });
  std::ranges::sort(firers);
  for (const UnitId firer : firers) {
    if (firer == kNobody || have_fired[firer]) continue;
    have_fired[firer] = true;
    if (const int hits = shoot(play, firer, unit, Role::Reacting); hits > 0) {
      suffer(play, unit, hits, HitCause::Fire, play.hex_of(firer));
      return true;
    }
  }
  return false;
}

}  // namespace

// C6.1, C7.3
Mover mover_of(const Position& at, UnitId unit) {
  const House& house = at.house();
  const int allowance = at.spec(unit).cavalry ? house.cavalry_allowance
                        : at.state.units[unit].in_command
                            ? house.infantry_allowance
                            : house.infantry_allowance * house.out_of_command_percent / 100;
  return {at.side_of(unit), at.hex_of(unit), allowance};
}

Mover leader_mover(const Position& at, LeaderId leader) {
  return {at.scenario.leaders[leader].side, at.state.leaders[leader].hex, at.house().leader_allowance, true};
}

void find_reach(const Position& at, const Mover& mover, HexList& hexes) {
  const KnownReach::Key key{mover.from,
                            mover.side,
                            mover.leader,
                            mover.allowance,
                            at.state.progress.numbers,
                            at.board.moves_of(enemy_of(mover.side))};
  const std::uint64_t own_moves = at.board.moves_of(mover.side);
  KnownReach& known = place_for(at.board, key);
  if (known.key != key || known.own_moves.value_or(own_moves) != own_moves) {
    const bool meets_enemy = search_everywhere(at, mover, hexes);
    known.key = key;
    known.own_moves = meets_enemy && !mover.leader ? std::optional(own_moves) : std::nullopt;
    known.hexes.assign(hexes.begin(), hexes.end());
  }
  hexes.clear();
  const Board::Cell* cells = at.board.cells();
  // The first is its own hex.
  for (const Hex hex : std::span(known.hexes).subspan(1)) hexes.push_back_if(!bars_stop(mover, cells[hex]), hex);
}

void find_safe_reach(const Position& at, const Mover& mover, HexList& hexes) {
  search<Aim::Everywhere>(at, mover, Exposure::None, kNoHex, hexes);
  for (const Hex hex : hexes) at.board.cells()[hex].mark = 0;
}

bool can_reach(const Position& at, const Mover& mover, Hex to) {
  if (!at.map.passable(to) || to == mover.from || bars_stop(mover, at.board.cells()[to])) return false;
  return at.map.range(mover.from, to) == 1 || reaches(at, mover, exposure_for(mover), to);
}

void find_path(const Position& at, const Mover& mover, Hex to, HexList& path) {
  if (find_safe_path(at, mover, to, path)) return;
  std::vector<Route>& kept = at.board.kept_routes;
  kept.clear();
  path.clear();
  for (int place = find_routes(at, mover, to, kept); kept.at(place).rest >= 0; place = kept[place].rest) {
    path.push_back(kept[place].next);
  }
}

// C6.3: under Stand the path is the single step.
void path_of(const Position& at, UnitId unit, Hex to, HexList& path) {
  if (!at.under(unit, Order::Stand)) return find_path(at, mover_of(at, unit), to, path);
  path.clear();
  path.push_back(to);
}

// C6.4
bool travel(Play& play, UnitId unit, const HexList& path, MoveKind kind) {
  std::bitset<kMaxUnits> have_fired;
  Hex from = play.hex_of(unit);
  int reported = 0;
  for (int step = 0; step < path.size(); from = path[step++]) {
    const bool exposed = is_exposed(play, play.side_of(unit), from, path[step]);
    if (!exposed && step + 1 < path.size()) continue;
    if (play.is_logged()) {
      Chain part{play.hex_of(unit)};
      part.insert(part.end(), path.begin() + reported, path.begin() + step + 1);
      play.report(event::Move{false, unit, kind, std::move(part), {}, reported > 0});
      reported = step + 1;
    }
    play.place(unit, path[step]);
    if (exposed && draw_fire(play, unit, have_fired)) return false;
  }
  return true;
}

bool has_safe_path(const Position& at, UnitId unit, Hex to) {
  const Mover mover = mover_of(at, unit);
  if (at.map.range(mover.from, to) == 1 && !is_exposed(at, mover.side, mover.from, to)) return true;
  if (at.under(unit, Order::Stand)) return false;
  return (at.map.range(mover.from, to) > 1 && !could_be_exposed(at, mover, to)) ||
         reaches(at, mover, Exposure::None, to);
}

void move_unit(Play& play, UnitId unit, Hex to) {
  play.state.units[unit].moved = true;
  // Where some path draws no fire, only a listener can care which one is taken.
  if (!play.tells_paths && has_safe_path(play, unit, to)) {
    if (play.is_logged()) play.report(event::Move{false, unit, MoveKind::Move, {play.hex_of(unit), to}});
    return play.place(unit, to);
  }
  HexList path;
  path_of(play, unit, to, path);
  travel(play, unit, path, MoveKind::Move);
}

void move_leader(Play& play, LeaderId leader, Hex to) {
  LeaderState& state = play.state.leaders[leader];
  if (play.is_logged()) {
    HexList path;
    play.tells_paths ? find_path(play, leader_mover(play, leader), to, path) : path.push_back(to);
    Chain whole{state.hex};
    whole.insert(whole.end(), path.begin(), path.end());
    play.report(event::Move{true, leader, MoveKind::Move, std::move(whole), {}, false});
  }
  state.hex = to;
  state.moved = true;
}

}  // namespace vedette::caricat
