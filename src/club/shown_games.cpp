#include "club/shown_games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "host/hosted_game.hpp"
#include "host/typed_text.hpp"

namespace vedette::club {
namespace {

using host::Failure;
using host::GameOutline;
using host::Seat;
namespace status = host::status;

constexpr std::int64_t kDay = 86'400;
constexpr std::int64_t kStale = 90 * kDay;
constexpr std::int64_t kWaitForRematch = 30 * kDay;

const Consent* consent_of(const Listing& listing, SeatNumber seat) {
  const auto found = std::ranges::find(listing.consents, seat, &Consent::seat);
  return found == listing.consents.end() ? nullptr : &*found;
}

bool is_shown(const GameOutline& game, const Listing& listing) {
  return std::ranges::all_of(game.setup.seats, [&](const Seat& seat) {
    return !seat.is_persons() || consent_of(listing, seat.number) != nullptr;
  });
}

bool is_over(const GameOutline& game) { return !Json::parse(game.progress.status).at("result").is_null(); }

bool has_free_seat(const GameOutline& game) {
  return std::ranges::any_of(game.setup.seats,
                             [](const Seat& seat) { return seat.side && seat.player == host::kOpen; });
}

Json battle_of(const GameOutline& game) {
  const Json labels = Json::parse(game.labels);
  Json battle{{"rules", labels.at("rules")}, {"name", labels.at("about").at("name")}};
  for (const Json& side : labels.at("about").at("sides"))
    battle["sides"].push_back({{"id", side.at("id")}, {"name", side.at("name")}});
  return battle;
}

std::vector<Player> players_of(const GameOutline& game, const Listing& listing, const Json& battle) {
  std::vector<Player> players;
  for (const Seat& seat : game.setup.seats) {
    if (!seat.side || seat.player == host::kOpen) continue;
    Player& player = players.emplace_back(Player{battle.at("sides").at(*seat.side).at("id")});
    if (seat.is_computers_own()) player.computer = seat.player;
    const Consent* consent = consent_of(listing, seat.number);
    if (consent == nullptr) continue;
    player.member = consent->member;
    if (player.member.empty()) player.name = seat.name;
  }
  return players;
}

// A member who had the computer play for him cannot win on the ladder.
void rate(GameResult& result, const host::StoredGame& game) {
  const std::vector<Player>& players = result.players;
  const auto is_member = [](const Player& player) { return !player.member.empty(); };
  const host::Setup& setup = game.setup;
  if (host::has_teams(setup.seats) || setup.imported || setup.branched ||
      std::ranges::count_if(players, is_member) != 2)
    return;
  if (players[0].member == players[1].member) return;
  const Json header = Json::parse(game.header);
  result.terms = to_hex(
      sha256(to_text(Json::array({header.at("scenario"), header.at("options"), header.value("tables", Json())}))));
  result.first_sides_points = result.result == "draw" ? 0.5 : static_cast<double>(result.result == players[0].side);
  if (setup.seats[0].minded != setup.seats[1].minded) result.first_sides_points = setup.seats[0].minded ? 0 : 1;
}

SeatNumber seat_in(const GameOutline& game, const Json& body) {
  const host::Caller seat = host::holder_of_token(game.setup.seats, string_field(body, "token"));
  if (!seat) throw host::wrong_token();
  return *seat;
}

}  // namespace

void ShownGames::require_room(const std::string& member) const {
  if (member.empty())
    throw Failure(status::kForbidden, "only a member can bring a game to the club page", "not-a-member");
  const auto is_his = [&](const auto& each) { return each.second.member == member && !results_.has(each.first); };
  if (std::cmp_less(std::ranges::count_if(items_.all(), is_his), limits_.games_per_member) &&
      items_.all().size() < limits_.games)
    return;
  throw Failure(status::kTooMany,
                fmt::format("the club page holds up to {} unfinished games, and {} of each member's", limits_.games,
                            limits_.games_per_member),
                "too-many-listed");
}

Listing ShownGames::with_consent(const GameOutline& game, const std::string& member, const Json& body) const {
  const SeatNumber seat = seat_in(game, body);
  if (game.setup.imported) throw BadInput("a game that came from a file cannot be shown at the club");
  const Listing* listed = items_.find(game.setup.id);
  if (listed == nullptr) require_room(member);
  Listing listing = listed != nullptr ? *listed : Listing{member};
  // A seat stays its first member's, so that he cannot pass a loss to another.
  std::erase_if(listing.consents,
                [&](const Consent& one) { return one.seat == seat && (one.member.empty() || !game.setup.started); });
  if (consent_of(listing, seat) == nullptr) listing.consents.push_back({seat, member});
  return listing;
}

void ShownGames::challenge(const std::string& game, const std::string& member, const Json& body) {
  const GameOutline outline = env_.store.outline(game);
  Listing listing = with_consent(outline, member, body);
  listing.invitation = string_field(body, "invitation");
  listing.note = host::tidy_note(string_field(body, "note", ""), limits_.note_characters);
  listing.is_binding = true;
  if (is_over(outline) || !has_free_seat(outline))
    throw Failure(status::kConflict, "a challenge needs a game with a free seat");
  const host::Seats& seats = outline.setup.seats;
  if (listing.invitation != host::shared_invitation_of(outline.setup) &&
      !seats[host::seat_invited(seats, listing.invitation)].side) {
    throw BadInput("the umpire's invitation is no challenge");
  }
  items_.put(game, listing);
}

void ShownGames::set_consent(const std::string& game, const std::string& member, const Json& body) {
  refreshed(game);
  const GameOutline outline = env_.store.outline(game);
  const SeatNumber seat = seat_in(outline, body);
  if (bool_field(body, "shown", true)) {
    if (!results_.has(game)) items_.put(game, with_consent(outline, member, body));
    return;
  }
  if (results_.has(game))
    throw Failure(status::kConflict, "its result is on the club page, and only the operator can remove it",
                  "result-stands");
  if (items_.find(game) == nullptr) return;
  Listing listing = *items_.find(game);
  if (listing.is_binding && outline.setup.started && is_shown(outline, listing) && listing.consents.size() > 1) {
    throw Failure(status::kConflict, "a challenge that has been taken up is played in public", "challenge-stands");
  }
  const Consent* own = consent_of(listing, seat);
  if (own != nullptr && own->member == listing.member) listing.consents.clear();
  std::erase_if(listing.consents, [&](const Consent& one) { return one.seat == seat; });
  if (listing.consents.empty()) {
    items_.remove(game);
  } else {
    items_.put(game, listing);
  }
}

Json ShownGames::state(const std::string& game) {
  refreshed(game);
  const GameOutline outline = env_.store.outline(game);
  const Listing listing = items_.find(game) != nullptr ? *items_.find(game) : Listing();
  Json agreed = Json::array();
  for (const Consent& consent : listing.consents) agreed.push_back(consent.seat);
  return {{"agreed", agreed},
          {"shown", results_.has(game) || (!listing.consents.empty() && is_shown(outline, listing))},
          {"binding", listing.is_binding},
          {"challenge", !listing.invitation.empty() && has_free_seat(outline)}};
}

// A challenge stays listed for a while, for the sake of its rematch.
void ShownGames::close(const GameOutline& game, const Listing& listing) {
  const host::Setup& setup = game.setup;
  const bool is_public = is_shown(game, listing);
  if (is_public && !results_.has(setup.id)) {
    const Json status = Json::parse(game.progress.status);
    const Json battle = battle_of(game);
    GameResult result{game.changed, battle, players_of(game, listing, battle), status.at("result"), status.at("score")};
    rate(result, env_.store.load_game(setup.id));
    results_.add(setup.id, result);
  }
  const bool awaits_rematch = is_public && !listing.invitation.empty() && !host::has_teams(setup.seats);
  const bool has_rematch =
      setup.rematch && setup.rematch->swaps && setup.rematch->state == host::Rematch::State::Accepted;
  if (awaits_rematch && has_rematch) {
    Listing next{listing.member, listing.consents, true};
    for (Consent& consent : next.consents) consent.seat = host::seat_in_rematch(setup.seats, true, consent.seat);
    items_.put(setup.rematch->id, next);
  }
  const bool may_yet_change = !is_public || (awaits_rematch && !has_rematch);
  if (!may_yet_change || env_.clock.unix_time() - game.changed > kWaitForRematch) items_.remove(setup.id);
}

std::optional<GameOutline> ShownGames::refreshed(const std::string& id) {
  if (items_.find(id) == nullptr) return std::nullopt;
  try {
    GameOutline game = env_.store.outline(id);
    if (is_over(game)) {
      close(game, Listing(*items_.find(id)));
      return std::nullopt;
    }
    if (env_.clock.unix_time() - game.changed <= kStale) return game;
  } catch (const host::StorageFailure&) {
    throw;
  } catch (const Failure&) {          // NOLINT(bugprone-empty-catch): it is gone
  } catch (const Json::exception&) {  // NOLINT(bugprone-empty-catch): or damaged
  }
  items_.remove(id);
  return std::nullopt;
}

std::vector<GameOutline> ShownGames::unfinished() {
  std::vector<GameOutline> games;
  std::set<std::string> visited;
  // Closing one game may list its rematch, which the second round finds.
  for (int round = 0; round < 2; ++round) {
    for (const std::string& id : items_.ids()) {
      if (!visited.insert(id).second) continue;
      if (std::optional<GameOutline> game = refreshed(id)) games.push_back(*std::move(game));
    }
  }
  return games;
}

Json ShownGames::lists(bool with_invitations) {
  Json::array_t challenges;
  Json::array_t games;
  for (const GameOutline& game : unfinished()) {
    const Listing& listing = *items_.find(game.setup.id);
    if (!is_shown(game, listing)) continue;
    const Json battle = battle_of(game);
    Json one{{"id", game.setup.id},
             {"battle", battle},
             {"players", players_json(players_of(game, listing, battle), members_)},
             {"turn", Json::parse(game.progress.status).at("turn")},
             {"clock", host::time_limit_json(game.setup.time_limit)},
             {"changed", game.changed}};
    if (game.setup.started) games.push_back(one);
    if (listing.invitation.empty() || !has_free_seat(game)) continue;
    one.update({{"member", listing.member},
                {"note", listing.note},
                {"invitation", with_invitations ? Json(listing.invitation) : Json()}});
    for (const Seat& seat : game.setup.seats) {
      if (seat.side && seat.player == host::kOpen) one["free"].push_back(battle["sides"][*seat.side]["id"]);
    }
    challenges.push_back(std::move(one));
  }
  const auto changed = [](const Json& one) { return one.at("changed").get<std::int64_t>(); };
  std::ranges::stable_sort(challenges, std::greater(), changed);
  std::ranges::stable_sort(games, std::greater(), changed);
  return {{"challenges", challenges}, {"games", games}};
}

void ShownGames::forget_member(const std::string& member) {
  for (const std::string& id : items_.ids()) {
    refreshed(id);
    const Listing* listing = items_.find(id);
    if (listing != nullptr && std::ranges::count(listing->consents, member, &Consent::member) > 0) items_.remove(id);
  }
}

}  // namespace vedette::club
