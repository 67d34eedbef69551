// A host on a store in memory, with one thread, and a clock that the test moves.
#pragma once

#include <gmock/gmock.h>

#include "core/json.hpp"
#include "games/list.hpp"
#include "host/host.hpp"
#include "host/memory_store.hpp"
#include "host/stepped_runner.hpp"

namespace vedette::host {

struct Reply : Response {
  Json json() const { return Json::parse(body); }
  Json operator[](const char* key) const { return std::move(json().at(key)); }
};

// A request that may still be in hand.
struct Pending {
  Reply reply;
  std::atomic<bool> answered = false;
};

struct FakeSocket final : Socket {
  std::vector<Json> frames;
  bool closed = false;
  std::size_t backlog = 0;
  Time pinged = Time::min();

  void send(std::string frame) override { frames.push_back(Json::parse(frame)); }
  void close() override { closed = true; }
  std::size_t unsent_bytes() const override { return backlog; }
  Time last_ping() const override { return pinged; }
};

// A game's address, and the tokens of its first and second sides.
struct TestGame {
  std::string url;
  std::array<std::string, 2> tokens;

  explicit TestGame(const Json& created) : url("/api/games/" + created.at("id").get<std::string>()) {
    for (const Side side : kSides)
      tokens[side] = created["tokens"].value(created["sides"][side].get<std::string>(), "");
  }
  std::string id() const { return url.substr(url.rfind('/') + 1); }
};

class Hosting : public testing::Test {
 protected:
  explicit Hosting(const GameList& list = built_in_games()) : games(list) {}
  void SetUp() override { restart(); }
  void TearDown() override { stop(); }

  // The server's tests put a database and threads behind these five.
  virtual void start() {
    const auto log_error = [this](std::string_view message) { log.emplace_back(message); };
    host_.emplace(Environment{games, memory, runner_, clock, log_error, limits}, options);
  }
  virtual void stop() { host_.reset(); }
  virtual Host& application() { return *host_; }
  virtual bool has_no_job() { return runner_.idle(); }
  virtual void run_until(const std::function<bool()>& finished) {
    while (!finished()) {
      if (!runner_.step()) throw std::runtime_error("the host has nothing left to do");
    }
  }

  // With `limits` and `options` as they now are.
  void restart() {
    stop();
    start();
  }
  void finish_jobs() {
    run_until([&] { return has_no_job(); });
  }
  // Moves the clock, ticks, and lets the computer players finish.
  void settle(Duration later = {}) {
    clock.advance(later);
    application().tick();
    run_until([&] { return has_no_job() && !application().is_thinking() && has_no_job(); });
  }

  // Its path may end in a query.
  std::shared_ptr<Pending> begin(Request request) {
    std::string_view query = request.path;
    const std::string path(take_until(query, '?'));
    while (!query.empty()) {
      std::string_view value = take_until(query, '&');
      const std::string_view name = take_until(value, '=');
      request.parameters.emplace(name, value);
    }
    request.path = path;
    auto pending = std::make_shared<Pending>();
    application().handle(std::move(request), [pending](Response response) {
      pending->reply = {std::move(response)};
      pending->answered = true;
    });
    return pending;
  }
  Reply reply_to(const std::shared_ptr<Pending>& pending) {
    run_until([&] { return pending->answered.load(); });
    return pending->reply;
  }
  Reply send(const Request& request) {
    Reply reply = reply_to(begin(request));
    finish_jobs();
    return reply;
  }
  Reply get(const std::string& target, const std::string& token = "") { return send({"GET", target, token}); }
  Reply post(const std::string& target, const Json& body, const std::string& token = "") {
    return send({"POST", target, token, body.dump()});
  }

  Reply try_create(const char* first, const char* second, Json body = Json::object()) {
    body.emplace("scenario", "pastrengo");
    body["players"] = Json::array({first, second});
    return post("/api/games", body);
  }
  TestGame create(const char* first = "human", const char* second = "human", const Json& body = Json::object()) {
    return TestGame(try_create(first, second, body).json());
  }

  Reply look(const TestGame& game, Side side) { return get(game.url + "?brief=1", game.tokens[side]); }
  Side side_to_act(const TestGame& game) { return look(game, 0)["view"]["actions"].empty() ? 1 : 0; }
  // The body of a request for `action`, or else for the first that is offered.
  Json move(const TestGame& game, Side side, const char* action = nullptr) {
    const Json now = look(game, side).json();
    return {{"seq", now["seq"]}, {"action", action != nullptr ? Json(action) : now["view"]["actions"].at(0)}};
  }
  Reply act(const TestGame& game, Side side, const Json& body) {
    return post(game.url + "/actions", body, game.tokens[side]);
  }
  Reply step(const TestGame& game) {
    const Side side = side_to_act(game);
    return act(game, side, move(game, side));
  }

  std::shared_ptr<FakeSocket> watch(const TestGame& game, const Json& hello) {
    auto socket = std::make_shared<FakeSocket>();
    application().open_socket({"GET", game.url + "/live"}, hello.dump(), socket);
    finish_jobs();
    return socket;
  }

  const GameList& games;
  Limits limits;
  HostOptions options{.report_page = [] { return R"("@REPORT@")"; }};
  TestClock clock;
  MemoryStore memory{clock};
  std::vector<std::string> log;

 private:
  SteppedRunner runner_;
  std::optional<Host> host_;
};

}  // namespace vedette::host
