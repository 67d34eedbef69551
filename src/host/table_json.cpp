#include "host/table_json.hpp"

#include "core/json.hpp"
#include "host/game_clocks.hpp"
#include "match/dice_key.hpp"

namespace vedette::host {
namespace {

Json seat_json(const Setup& setup, const Seat& seat) {
  Json json{{"player", seat.player},
            {"name", seat.name.empty() ? Json() : Json(seat.name)},
            {"ready", seat.ready || seat.is_computer() || (setup.started && seat.player == kHuman)},
            {"person", seat.is_persons()},
            {"minded", seat.minded},
            {"advised", seat.advised},
            {"overruns", seat.overruns}};
  if (setup.time_limit.milliseconds != 0) json.update({{"timeouts", seat.timeouts}, {"forfeited", seat.has_forfeited}});
  return json;
}

Json every_seat(const Setup& setup, const SideIds& sides) {
  Json list = Json::array();
  for (const Seat& seat : setup.seats) {
    list.emplace_back(seat_json(setup, seat))
        .update({{"seat", seat.number},
                 {"side", side_json(setup.seats, seat.number, sides)},
                 {"commander", seat.is_commander},
                 {"leads", seat.side && leader_of(setup.seats, *seat.side).number == seat.number}});
  }
  return list;
}

Json rematch_json(const Seats& seats, const Rematch& rematch, const SideIds& sides) {
  constexpr std::array kStates{"offered", "accepted", "declined"};
  Json json{{"id", rematch.id},
            {"by", side_json(seats, rematch.by, sides)},
            {"state", kStates.at(static_cast<std::size_t>(rematch.state))}};
  if (has_teams(seats)) json["seat"] = rematch.by;
  for (const Side side : kSides) json["sides"][sides[side]] = sides[rematch.swaps ? enemy_of(side) : side];
  return json;
}

}  // namespace

Json side_json(const Seats& seats, Caller caller, const SideIds& sides) {
  return caller && seats[*caller].side ? Json(sides[*seats[*caller].side]) : Json();
}

Json table_of(const Setup& setup, const SideIds& sides) {
  Json table{{"revision", setup.revision},
             {"started", setup.started},
             {"dice", nullptr},
             {"rematch", setup.rematch ? rematch_json(setup.seats, *setup.rematch, sides) : Json()},
             {"advice", setup.advice},
             {"imported", setup.imported},
             {"branched", setup.branched},
             {"restored", setup.restored != 0 ? Json(setup.restored) : Json()}};
  if (setup.seed) table["dice"]["commitment"] = to_hex(DiceSeed{*setup.seed}.commitment());
  for (const Side side : kSides) {
    const Seat& seat = commander_of(setup.seats, side);
    table["seats"][sides[side]] = seat_json(setup, seat);
    if (setup.seed)
      table["dice"]["contributions"][sides[side]] = seat.contribution ? Json(to_hex(*seat.contribution)) : Json();
  }
  if (has_teams(setup.seats)) table["team_seats"] = every_seat(setup, sides);
  if (setup.time_limit.milliseconds != 0) table["clock"] = time_limit_json(setup.time_limit);
  return table;
}

}  // namespace vedette::host
