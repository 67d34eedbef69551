// A server without sockets, on a real database in a folder of its own.
#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <future>
#include <thread>

#include "core/json.hpp"
#include "host/host.hpp"

namespace vedette::server {

struct TemporaryFolder {
  std::string path = std::filesystem::temp_directory_path() / "vedette-test-XXXXXX";
  TemporaryFolder() { EXPECT_NE(mkdtemp(path.data()), nullptr); }
  ~TemporaryFolder() { std::filesystem::remove_all(path); }
};

struct Reply : Response {
  Json json() const { return Json::parse(body); }
  Json operator[](const char* key) const { return json().at(key); }
};

struct FakeSocket final : Socket {
  std::vector<Json> frames;
  bool closed = false;
  std::size_t backlog = 0;
  Clock::time_point pinged = Clock::time_point::min();
  void send(std::string frame) override { frames.push_back(Json::parse(frame)); }
  void close() override { closed = true; }
  std::size_t unsent_bytes() const override { return backlog; }
  Clock::time_point last_ping() const override { return pinged; }
};

// A game's address, and the tokens of its first and second sides.
struct Seated {
  std::string url;
  std::array<std::string, 2> tokens;

  explicit Seated(const Json& created) : url("/api/games/" + created.at("id").get<std::string>()) {
    for (const Side side : kSides)
      tokens[side] = created["tokens"].value(created["sides"][side].get<std::string>(), "");
  }
};

class Server : public testing::Test {
 protected:
  void SetUp() override { restart(); }
  void TearDown() override { api.reset(); }

  void stop() {
    api.reset();
    store_.reset();
  }
  void restart() {
    stop();
    store_.emplace(database);
    api.emplace(*store_, options);
  }

  Store& store() { return *store_; }

  static void run_until(const std::function<bool()>& finished) {
    for (const auto began = Clock::now(); !finished(); std::this_thread::sleep_for(std::chrono::microseconds(200))) {
      if (Clock::now() - began > std::chrono::minutes(2)) throw std::runtime_error("the server has stalled");
    }
  }
  void await_quiet() {
    run_until([&] { return api->quiet(); });
  }

  void settle(Clock::duration later = {}) {
    api->tick(Clock::now() + later);
    run_until([&] { return api->idle(); });
  }

  std::future<Response> begin(const Request& request) {
    const auto reply = std::make_shared<std::promise<Response>>();
    api->handle(request, [reply](Response response) { reply->set_value(std::move(response)); });
    return reply->get_future();
  }
  static Reply reply_to(std::future<Response> begun) {
    if (begun.wait_for(std::chrono::minutes(2)) != std::future_status::ready) throw std::runtime_error("no reply came");
    return {begun.get()};
  }
  Reply send(const Request& request) {
    Reply reply = reply_to(begin(request));
    await_quiet();
    return reply;
  }
  Reply get(const std::string& target, const std::string& token = "") {
    return send({"GET", target, {{"authorization", "Bearer " + token}}});
  }
  Reply post(const std::string& target, const Json& body, const std::string& token = "") {
    return send({"POST", target, {{"authorization", "Bearer " + token}}, body.dump()});
  }

  Reply try_create(const char* first, const char* second, Json body = Json::object()) {
    body.emplace("scenario", "pastrengo");
    body["players"] = Json::array({first, second});
    return post("/api/games", body);
  }
  Seated create(const char* first = "human", const char* second = "human", const Json& body = Json::object()) {
    return Seated(try_create(first, second, body).json());
  }

  Reply look(const Seated& table, Side side) { return get(table.url + "?brief=1", table.tokens[side]); }
  Side side_to_act(const Seated& table) { return look(table, 0)["view"]["actions"].empty() ? 1 : 0; }
  // The body of a request for `action`, or else for the first that is offered.
  Json move(const Seated& table, Side side, const char* action = nullptr) {
    const Json now = look(table, side).json();
    return {{"seq", now["seq"]}, {"action", action != nullptr ? Json(action) : now["view"]["actions"].at(0)}};
  }
  Reply act(const Seated& table, Side side, const Json& body) {
    return post(table.url + "/actions", body, table.tokens[side]);
  }
  Reply step(const Seated& table) {
    const Side side = side_to_act(table);
    return act(table, side, move(table, side));
  }

  std::shared_ptr<FakeSocket> watch(const Seated& table, const Json& hello) {
    auto socket = std::make_shared<FakeSocket>();
    api->open_socket({"GET", table.url + "/live"}, hello.dump(), socket);
    await_quiet();
    return socket;
  }

  TemporaryFolder folder;
  std::string database = folder.path + "/vedette.db";
  ApiOptions options;
  std::optional<Api> api;

 private:
  std::optional<Store> store_;
};

}  // namespace vedette::server
