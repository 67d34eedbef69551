#include "host/seating.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "host/typed_text.hpp"

namespace vedette::host {
namespace {

// The short way to ask for one seat a side, as a list of `seats`.
Json seats_of_players(const Json& body, const Match& match) {
  const Json& players = array_field(body, "players");
  if (players.size() != 2 || !players[0].is_string() || !players[1].is_string()) {
    throw BadInput(R"("players" must be two names, first side first, such as ["human", "lieutenant"])");
  }
  const Json names = has_field(body, "names") ? array_field(body, "names") : Json::array({nullptr, nullptr});
  const auto is_name = [](const Json& name) { return name.is_string() || name.is_null(); };
  if (names.size() != 2 || !is_name(names[0]) || !is_name(names[1])) {
    throw BadInput(R"("names" must be two, first side first, such as ["Anna", null])");
  }
  Json seats = Json::array();
  for (const Side side : kSides)
    seats.push_back({{"side", match.side_id(side)}, {"player", players[side]}, {"name", names[side]}});
  return seats;
}

// Two seats are numbered as their sides are, in whichever order they come.
std::vector<SeatNumber> form_seats(Setup& setup, const Json& asked, Match& match) {
  const auto has_commands = [](const Json& seat) {
    return seat.is_object() && has_field(seat, "commands") && !seat["commands"].empty();
  };
  std::vector<SeatNumber> order;
  if (asked.size() > kSides.size() || std::any_of(asked.begin(), asked.end(), has_commands)) {
    match.form_teams(asked);
    for (SeatNumber seat = 0; seat < asked.size(); ++seat) order.push_back(seat);
  } else {
    const Teams commanders(match.about(), {}, asked);
    for (const TeamSeat& seat : commanders.seats()) order.push_back(seat.side.value());
  }
  setup.seats = seats_of(match.teams());
  return order;
}

void read_player(Seat& seat, const Json& asked, const Match& match, const Limits& limits) {
  seat.player = player_named(string_field(asked, "player"), match, {kHuman, kOpen});
  seat.name = tidy_name(string_field(asked, "name", ""), limits.name_characters);
  if (!seat.side && seat.is_computer()) throw BadInput(R"(the umpire is a person: choose "human" or "open")");
}

void read_terms(Setup& setup, const Json& body, const Match& match) {
  if (!setup.started && std::ranges::all_of(setup.seats, &Seat::is_computer)) {
    throw BadInput(R"(two computers have nobody to wait for: leave out "wait")");
  }
  setup.own_dice = bool_field(body, "own_dice", false);
  setup.advice = bool_field(body, "advice", true);
  setup.time_limit = time_limit_in(body);
  if (setup.own_dice && has_teams(setup.seats)) throw BadInput(R"("own_dice" is for a game with only two seats)");
  if (setup.time_limit.milliseconds != 0 && match.players().empty())
    throw BadInput(R"(this kind of game has no "clock")");
}

}  // namespace

std::string player_named(std::string_view name, const Match& match, std::initializer_list<std::string_view> others) {
  std::vector<std::string_view> choices = match.players();
  choices.insert(choices.begin(), others);
  if (const std::optional<int> choice = find_word(choices, name)) return std::string(choices[*choice]);
  if (choices.empty()) throw BadInput("this kind of game has no computer players");
  throw BadInput(fmt::format("there is no player {}: choose {}", quote(name), list_of_choices(choices)));
}

std::vector<SeatNumber> read_seats(Setup& setup, const Json& body, Match& match, const Limits& limits) {
  const bool is_listed = has_field(body, "seats");
  if (is_listed && (has_field(body, "players") || has_field(body, "names"))) {
    throw BadInput(R"(with "seats", leave out "players" and "names": each seat has its own "player" and "name")");
  }
  const Json asked = is_listed ? array_field(body, "seats") : seats_of_players(body, match);
  std::vector<SeatNumber> order = form_seats(setup, asked, match);
  for (std::size_t place = 0; place < order.size(); ++place) {
    try {
      read_player(setup.seats[order[place]], asked[place], match, limits);
    } catch (const BadInput& problem) {
      if (!is_listed) throw;
      throw BadInput(fmt::format("seat {}: {}", place + 1, problem.what()));
    }
  }
  read_terms(setup, body, match);
  return order;
}

Json issue_secrets(HostedGame& game, std::vector<SeatNumber> order) {
  const Match& match = *game.match;
  Json reply{{"sides", Json::array({match.side_id(0), match.side_id(1)})},
             {"tokens", Json::object()},
             {"invitations", Json::object()}};
  while (order.size() < game.seats.size()) order.push_back(order.size());
  for (const SeatNumber number : order) {
    Seat& seat = game.seats[number];
    Json& listed = reply["seats"].emplace_back(Json{{"seat", number},
                                                    {"side", seat.side ? Json(match.side_id(*seat.side)) : Json()},
                                                    {"umpire", !seat.side},
                                                    {"player", seat.player},
                                                    {"commands", Json::array()}});
    if (has_teams(game.seats)) listed["commands"] = match.teams()->seats()[number].commands;
    if ((seat.is_computer() && !seat.minded) || !seat.secret_hash.empty()) continue;
    const std::string kind = seat.player == kOpen ? "invitation" : "token";
    listed[kind] = seat.issue_secret();
    if (seat.is_commander) reply[kind + "s"][match.side_id(seat.side.value())] = listed[kind];
  }
  if (const std::optional<std::string> invitation = game.shared_invitation()) reply["invitation"] = *invitation;
  return reply;
}

}  // namespace vedette::host
