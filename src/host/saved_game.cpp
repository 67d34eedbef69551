#include "host/saved_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "core/error.hpp"
#include "core/json.hpp"
#include "host/advice.hpp"
#include "host/instructions.hpp"
#include "host/lobby.hpp"
#include "host/moves.hpp"
#include "host/seating.hpp"
#include "host/typed_text.hpp"
#include "match/keyless_record.hpp"

namespace vedette::host {
namespace {

constexpr int kSavedVersion = 1;

Json saved_seat_of(const HostedGame& game, const Seat& seat) {
  Json saved{{"player", seat.player},
             {"name", seat.name},
             {"minded", seat.minded || (seat.is_computer() && seat.is_persons())},
             {"advised", seat.advised},
             {"overruns", seat.overruns},
             {"seen", seat.seen.seq}};
  if (!seat.notes.empty()) saved["notes"] = seat.notes;
  if (!seat.instructions.empty()) saved["instructions"] = instructions_of(seat);
  if (!seat.delegated.empty()) saved["delegated"] = delegation_of(seat);
  // The game will go on under another key, and the computer must keep to its plan.
  if (seat.side && has_had_a_plan(seat)) saved["temper"] = temper_text(temper_of(game, seat));
  if (const Json bound = seat.bound_action(); !bound.is_null()) {
    saved["bound"] = {{"action", bound.at("action")}, {"dice", bound.at("dice")}};
  }
  return saved;
}

void read_saved_seat(Seat& seat, const Json& saved, const HostedGame& game, const Limits& limits) {
  if (!saved.is_object()) throw BadInput("it must be an object");
  const auto count = [&](const char* key) { return integer_field(saved, key, 0, std::numeric_limits<int>::max(), 0); };
  seat.player = player_named(string_field(saved, "player"), *game.match, {kHuman});
  seat.name = tidy_name(string_field(saved, "name", ""), limits.name_characters);
  seat.notes = tidy_notes(string_field(saved, "notes", ""), limits.notes_characters);
  seat.minded = bool_field(saved, "minded", false);
  seat.advised = count("advised");
  seat.overruns = count("overruns");
  seat.seen.seq = std::min(count("seen"), game.match->seq(game.viewer(seat.number)));
  if (!seat.side) {
    if (seat.is_computer()) throw BadInput("the umpire is a person");
    return;
  }
  if (has_field(saved, "instructions")) {
    seat.instructions = read_instructions(object_field(saved, "instructions"), game, seat);
  }
  if (has_field(saved, "delegated")) seat.delegated = read_delegation(object_field(saved, "delegated"), game, seat);
  if (has_field(saved, "temper")) seat.temper = temper_text(read_temper(saved.at("temper")));
  if (!has_field(saved, "bound")) return;
  if (!game.own_dice || seat.is_computer()) throw BadInput(R"(only a person who rolls his own dice can be "bound")");
  const Json bound = object_field(saved, "bound");
  seat.bound = binding_to(*game.match, seat.side.value(), string_field(bound, "action"),
                          dice_field(bound, "dice").value_or(std::vector<int>()));
}

void read_saved_setup(HostedGame& game, const Json& saved, const Limits& limits) {
  game.built_in = built_in_name(string_field(saved, "built_in", ""));
  game.own_dice = bool_field(saved, "own_dice", false);
  game.advice = bool_field(saved, "advice", true);
  game.branched = bool_field(saved, "branched", false);
  game.imported = bool_field(saved, "imported", false) && game.match->over();
  const Json& seats = array_field(saved, "seats");
  if (game.match->teams() != nullptr && !game.imported) {
    const Seats commanders = std::exchange(game.seats, seats_of(game.match->teams()));
    for (const Seat& one : commanders)
      game.seats[commander_of(game.seats, one.side.value()).number].contribution = one.contribution;
    if (game.own_dice) throw BadInput(R"("own_dice" is for a game with only two seats)");
  }
  if (seats.size() != game.seats.size()) {
    throw BadInput(has_teams(game.seats) ? R"("seats" must be as many as its teams have)"
                                         : R"("seats" must be two, first side first)");
  }
  for (Seat& seat : game.seats) {
    try {
      read_saved_seat(seat, seats[seat.number], game, limits);
    } catch (const BadInput& problem) {
      throw BadInput(fmt::format("seat {}: {}", seat.number + 1, problem.what()));
    }
  }
  if (std::ranges::all_of(game.seats, [](const Seat& seat) { return seat.is_computer() && !seat.minded; })) {
    throw BadInput(R"(one of its "seats" must be a person's)");
  }
}

// Whoever brings a bare record has both its seats.
Setup imported_setup(const Match& match) {
  Setup setup{.seats = one_seat_a_side(), .imported = true};
  const std::optional<DiceSeed>& seed = match.dice_key().seed;
  if (seed) setup.seed = seed->secret;
  for (Seat& seat : setup.seats) {
    seat.player = kHuman;
    if (seed) seat.contribution = seed->contributions[seat.side.value()];
  }
  return setup;
}

// A record from the lab says how its computer players were minded to play.
void read_tempers(Seats& seats, const Json& tempers) {
  if (tempers.is_null()) return;
  if (!tempers.is_array() || tempers.size() != seats.size())
    throw BadInput(R"("tempers" must be two, first side first)");
  for (Seat& seat : seats) {
    if (!tempers[seat.number].is_null()) seat.temper = temper_text(read_temper(tempers[seat.number]));
  }
}

}  // namespace

void require_known_version(const Json& saved, int newest) {
  const std::int64_t version = integer_field(saved, "version", 1, 1'000'000);
  if (version <= newest) return;
  throw Failure(
      status::kBadRequest,
      fmt::format("it was saved in version {} of the format, and this Vedette knows up to {}: use a newer one", version,
                  newest),
      "newer-file");
}

Json saved_game_of(const HostedGame& game) {
  Json seats = Json::array();
  for (const Seat& seat : game.seats) seats.push_back(saved_seat_of(game, seat));
  Json record = game.match->over() ? record_of(*game.match) : keyless_record_of(*game.match);
  record["saved"] = {{"version", kSavedVersion},  {"built_in", game.built_in ? Json(*game.built_in) : Json()},
                     {"own_dice", game.own_dice}, {"advice", game.advice},
                     {"branched", game.branched}, {"imported", game.imported},
                     {"seats", std::move(seats)}};
  return record;
}

std::shared_ptr<HostedGame> game_in_file(const GameList& games, const Limits& limits, Json record,
                                         const ai::Interrupt& interrupt) {
  constexpr const char* kUnfinished = "only the record of a finished game can be imported";
  if (!record.is_object()) throw BadInput(R"("record" must be an object)");
  if (bool_field(record, "unfinished", false)) throw BadInput(kUnfinished);
  const bool is_saved = has_field(record, "saved");
  const Json saved = object_field(record, "saved");
  if (is_saved) require_known_version(saved, kSavedVersion);
  const Json tempers = record.value("tempers", Json());
  // A game goes on only under a key that nobody has seen.
  const bool goes_on = is_saved && !has_field(record, "key");
  std::unique_ptr<Match> match = goes_on ? resume_record(games, std::move(record), {random_digest()}, interrupt)
                                         : replay_record(games, record, interrupt);
  if (!match) throw Failure(status::kUnavailable, "that record took too long to replay");
  if (!goes_on && !match->over()) throw BadInput(kUnfinished);
  Setup setup = imported_setup(*match);
  read_tempers(setup.seats, tempers);
  auto game = std::make_shared<HostedGame>(HostedGame{std::move(setup), std::move(match)});
  if (is_saved) read_saved_setup(*game, saved, limits);
  return game;
}

}  // namespace vedette::host
