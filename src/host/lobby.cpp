#include "host/lobby.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "games/list.hpp"
#include "host/typed_text.hpp"
#include "match/built_in_scenarios.hpp"
#include "server/gzip.hpp"
#include "server/log.hpp"

namespace vedette::server {
namespace {

std::array<std::string, 2> read_names(const Json& body, const Limits& limits) {
  std::array<std::string, 2> names;
  if (!has_field(body, "names")) return names;
  const Json& given = array_field(body, "names");
  const auto is_name = [](const Json& name) { return name.is_string() || name.is_null(); };
  if (given.size() != 2 || !is_name(given[0]) || !is_name(given[1])) {
    throw BadInput(R"("names" must be two, first side first, such as ["Anna", null])");
  }
  for (const Side side : kSides) {
    if (given[side].is_string()) names[side] = tidy_name(given[side].get<std::string>(), limits.name_characters);
  }
  return names;
}

// A game with a fresh seed, which starts at once unless it is to wait for somebody.
Setup fresh_setup(bool wait) { return {.seed = random_digest(), .started = !wait}; }

// A waiting game rolls nothing with its seed: its stand-in has a key that everybody knows.
DiceKey first_key(const Setup& setup) { return setup.started ? DiceKey(DiceSeed{*setup.seed}) : DiceKey(Digest{}); }

void read_seats(Setup& setup, const Json& body, const Match& match, const Limits& limits) {
  const Json& players = array_field(body, "players");
  if (players.size() != 2 || !players[0].is_string() || !players[1].is_string()) {
    throw BadInput(R"("players" must be two names, first side first, such as ["human", "lieutenant"])");
  }
  const std::array<std::string, 2> names = read_names(body, limits);
  for (const Side side : kSides) {
    setup.seats[side] = {.player = player_named(players[side].get<std::string>(), match, {kHuman, kOpen}),
                         .name = names[side]};
  }
  if (!setup.started && std::ranges::all_of(setup.seats, &Seat::is_computer)) {
    throw BadInput(R"(two computers have nobody to wait for: leave out "wait")");
  }
  setup.own_dice = bool_field(body, "own_dice", false);
  setup.advice = bool_field(body, "advice", true);
}

std::optional<std::string> built_in_name(std::string_view scenario) {
  const std::vector<std::string_view> names = built_in_names();
  const std::optional<int> found = find_word(names, scenario);
  return found ? std::optional(std::string(names[*found])) : std::nullopt;
}

std::unique_ptr<Match> finished_game(const Json& body, const ai::Interrupt& interrupt) {
  if (!has_field(body, "record")) throw Failure(status::kTooLarge, "only a body with a \"record\" may be so long");
  const Json& record = body["record"];
  if (!record.is_object()) throw BadInput("\"record\" must be an object");
  constexpr const char* kUnfinished = "only the record of a finished game can be imported";
  if (bool_field(record, "unfinished", false)) throw BadInput(kUnfinished);
  std::unique_ptr<Match> match = replay_record(built_in_games(), record, interrupt);
  if (!match) throw Failure(status::kUnavailable, "that record took too long to replay");
  if (!match->over()) throw BadInput(kUnfinished);
  return match;
}

Setup imported_setup(const Match& match) {
  Setup setup{.imported = true};
  const std::optional<DiceSeed>& seed = match.dice_key().seed;
  if (seed) setup.seed = seed->secret;
  for (const Side side : kSides) {
    setup.seats[side].player = kHuman;
    if (seed) setup.seats[side].contribution = seed->contributions[side];
  }
  return setup;
}

}  // namespace

std::string player_named(std::string_view name, const Match& match, std::initializer_list<std::string_view> others) {
  std::vector<std::string_view> choices = match.players();
  choices.insert(choices.begin(), others);
  if (const std::optional<int> choice = find_word(choices, name)) return std::string(choices[*choice]);
  if (choices.empty()) throw BadInput("this kind of game has no computer players");
  throw BadInput(fmt::format("there is no player {}: choose {}", quote(name), list_of_choices(choices)));
}

Lobby::Lobby(Games& games, Computers& computers, WorkQueue& thinking, WorkQueue& importing, Shelf& shelf,
             DiskShares& shares, const Limits& limits)
    : games_(games),
      computers_(computers),
      thinking_(thinking),
      importing_(importing),
      shelf_(shelf),
      shares_(shares),
      limits_(limits),
      imports_(limits.imports, limits.imports_per_client,
               "too many records are waiting to be read; try again shortly") {}

Response Lobby::scenarios(const Request& request) {
  std::call_once(scenarios_made_, [&] {
    Json list = Json::array();
    for (const std::string_view name : built_in_names()) {
      try {
        const auto match = start_match(built_in_games(), built_in_scenario(name), Json::object(), Digest{});
        list.push_back({{"id", name}, {"players", match->players()}, {"scenario", match->describe()}});
      } catch (const BadInput& error) {
        log_error(error.what());
      }
    }
    scenarios_ = to_text({{"scenarios", list}});
    packed_scenarios_ = gzip(scenarios_);
  });
  const bool packed = accepts_gzip(request);
  Response response = make_response(status::kOk, "application/json", packed ? packed_scenarios_ : scenarios_);
  response.headers["Vary"] = "Accept-Encoding";
  if (packed) response.headers["Content-Encoding"] = "gzip";
  return response;
}

void Lobby::create(const Request& request, const Respond& respond) {
  require_room_for_game(request.client);
  if (request.body.size() > limits_.body_bytes) return import_record(request, respond);
  const Json body = parse_object(request.body);
  if (has_field(body, "record")) return import_record(request, respond);
  const std::string name = string_field(body, "scenario");
  Setup setup = fresh_setup(bool_field(body, "wait", false));
  setup.built_in = built_in_name(name);
  auto match = start_match(built_in_games(), shelf_.find(name), object_field(body, "options"), first_key(setup));
  read_seats(setup, body, *match, limits_);
  respond(json_response(host(std::move(match), std::move(setup), request.client)));
}

// On a queue, since a stranger's record may be as long as the limits allow. It waits as text, which takes a small
// part of the memory that it would as JSON.
void Lobby::import_record(const Request& request, const Respond& respond) {
  const auto replay = [this, text = request.body,
                       client = request.client](const ai::Interrupt& interrupt) -> Errands::Finish {
    const auto match = std::make_shared<std::unique_ptr<Match>>(finished_game(parse_object(text), interrupt));
    return [this, match, client] {
      Setup setup = imported_setup(**match);
      return json_response(host(std::move(*match), std::move(setup), client));
    };
  };
  imports_.run(importing_, request, respond, replay, true);
}

Json Lobby::branch(const HostedGame& from, Viewer viewer, const Request& request) {
  require_room_for_game(request.client);
  const Json body = parse_object(request.body);
  const Seq seq = integer_field(body, "seq", 0, std::numeric_limits<int>::max());
  Setup setup = fresh_setup(bool_field(body, "wait", false));
  setup.built_in = from.built_in;
  setup.branched = true;
  read_seats(setup, body, *from.match, limits_);
  auto match = from.match->branch(viewer, seq, first_key(setup));
  return host(std::move(match), std::move(setup), request.client);
}

void Lobby::rematch(HostedGame& finished, Side by, const Json& body, const std::string& client) {
  require_room_for_game(client);
  Rematch rematch{.by = by, .swaps = bool_field(body, "swap", true)};
  Setup setup = fresh_setup(bool_field(body, "wait", true));
  setup.built_in = finished.built_in;
  setup.own_dice = finished.own_dice;
  setup.advice = finished.advice;
  setup.previous = finished.id;
  for (const Side side : kSides) {
    const Seat& seat = finished.seats[side];
    setup.seats[rematch.side_for(side)] = {seat.is_persons() ? std::string(kHuman) : seat.player, seat.secret_hash,
                                           seat.name};
  }
  auto match = finished.match->restarted(first_key(setup));
  if (setup.started) rematch.state = Rematch::State::Accepted;
  rematch.id = host(std::move(match), std::move(setup), client).at("id");
  games_.set_rematch(finished, rematch);
}

Json Lobby::host(std::unique_ptr<Match> match, Setup setup, const std::string& client) {
  setup.client = client;
  Json reply{{"sides", Json::array({match->side_id(0), match->side_id(1)})},
             {"tokens", Json::object()},
             {"invitations", Json::object()}};
  for (const Side side : kSides) {
    Seat& seat = setup.seats[side];
    if (seat.is_computer() || !seat.secret_hash.empty()) continue;
    reply[seat.player == kOpen ? "invitations" : "tokens"][match->side_id(side)] = seat.issue_secret();
  }
  const auto game = std::make_shared<HostedGame>(HostedGame{std::move(setup), std::move(match)});
  games_.add(game);
  reply["id"] = game->id;
  reply["table"] = game->table();
  const std::size_t count = 1 + static_cast<std::size_t>(game->bytes) / limits_.body_bytes;
  if (game->computer_due(0) || game->computer_due(1))
    games_.run(game->id, client, [this, id = game->id] { computers_.prompt(*games_.open(id)); });
  const std::lock_guard lock(mutex_);
  games_this_hour_[client] += count;
  return reply;
}

void Lobby::require_room_for_game(const std::string& client) const {
  require_room_for_work(client);
  shares_.require_room_to_begin(client);
  const std::lock_guard lock(mutex_);
  const auto found = games_this_hour_.find(client);
  if (found == games_this_hour_.end() || found->second < limits_.games_per_hour) return;
  throw Failure(status::kTooMany, fmt::format("you have reached the limit of {} new games an hour; try again later",
                                              limits_.games_per_hour));
}

void Lobby::require_room_for_work(const std::string& client) const {
  if (thinking_.waiting_for(client) < limits_.tasks_per_client) return;
  throw Failure(status::kTooMany,
                fmt::format("you have reached the limit of {} tasks waiting for the computer; try "
                            "again when it has caught up",
                            limits_.tasks_per_client),
                "busy");
}

void Lobby::tick(Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  if (now - hour_began_ < std::chrono::hours(1)) return;
  hour_began_ = now;
  games_this_hour_.clear();
}

}  // namespace vedette::server
