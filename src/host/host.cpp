#include "host/host.hpp"

#include <fmt/format.h>

#include "core/json.hpp"
#include "core/text.hpp"
#include "host/services.hpp"
#include "host/visit.hpp"

namespace vedette::host {
namespace {

struct FoundRoute {
  const Route* route = nullptr;
  std::string id;
  std::string number;
};

FoundRoute match_route(const Route& route, std::string_view path) {
  FoundRoute found{&route};
  if (path.ends_with('/') && !route.path.ends_with('}')) return {};
  for (std::string_view pattern = route.path; !pattern.empty();) {
    if (path.empty()) return {};
    const std::string_view wanted = take_until(pattern, '/');
    const std::string_view given = take_until(path, '/');
    if (wanted.starts_with('{')) {
      (wanted == "{id}" ? found.id : found.number) = given;
    } else if (wanted != given) {
      return {};
    }
  }
  return path.empty() ? found : FoundRoute();
}

FoundRoute find_route(const std::vector<Route>& routes, const Request& request) {
  for (const Route& route : routes) {
    if (route.method != request.method) continue;
    if (FoundRoute found = match_route(route, request.path); found.route != nullptr) return found;
  }
  return {};
}

Failure no_such_route(const Request& request) {
  constexpr std::string_view kWithinGame = "/api/games/";
  std::string_view path = request.path;
  if (!path.starts_with(kWithinGame)) {
    return {status::kNotFound, fmt::format("there is no {} route {}", quote(request.method), quote(path))};
  }
  path.remove_prefix(kWithinGame.size());
  take_until(path, '/');
  return {status::kNotFound, fmt::format("a game has no {} route {}", quote(request.method), quote(path))};
}

}  // namespace

Host::Host(Environment env, HostOptions options) : services_(new Services{std::move(env), std::move(options)}) {
  if (services_->options.make_extension) services_->extension = services_->options.make_extension(*services_);
  routes_ = routes_of(*services_);
  for (const ListedGame& game : services_->env.store.recover_games()) {
    services_->shares.count(game.client, game.progress.bytes);
    services_->reminders.resume(game);
    services_->deadlines.resume(game);
    if (game.progress.computer_due) services_->computers.prompt_later(game.id);
  }
}

Host::~Host() {
  services_->games.stop();
  services_->env.runner.stop();
  services_->deadlines.save_time();
}

std::size_t Host::body_limit(const Request& request) const {
  const Route* route = find_route(routes_, request).route;
  return services_->env.limits.*(route != nullptr ? route->body_limit : &Limits::body_bytes);
}

Respond Host::logging_faults(Respond respond) const {
  return [this, respond = std::move(respond)](Response response) {
    if (!response.fault.empty()) services_->env.log_error("a request failed: " + std::exchange(response.fault, {}));
    respond(std::move(response));
  };
}

void Host::handle(Request request, Respond respond) {
  const auto shared = std::make_shared<const Request>(std::move(request));
  const FoundRoute found = find_route(routes_, *shared);
  auto job = [this, shared, found, respond = logging_faults(std::move(respond))] {
    or_respond(respond, [&] {
      if (found.route == nullptr) throw no_such_route(*shared);
      follow(*found.route, {*shared, respond, found.id, found.number});
    });
  };
  const std::string_view queue = found.route != nullptr ? found.route->queue : queue::kNone;
  if (queue == queue::kGame) return services_->games.run(found.id, shared->client, std::move(job));
  services_->env.runner.post(std::string(queue), shared->client, std::move(job));
}

void Host::follow(const Route& route, const Call& call) {
  const std::string& token = call.request.token;
  if (const GameHandler* handler = std::get_if<GameHandler>(&route.handler)) {
    Visit visit(*services_, call);
    visit.show_token(token);
    visit.require(route.access);
    return (*handler)(call, visit);
  }
  if (route.access == Access::Author) services_->scenarios.require_token(call.id, token);
  const std::string& key = services_->options.operator_key;
  if (route.access == Access::Operator && (key.empty() || sha256(token) != sha256(key))) {
    throw Failure(status::kForbidden, "that needs the key in the server's data folder");
  }
  std::get<Handler>(route.handler)(call);
}

void Host::open_socket(const Request& request, std::string_view first_frame, const std::shared_ptr<Socket>& socket) {
  const std::string id = find_route(routes_, request).id;
  services_->games.run(id, request.client, [this, id, request, text = std::string(first_frame), socket] {
    const Respond refuse = logging_faults([&](const Response& refusal) { close_with(*socket, refusal); });
    or_respond(refuse, [&] {
      const Json hello = parse_object(text);
      const Interest interest = interest_in(hello);
      const Call call{request, refuse, id};
      Visit visit(*services_, call);
      visit.show_token(string_field(hello, "token", request.token));
      visit.watch(interest, socket);
    });
  });
}

void Host::tick() {
  services_->env.runner.post("ticks", [&services = *services_] {
    services.computers.tick();
    services.lobby.tick();
    services.reminder_sender.tick();
    services.games.tick();
    services.timeouts.tick();
    services.workshop.tick();
    services.env.runner.post(queue::kLab, [&] { services.lab.tick(); });
  });
}

std::size_t Host::games_in_memory() const { return services_->games.in_memory(); }

bool Host::is_thinking() const { return !services_->computers.idle(); }

}  // namespace vedette::host
