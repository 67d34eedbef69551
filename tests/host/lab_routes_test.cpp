#include <SQLiteCpp/Database.h>

#include <thread>

#include "host/harness.hpp"

namespace vedette::server {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Lab : public Server {
 protected:
  Reply try_start(Json body, const std::string& client = "") {
    body.emplace("scenario", "maida");
    return send({"POST", "/api/lab/runs", {}, body.dump(), client});
  }
  std::string start(const Json& body, const std::string& client = "") {
    return "/api/lab/runs/" + try_start(body, client)["id"].get<std::string>();
  }
  std::string finish(const Json& body) {
    const std::string url = start(body);
    wait_for_the_end(url);
    return url;
  }
  void wait_for_the_end(const std::string& url) {
    while (get(url + "?brief=1")["state"] == "running") std::this_thread::sleep_for(5ms);
  }
  void execute(const std::string& sql) {
    store().write([&] { store().database().exec(sql); });
  }

  const Json endless{{"games", 100'000}, {"players", Json::array({"marshal", "marshal"})}};
};

TEST_F(Lab, ReportsOnVariantsWhoseGamesOpenInTheReplay) {
  const std::string url = finish({{"games", 4}, {"vary", "turns=12,3"}});
  Json run = get(url).json();
  EXPECT_EQ(run["state"], "done");
  EXPECT_EQ(run["done"], 4);
  EXPECT_EQ(get(url + "/scenario?variant=1")["scenario"]["turns"], 3);

  Json best = run["report"]["variants"][1]["notable"][1];
  const Json record = get(url + "/games/" + best["game"].dump() + "?variant=1").json();
  Json view = get(Seated(post("/api/games", {{"record", record}}).json()).url)["view"];
  EXPECT_EQ(view["score"], best["score"]);
  EXPECT_EQ(view["turn"], 3);

  EXPECT_EQ(get(url + "/report.json").json(), run["report"]);
  EXPECT_THAT(get(url + "/report.csv").body, HasSubstr("turns=3,run,,,,,games,4"));
  Reply page = get(url + "/report.html");
  EXPECT_THAT(page.body, HasSubstr("vedette simulate maida --players lieutenant,lieutenant --seed 1"));
  EXPECT_THAT(page.headers["Content-Disposition"], testing::MatchesRegex("attachment; filename=\"[a-z0-9-]+.html\""));
  for (const char* part : {"/games/0", "/games/5", "/games/x", "/games/1?variant=2", "/report.pdf"}) {
    EXPECT_EQ(get(url + part).status, 404) << part;
  }
}

TEST_F(Lab, RefusesHeadAsItDoesGet) {
  for (const char* url : {"/api/lab/nothing", "/api/workshop/nothing", "/api/nothing"}) {
    EXPECT_EQ(send({"HEAD", url}).body, get(url).body) << url;
  }
}

TEST_F(Lab, SaysWhatIsWrongWithARequest) {
  for (const auto& [body, cause] : std::vector<std::pair<const char*, const char*>>{
           {R"({"games": 100001})", "from 1 to 100000"},
           {R"({"players": ["colonel"]})", "two computer players"},
           {R"({"players": ["colonel", "human"]})", "`human`"},
           {R"({"vary": [12]})", "list of strings"},
           {R"({"vary": ["turn=1,2"]})", "did you mean `turns`"},
           {R"({"scenario": "scenarios/maida.toml"})", "no built-in scenario"},
           {R"({"scenario": "umpire"})", "no computer players"}}) {
    const Reply reply = try_start(Json::parse(body));
    EXPECT_EQ(reply.status, 400) << body;
    EXPECT_THAT(reply.body, HasSubstr(cause));
  }
}

TEST_F(Lab, LimitsEachClientsRunsUntilOneIsCancelled) {
  const std::string first = start(endless);
  const std::string second = start(endless);
  EXPECT_EQ(try_start(endless).status, 429);
  EXPECT_EQ(try_start({{"games", 1}}, "another").status, 200);
  EXPECT_EQ(post(first + "/cancel", Json::object())["state"], "cancelled");
  EXPECT_EQ(get(first)["report"]["asked"], 100'000);
  EXPECT_EQ(try_start(endless).status, 200);
  EXPECT_EQ(send({"DELETE", second}).status, 200);
  EXPECT_EQ(get(second).status, 404);
}

TEST_F(Lab, EndsALongRunAndKeepsIt) {
  const std::string url = start(endless);
  settle(11h);
  EXPECT_EQ(get(url)["state"], "running");
  settle(13h);
  EXPECT_EQ(get(url)["state"], "cancelled");
  settle(10'000h);
  restart();
  EXPECT_EQ(get(url)["state"], "cancelled");
}

TEST_F(Lab, KeepsAFinishedRunOverARestartThoughItsScenarioHasGone) {
  const Json kept = post("/api/scenarios", {{"text", get("/api/scenarios/maida")["text"]}}).json();
  const std::string url = finish({{"scenario", kept["id"]}, {"games", 6}, {"vary", "turns=12,3"}});
  const std::array parts{"", "/report.html", "/scenario?variant=1", "/games/2?variant=1"};
  std::map<std::string, std::string> before;
  for (const char* part : parts) before[part] = get(url + part).body;
  ASSERT_EQ(post("/api/scenarios/" + kept["id"].get<std::string>() + "/delete", {}, kept["token"]).status, 200);
  restart();
  for (const char* part : parts) {
    const Reply reply = get(url + part);
    EXPECT_EQ(reply.status, 200) << part;
    EXPECT_TRUE(reply.body == before[part]) << part;
  }
  EXPECT_EQ(send({"DELETE", url}).status, 200);
  restart();
  EXPECT_EQ(get(url).status, 404);
}

TEST_F(Lab, ARunGoesOnAfterARestartToTheSameReport) {
  const Json request{{"games", 150}, {"vary", "turns=12,3"}, {"seed", ~std::uint64_t{0}}};
  const std::string url = start(request);
  int done = 0;
  while (done == 0) done = get(url + "?brief=1")["done"];
  restart();
  EXPECT_GE(get(url + "?brief=1")["done"], done);
  wait_for_the_end(url);
  EXPECT_EQ(get(url)["state"], "done");
  EXPECT_EQ(get(url)["report"], get(finish(request))["report"]);
}

TEST_F(Lab, ARunOfAVersionThatPlayedOtherwiseIsNotMixedWithOurs) {
  const std::string going = finish({{"games", 3}, {"seed", 1}});
  const std::string ended = finish({{"games", 3}, {"seed", 1}});
  const Json report = get(ended)["report"];
  restart();
  execute("UPDATE lab_results SET results = json_set(results, '$.signature', 'other')");
  execute(
      "UPDATE lab_results SET state = 'running', results = json_set(results, '$.results[0].tally[0]', 2) "
      "WHERE run = '" +
      going.substr(going.rfind('/') + 1) + "'");
  restart();
  wait_for_the_end(going);
  EXPECT_EQ(get(going)["report"], report);
  EXPECT_EQ(get(ended)["report"], report);
  EXPECT_EQ(get(ended + "/games/1").status, 409);
}

TEST_F(Lab, AClientsFullShareLeavesRoomForOthersAndForgetsNothing) {
  const std::string first = finish({{"games", 1}});
  const std::string second = finish({{"games", 1}});
  restart();
  execute("UPDATE lab_runs SET bytes = 32 << 20");
  EXPECT_EQ(try_start({{"games", 1}})["code"], "no-room");
  EXPECT_EQ(try_start({{"games", 1}}, "another").status, 200);
  EXPECT_EQ(get(first).status, 200);
  EXPECT_EQ(send({"DELETE", second}).status, 200);
  EXPECT_EQ(try_start({{"games", 1}}).status, 200);
}

TEST_F(Lab, SlowReplaysHoldUpNobodyElseAndEndWithTheirRunOrTheirCaller) {
  const std::string quick = finish({{"games", 1}});
  Json slow = endless;
  slow["scenario"] = "pastrengo";
  const std::string url = start(slow, "hog");
  ASSERT_EQ(post(url + "/cancel", Json::object())["state"], "cancelled");
  const auto answered = std::make_shared<std::atomic<int>>(0);
  const auto hung_up = std::make_shared<std::atomic<bool>>(false);
  for (const auto& abandoned : {hung_up, {}, {}}) {
    api->handle({.method = "GET", .target = url + "/games/1", .client = "hog", .abandoned = abandoned},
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

}  // namespace
}  // namespace vedette::server
