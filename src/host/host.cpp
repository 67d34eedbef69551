#include "host/host.hpp"

#include <limits>

#include "core/error.hpp"
#include "core/json.hpp"
#include "host/game_routes.hpp"
#include "server/static_files.hpp"

namespace vedette::server {
namespace {

constexpr std::string_view kGames = "/api/games";
constexpr std::string_view kBrowser = "/api/browser";

// The strands of all that is not a game.
constexpr const char* kThinkingStrand = "thinking";
constexpr const char* kImportingStrand = "importing";
constexpr const char* kWorkshopStrand = "workshop";
constexpr const char* kLabStrand = "lab";

Limits for_imports(Limits limits) {
  limits.thinking = limits.importing;
  return limits;
}

struct GamePath {
  std::string_view id;
  std::string_view route;
};

std::optional<GamePath> game_path(std::string_view path) {
  if (!path.starts_with(kGames) || !path.substr(kGames.size()).starts_with('/')) return std::nullopt;
  path.remove_prefix(kGames.size() + 1);
  const std::string_view id = take_until(path, '/');
  return GamePath{id, path};
}

}  // namespace

Api::Api(Store& store, ApiOptions options)
    : options_(std::move(options)),
      strands_(options_.limits),
      shares_(options_.limits.bytes_per_client),
      games_(store, strands_, shares_, options_.limits, options_.remind != nullptr),
      thinking_(strands_.poster(kThinkingStrand), options_.limits, options_.threads),
      importing_(strands_.poster(kImportingStrand), for_imports(options_.limits), 1),
      editing_(strands_.poster(kWorkshopStrand), options_.limits, options_.threads),
      computers_(games_, thinking_, options_.limits, options_.make_thinker),
      reminders_(games_, options_.limits, options_.remind),
      shelf_(store),
      lobby_(games_, computers_, thinking_, importing_, shelf_, shares_, options_.limits),
      summaries_(store, games_.chat(), options_.limits),
      browsers_(store, shares_, options_.limits),
      administration_(games_, options_.public_url, [this](const std::string& id) { computers_.stop(id); }),
      workshop_(shelf_, editing_, options_.limits),
      lab_(shelf_, strands_.poster(kLabStrand), options_.limits) {
  for (const Listed& game : store.list()) {
    shares_.count(game.client, game.progress.bytes);
    reminders_.resume(game);
    if (game.progress.computer_due) computers_.prompt_later(game.id);
  }
}

Api::~Api() {
  games_.stop();
  strands_.stop();
}

std::size_t Api::body_limit(const Request& request) const {
  if (WorkshopRoutes::has(request)) return workshop_.body_limit(request);
  if (LabRoutes::has(request)) return lab_.body_limit(request);
  return request.path() == kGames ? options_.limits.new_game_bytes : options_.limits.body_bytes;
}

std::string Api::strand_for(const Request& request) {
  if (const std::optional<GamePath> within = game_path(request.path())) return Games::strand_of(within->id);
  if (WorkshopRoutes::has(request)) return kWorkshopStrand;
  if (LabRoutes::has(request)) return kLabStrand;
  return request.path() == kBrowser ? "browsers" : "";
}

void Api::handle(Request request, Respond respond) {
  const auto shared = std::make_shared<const Request>(std::move(request));
  strands_.post(strand_for(*shared), shared->client, [this, shared, respond = std::move(respond)] {
    or_respond(respond, [&] {
      options_.guard.check(*shared);
      route(*shared, respond);
    });
  });
}

void Api::route(const Request& request, const Respond& respond) {
  const std::string_view path = request.path();
  const std::string_view method = request.routed_method();
  if (const std::optional<GamePath> within = game_path(path)) {
    const GameRoute& route = find_game_route(method, within->route);
    const std::shared_ptr<HostedGame> game = visit(within->id);
    const Viewer viewer = viewer_with(game->seats, request.token());
    return follow(route, {request, respond, *game, viewer, games_, computers_, lobby_, thinking_, options_.limits});
  }
  if (WorkshopRoutes::has(request)) return workshop_.route(request, respond);
  if (LabRoutes::has(request)) return lab_.route(request, respond);
  if (method == "POST" && path == kGames) return lobby_.create(request, respond);
  if (method == "POST" && path == "/api/summaries") return respond(summaries_.list(request));
  if ((method == "GET" || method == "POST") && path == kBrowser) return respond(browsers_.answer(request));
  if (method == "POST" && path == kOperatorRoute) return administer(request, respond);
  if (method == "GET" && path == "/api/scenarios") return respond(lobby_.scenarios(request));
  if (method == "GET" && path.starts_with('/') && !path.starts_with("/api/")) {
    return respond(serve_file(options_.files, request));
  }
  reject_route(request);
}

void Api::administer(const Request& request, const Respond& respond) {
  if (options_.operator_key.empty() || sha256(request.token()) != sha256(options_.operator_key)) {
    throw Failure(status::kForbidden, "that needs the key in the server's data folder");
  }
  administration_.run(parse_object(request.body), respond);
}

std::shared_ptr<HostedGame> Api::visit(std::string_view id) {
  std::shared_ptr<HostedGame> game = games_.open(std::string(id));
  computers_.prompt(*game);
  return game;
}

void Api::open_socket(const Request& request, std::string_view first_frame, const std::shared_ptr<Socket>& socket) {
  strands_.post(strand_for(request), request.client, [this, request, text = std::string(first_frame), socket] {
    try {
      const Json hello = parse_object(text);
      constexpr Seq kAny = std::numeric_limits<Seq>::max();
      Interest interest{.since = integer_field(hello, "since", -1, kAny, -1),
                        .table = bool_field(hello, "table", false),
                        .seat = bool_field(hello, "seat", false)};
      if (has_field(hello, "chat")) interest.chat = integer_field(hello, "chat", 0, kAny);
      const std::shared_ptr<HostedGame> game = visit(game_path(request.path()).value().id);
      interest.viewer = viewer_with(game->seats, string_field(hello, "token", std::string(request.token())));
      games_.watchers().add(*game, interest, socket);
    } catch (const std::exception&) {
      close_with(*socket, response_to_exception());
    }
  });
}

void Api::tick(Clock::time_point now) {
  strands_.poster(kThinkingStrand)([this, now] { thinking_.tick(now); });
  strands_.poster(kImportingStrand)([this, now] { importing_.tick(now); });
  strands_.poster(kLabStrand)([this, now] { lab_.tick(now); });
  strands_.poster(kWorkshopStrand)([this, now] { editing_.tick(now); });
  strands_.poster("ticks")([this, now] {
    computers_.tick();
    lobby_.tick(now);
    reminders_.tick(now);
    games_.tick(now);
  });
}

}  // namespace vedette::server
