#include "match/teams.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace vedette {
namespace {

constexpr std::size_t kMostCommandsOfASeat = 1'000;

bool overlap(const Share& one, const Share& other) {
  return std::ranges::find_first_of(one.pieces, other.pieces) != one.pieces.end();
}

}  // namespace

std::vector<std::string> commands_in(const Json& request) {
  if (!has_field(request, "commands")) return {};
  const Json& ids = array_field(request, "commands");
  if (ids.size() > kMostCommandsOfASeat) {
    throw BadInput(fmt::format(R"("commands" may list up to {} ids)", kMostCommandsOfASeat));
  }
  if (!std::all_of(ids.begin(), ids.end(), [](const Json& id) { return id.is_string(); })) {
    throw BadInput(R"("commands" must be a list of ids)");
  }
  return ids;
}

Teams::Teams(const About& about, std::vector<Share> shares, const Json& seats)
    : side_ids_{about.sides[0].id, about.sides[1].id}, shares_(std::move(shares)) {
  for (const Share& share : shares_) {
    for (const std::size_t piece : share.pieces) owners_.resize(std::max(owners_.size(), piece + 1));
  }
  for (const Json& seat : seats) {
    const std::size_t number = seats_.size() + 1;
    try {
      read_seat(seat);
    } catch (const BadInput& problem) {
      throw BadInput(fmt::format("seat {}: {}", number, problem.what()));
    }
  }
  check_commanders();
}

void Teams::read_seat(const Json& seat) {
  if (!seat.is_object()) throw BadInput(R"(it must be an object, with "side" or "umpire")");
  const std::vector<std::string> commands = commands_in(seat);
  if (bool_field(seat, "umpire", false)) {
    if (has_field(seat, "side") || !commands.empty()) throw BadInput(R"(the umpire has no "side" and no "commands")");
    if (std::ranges::count(seats_, std::optional<Side>(), &TeamSeat::side) > 0) {
      throw BadInput("a game has only one umpire");
    }
    seats_.emplace_back();
    return;
  }
  const std::string id = string_field(seat, "side");
  if (id != side_ids_[0] && id != side_ids_[1]) {
    throw BadInput(fmt::format("no side has the id {}: use {} or {}", quote(id), side_ids_[0], side_ids_[1]));
  }
  const Side side = id == side_ids_[0] ? 0 : 1;
  require_room(side);
  const bool is_commander = bool_field(seat, "commander", commands.empty());
  if (is_commander && !commands.empty()) throw BadInput(R"(a commander has all the rest, so he lists no "commands")");
  seats_.push_back({side, commands, is_commander});
  for (const std::string& command : commands) {
    for (const int piece : share_named(side, command).pieces) {
      if (owners_[piece]) {
        throw BadInput(fmt::format("{} is given twice: seat {} already has {}", quote(command), *owners_[piece] + 1,
                                   quote(id_of(piece))));
      }
      owners_[piece] = seats_.size() - 1;
    }
  }
}

void Teams::check_commanders() const {
  for (const Side side : kSides) {
    const auto count =
        std::ranges::count_if(seats_, [&](const TeamSeat& seat) { return seat.side == side && seat.is_commander; });
    if (count == 1) continue;
    throw BadInput(fmt::format(R"({} needs one commander, which is a seat with no "commands", and it has {})",
                               side_ids_[side], count));
  }
}

void Teams::require_room(Side side) const {
  if (std::cmp_less(std::ranges::count(seats_, side, &TeamSeat::side), kMostSeatsOfASide)) return;
  throw BadInput(fmt::format("a side may have up to {} seats", kMostSeatsOfASide));
}

// The enemy's ids get the same answer as any other, since some may be secret.
const Share& Teams::share_named(Side side, const std::string& id) const {
  for (const Share& share : shares_) {
    if (share.id == id && share.side == side) return share;
  }
  throw BadInput(fmt::format("{} is no command of {} that a seat can have", quote(id), side_ids_[side]));
}

Json Teams::to_json() const {
  Json list = Json::array();
  for (const TeamSeat& seat : seats_) {
    list.push_back(
        seat.side ? Json{{"side", side_ids_[*seat.side]}, {"commands", seat.commands}, {"commander", seat.is_commander}}
                  : Json{{"umpire", true}});
  }
  return list;
}

SeatNumber Teams::commander(Side side) const {
  return std::ranges::find_if(seats_, [&](const TeamSeat& seat) { return seat.side == side && seat.is_commander; }) -
         seats_.begin();
}

SeatNumber Teams::owner(Side side, int piece) const {
  return (piece == kCommandersPiece ? std::nullopt : owners_[piece]).value_or(commander(side));
}

std::vector<SeatNumber> Teams::owners(Side side, const std::vector<int>& pieces) const {
  std::vector<bool> owns(seats_.size());
  for (const int piece : pieces) owns[owner(side, piece)] = true;
  if (pieces.empty()) owns[commander(side)] = true;
  std::vector<SeatNumber> list;
  for (SeatNumber seat = 0; seat < owns.size(); ++seat) {
    if (owns[seat]) list.push_back(seat);
  }
  return list;
}

Part Teams::part(SeatNumber seat) const {
  Part part{.is_commander = seats_[seat].is_commander};
  if (std::ranges::count(seats_, seats_[seat].side, &TeamSeat::side) == 1) return part;
  for (const std::optional<SeatNumber>& holder : owners_)
    part.others.push_back(holder ? holder != seat : !part.is_commander);
  return part;
}

const std::string& Teams::id_of(int piece) const {
  const auto size_if_it_has = [&](const Share& share) {
    return std::ranges::count(share.pieces, piece) > 0 ? share.pieces.size() : owners_.size() + 1;
  };
  // Backwards, since a brigade of one unit comes before that unit.
  return std::ranges::min_element(shares_.rbegin(), shares_.rend(), {}, size_if_it_has)->id;
}

// A brigade that loses a unit is listed as the units that are left.
void Teams::take_away(const Share& taken) {
  for (TeamSeat& seat : seats_) {
    if (seat.side != taken.side) continue;
    std::vector<std::string> kept;
    for (const std::string& id : seat.commands) {
      const Share& held = share_named(taken.side, id);
      if (!overlap(held, taken)) {
        if (&held != &taken) kept.push_back(id);
        continue;
      }
      for (const int piece : held.pieces) {
        if (std::ranges::count(taken.pieces, piece) == 0) kept.push_back(id_of(piece));
      }
    }
    seat.commands = std::move(kept);
  }
}

void Teams::assign(Side side, SeatNumber seat, const std::vector<std::string>& commands) {
  if (commands.empty()) throw BadInput(R"("commands" must name something to move)");
  for (const std::string& id : commands) share_named(side, id);
  if (seat == seats_.size()) {
    require_room(side);
    seats_.push_back({side});
  }
  if (seat > seats_.size() || seats_[seat].side != side) {
    throw BadInput(fmt::format("{} has no seat with the number {}", side_ids_[side], seat));
  }
  for (const std::string& id : commands) {
    const Share& share = share_named(side, id);
    take_away(share);
    const bool is_listed = !seats_[seat].is_commander;
    if (is_listed) seats_[seat].commands.push_back(id);
    for (const int piece : share.pieces) owners_[piece] = is_listed ? std::optional(seat) : std::nullopt;
  }
}

}  // namespace vedette
