// Nobody waits for another's slow work. Here that work is held until the test lets it go, so nothing is timed.
#include "core/error.hpp"
#include "server/client_address.hpp"
#include "server/harness.hpp"

namespace vedette::server {
namespace {

using Plan = std::vector<std::string>;

class Waiting : public Server {
 protected:
  // The marshal thinks until he is interrupted, or with `deaf` until the test ends.
  void slow_the_marshal(bool deaf = false) {
    options.make_thinker = [this, deaf](const Match& match, const Actor& side, std::string_view player,
                                        std::uint64_t seed, const ai::Brief& brief) {
      if (player != "marshal") return match.thinker(side, player, seed, brief);
      return Thinker([deaf, thinking = thinking, ended = ended_](const ai::Interrupt& interrupt) {
        ++*thinking;
        wait_until([&] { return *ended || (!deaf && interrupt.due()); });
        --*thinking;
        return Plan{"done"};
      });
    };
    restart();
  }
  void TearDown() override {
    *ended_ = true;
    stop();
  }

  void expect_the_lieutenants_move(const TestGame& game) {
    run_until([&] { return look(game, 0)["view"]["to_act"].size() == 1; });
    const Json seats = look(game, 0)["table"]["seats"];
    EXPECT_EQ(seats[look(game, 0)["view"]["to_act"][0].get<std::string>()]["overruns"], 0);
    EXPECT_EQ(seats["austria"]["overruns"], 1);
    play(game, 0, "resign");
    EXPECT_THAT(get(game.url + "/record")["entries"][0]["action"].get<std::string>(), testing::EndsWith("; done"));
  }

  std::shared_ptr<std::atomic<int>> thinking = std::make_shared<std::atomic<int>>();

