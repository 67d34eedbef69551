#include "host/lobby.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "host/saved_game.hpp"
#include "host/seating.hpp"
#include "match/built_in_scenarios.hpp"

namespace vedette::host {
namespace {

// A game with a fresh seed, which starts at once unless it is to wait for somebody.
Setup fresh_setup(bool wait) { return {.seats = one_seat_a_side(), .seed = random_digest(), .started = !wait}; }

// A waiting game rolls nothing with its seed: its stand-in has a key that everybody knows.
DiceKey first_key(const Setup& setup) { return setup.started ? DiceKey(DiceSeed{*setup.seed}) : DiceKey(Digest{}); }

Json catalogue_of(const Environment& env, Json features) {
  Json list = Json::array();
  for (const std::string_view name : built_in_names()) {
    try {
      const auto match = start_match(env.games, built_in_scenario(name), Json::object(), Digest{});
      list.push_back({{"id", name}, {"players", match->players()}, {"scenario", match->describe()}});
    } catch (const BadInput& error) {
      env.log_error(error.what());
    }
  }
  features["scenarios"] = std::move(list);
  return features;
}

}  // namespace

std::optional<std::string> built_in_name(std::string_view scenario) {
  if (is_scenario_name(scenario)) return lower_case(scenario);
  const std::vector<std::string_view> names = built_in_names();
  const std::optional<int> found = find_word(names, scenario);
  return found ? std::optional(std::string(names[*found])) : std::nullopt;
}

Lobby::Lobby(const Environment& env, Games& games, Computers& computers, KeptScenarios& scenarios, DiskShares& shares)
    : env_(env),
      games_(games),
      computers_(computers),
      scenarios_(scenarios),
      shares_(shares),
      imports_(env.limits.imports, env.limits.imports_per_client,
               "too many records are waiting to be read; try again shortly"),
      importing_(env, {"importing", 1, env.limits.importing}) {}

void Lobby::list_scenarios(const Call& call, const Json& features) {
  if (catalogue_.empty()) catalogue_ = to_text(catalogue_of(env_, features));
  call.respond({.body = catalogue_, .is_constant = true});
}

void Lobby::create(const Call& call) {
  const Request& request = call.request;
  require_room_for_game(request.client);
  if (request.body.size() > env_.limits.body_bytes) return import_record(call);
  const Json body = parse_object(request.body);
  if (has_field(body, "record")) return import_record(call);
  const std::string name = string_field(body, "scenario");
  Setup setup = fresh_setup(bool_field(body, "wait", false));
  setup.built_in = built_in_name(name);
  auto match = start_match(env_.games, scenarios_.find(name), object_field(body, "options"), first_key(setup));
  const std::vector<SeatNumber> order = read_seats(setup, body, *match, env_.limits);
  call.reply(add_game(std::move(match), std::move(setup), request.client, order));
}

// On a queue, since a stranger's record may be as long as the limits allow. It waits as text, which takes a small
// part of the memory that it would as JSON.
void Lobby::import_record(const Call& call) {
  const auto replay = [this, &games = env_.games, limits = env_.limits, text = call.request.body,
                       client = call.request.client](const ai::Interrupt& interrupt) -> BackgroundRequests::Finish {
    Json body = parse_object(text);
    if (!has_field(body, "record")) throw Failure(status::kTooLarge, "only a body with a \"record\" may be so long");
    return [this, client, game = game_in_file(games, limits, std::move(body["record"]), interrupt)] {
      return json_response(add_game(std::move(game->match), static_cast<const Setup&>(*game), client));
    };
  };
  imports_.run(importing_, call, replay, true);
}

Json Lobby::branch(const HostedGame& from, Viewer viewer, const Request& request) {
  require_room_for_game(request.client);
  const Json body = parse_object(request.body);
  const Seq seq = integer_field(body, "seq", 0, std::numeric_limits<int>::max());
  Setup setup = fresh_setup(bool_field(body, "wait", false));
  setup.built_in = from.built_in;
  setup.branched = true;
  auto match = from.match->branch(viewer, seq, first_key(setup));
  const std::vector<SeatNumber> order = read_seats(setup, body, *match, env_.limits);
  return add_game(std::move(match), std::move(setup), request.client, order);
}

void Lobby::rematch(HostedGame& finished, SeatNumber by, const Json& body, const std::string& client) {
  require_room_for_game(client);
  Rematch rematch{.by = by, .swaps = bool_field(body, "swap", can_swap_sides(finished.seats))};
  if (rematch.swaps && !can_swap_sides(finished.seats))
    throw BadInput("the sides have different numbers of seats, so they cannot be swapped");
  Setup setup = fresh_setup(bool_field(body, "wait", true));
  setup.built_in = finished.built_in;
  setup.own_dice = finished.own_dice;
  setup.advice = finished.advice;
  setup.previous = finished.id;
  setup.time_limit = {finished.time_limit.milliseconds, finished.time_limit.forfeits};
  auto match = finished.match->restarted(first_key(setup));
  if (has_teams(finished.seats)) match->form_teams(finished.match->teams()->to_json());
  setup.seats = seats_of(match->teams());
  for (const Seat& seat : finished.seats) {
    Seat& next = setup.seats[seat_in_rematch(finished.seats, rematch.swaps, seat.number)];
    next.player = seat.is_persons() ? kHuman : seat.player;
    next.secret_hash = seat.secret_hash;
    next.name = seat.name;
    next.topic = seat.topic;
    next.language = seat.language;
  }
  if (setup.started) rematch.state = Rematch::State::Accepted;
  rematch.id = add_game(std::move(match), std::move(setup), client).at("id");
  games_.set_rematch(finished, rematch);
}

Json Lobby::add_game(std::unique_ptr<Match> match, Setup setup, const std::string& client,
                     const std::vector<SeatNumber>& order) {
  setup.client = client;
  const auto game = std::make_shared<HostedGame>(HostedGame{std::move(setup), std::move(match)});
  Json reply = issue_secrets(*game, order);
  games_.add(game);
  reply["id"] = game->id;
  reply["table"] = VisibleGame(*game, std::nullopt).table();
  const std::size_t count = 1 + static_cast<std::size_t>(game->bytes) / env_.limits.body_bytes;
  if (std::ranges::any_of(game->seats, [&](const Seat& seat) { return game->computer_due(seat); }))
    games_.run(game->id, client, [this, id = game->id] { computers_.prompt(*games_.open(id)); });
  const std::lock_guard lock(mutex_);
  games_this_hour_[client] += count;
  return reply;
}

void Lobby::require_room_for_game(const std::string& client) const {
  computers_.require_room(client);
  shares_.require_room_to_begin(client);
  const std::lock_guard lock(mutex_);
  const auto found = games_this_hour_.find(client);
  if (found == games_this_hour_.end() || found->second < env_.limits.games_per_hour) return;
  throw Failure(status::kTooMany, fmt::format("you have reached the limit of {} new games an hour; try again later",
                                              env_.limits.games_per_hour));
}

void Lobby::tick() {
  importing_.tick();
  const Time now = env_.clock.steady();
  const std::lock_guard lock(mutex_);
  if (now - hour_began_ < std::chrono::hours(1)) return;
  hour_began_ = now;
  games_this_hour_.clear();
}

}  // namespace vedette::host