 private:
  std::shared_ptr<std::atomic<bool>> ended_ = std::make_shared<std::atomic<bool>>();
};

TEST_F(Waiting, AGameThatIsBusyHoldsUpNoOther) {
  std::promise<void> release;
  options.make_thinker = [held = release.get_future().share()](auto&&...) -> Thinker {
    held.wait();
    return [](const ai::Interrupt&) { return Plan{"done"}; };
  };
  restart();
  const TestGame busy = create();
  const TestGame other = create();
  const std::string token = busy.tokens[kAustria];
  const auto slow = begin({"POST", busy.url + "/suggest", token, R"({"player": "random"})"});
  const auto behind = begin({"GET", busy.url});
  const Request done{"POST", other.url + "/actions", other.tokens[kAustria], R"({"seq": 0, "action": "done"})"};
  EXPECT_EQ(reply_to(begin(done)).status, 200);
  EXPECT_FALSE(behind->answered);
  release.set_value();
  EXPECT_EQ(reply_to(slow).status, 200);
  EXPECT_EQ(reply_to(behind).status, 200);
}

TEST_F(Waiting, NoSaveImportOrLieutenantWaitsForAnotherVisitorsMarshals) {
  slow_the_marshal(true);
  for (int count = 0; count < 4; ++count) {
    send({"POST", "/api/games", {}, R"({"scenario": "pastrengo", "players": ["marshal", "marshal"]})", "greedy"});
  }
  EXPECT_EQ(post("/api/scenarios", {{"text", test::kFord}}).status, 200);
  EXPECT_EQ(tell(game_of(test::kFord, false), kAustria, "suggest", {{"player", "lieutenant"}}).status, 200);
  run_until([&] { return *thinking == 2; });
}

TEST_F(Waiting, ThoughtStopsWhenItsCallerHangsUpOrItsGameIsDeleted) {
  limits.thinking = std::chrono::hours(1);
  slow_the_marshal();
  const TestGame game = create();
  const auto gone = std::make_shared<std::atomic<bool>>();
  Request request{"POST", game.url + "/suggest", game.tokens[kAustria], R"({"player": "marshal"})"};
  request.abandoned = gone;
  const auto advice = begin(request);
  const TestGame solo = create("human", "marshal");
  run_until([&] { return *thinking == 2; });
  *gone = true;
  tell(solo, 0, "delete");
  settle();
  EXPECT_EQ(reply_to(advice).status, 503);
  run_until([&] { return *thinking == 0; });
}

TEST_F(Waiting, AComputerThatRunsOutOfTimePlaysTheLieutenantsMoveAndSaysSo) {
  limits.thinking = std::chrono::seconds(1);
  slow_the_marshal();
  expect_the_lieutenants_move(create("human", "marshal", {{"scenario", "rivalta"}}));
}

TEST_F(Waiting, SoDoesOneThatIgnoresItsDeadline) {
  slow_the_marshal(true);
  const TestGame game = create("human", "marshal", {{"scenario", "rivalta"}});
  clock.advance(std::chrono::minutes(1));
  application().tick();
  expect_the_lieutenants_move(game);
}

TEST_F(Waiting, ARunOfTheLabIsSavedWhenTheServerStopsAndGoesOnWhenItStarts) {
  const std::string url =
      "/api/lab/runs/" + post("/api/lab/runs", {{"scenario", "maida"}, {"games", 100'000}})["id"].get<std::string>();
  const auto done = [&] { return get(url + "?brief=1")["done"].get<int>(); };
  run_until([&] { return done() > 0; });
  const int before = done();
  restart();
  EXPECT_GE(done(), before);
  run_until([&] { return done() > before; });
}

TEST_F(Waiting, SlowReplaysHoldUpNobodyElseAndEndWithTheirRunOrTheirCaller) {
  const auto start_run = [&](const Json& body, const char* client) {
    return "/api/lab/runs/" + send({"POST", "/api/lab/runs", "", body.dump(), client})["id"].get<std::string>();
  };
  const std::string quick = start_run({{"scenario", "maida"}, {"games", 1}}, "");
  const std::string url =
      start_run({{"scenario", "pastrengo"}, {"players", Json::array({"marshal", "marshal"})}}, "hog");
  ASSERT_EQ(post(url + "/cancel", Json::object())["state"], "cancelled");
  const auto answered = std::make_shared<std::atomic<int>>(0);
  const auto hung_up = std::make_shared<std::atomic<bool>>(false);
  for (const auto& abandoned : {hung_up, {}, {}}) {
    application().handle({.method = "GET", .path = url + "/games/1", .client = "hog", .abandoned = abandoned},
                         [answered](const Response& response) { *answered += response.status == 503 ? 1 : 100; });
  }
  EXPECT_EQ(get(quick + "/games/1").status, 200);
  EXPECT_EQ(*answered, 0);
  *hung_up = true;
  while (*answered < 1) settle();
  EXPECT_EQ(send({"DELETE", url}).status, 200);
  while (*answered < 3) settle();
  EXPECT_EQ(*answered, 3);
}

TEST(JobPool, KeepsOrderAndLeavesThreadsForOtherClients) {
  ServerLimits limits;
  limits.threads = 3;
  limits.threads_per_client = 2;
  std::promise<void> release;
  std::promise<void> served;
  std::vector<int> order;
  std::atomic<int> held = 0;
  const std::shared_future<void> released = release.get_future().share();
  JobPool pool(limits);
  for (int count = 0; count < 10; ++count) pool.post("", "greedy", [&] { ++held, released.wait(); });
  for (int count = 0; count < 5; ++count) pool.post("game", "modest", [&, count] { order.push_back(count); });
  pool.post("game", "modest", [&] { served.set_value(); });
  served.get_future().wait();
  EXPECT_THAT(order, testing::ElementsAre(0, 1, 2, 3, 4));
  EXPECT_LE(held, 2);
  release.set_value();
}

TEST(ClientAddresses, OnlyATrustedProxySpeaksForAVisitor) {
  const ClientAddresses addresses({"192.0.2.0/25", "2001:db8::5"});
  EXPECT_EQ(addresses.client_of("127.0.0.1", "1.1.1.1, 198.51.100.7"), "198.51.100.7");
  EXPECT_EQ(addresses.client_of("::ffff:192.0.2.9", "1.1.1.1, 198.51.100.7, 2001:db8::5"), "198.51.100.7");
  EXPECT_EQ(addresses.client_of("192.0.2.200", "198.51.100.7"), "192.0.2.200");
  EXPECT_EQ(addresses.client_of("2001:db8:1:2:3:4:5:6", ""), "2001:db8:1:2::/64");
  for (const char* bad : {"proxy.example", "192.0.2.0/33", "192.0.2.0/"}) {
    EXPECT_THROW(ClientAddresses({std::string(bad)}), BadInput) << bad;
  }
}

}  // namespace
}  // namespace vedette::server
