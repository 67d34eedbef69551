

#include "host/harness.hpp"

namespace vedette::host {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Lab : public Hosting {
 protected:
  Reply try_start(Json body, const std::string& client = "") {
    body.emplace("scenario", "maida");
    return send({"POST", "/api/lab/runs", {}, body.dump(), client});
  }
  std::string start_run(const Json& body, const std::string& client = "") {
    return "/api/lab/runs/" + try_start(body, client)["id"].get<std::string>();
  }
  std::string finish(const Json& body) {
    const std::string url = start_run(body);
    wait_for_the_end(url);
    return url;
  }
  void wait_for_the_end(const std::string& url) {
    run_until([&] { return get(url + "?brief=1")["state"] != "running"; });
  }
  static std::string id_of(const std::string& url) { return url.substr(url.rfind('/') + 1); }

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
  Json view = get(TestGame(post("/api/games", {{"record", record}}).json()).url)["view"];
  EXPECT_EQ(view["score"], best["score"]);
  EXPECT_EQ(view["turn"], 3);

  EXPECT_EQ(get(url + "/report.json").json(), run["report"]);
  EXPECT_THAT(get(url + "/report.csv").body, HasSubstr("turns=3,run,,,,,games,4"));
  Reply page = get(url + "/report.html");
  EXPECT_THAT(page.body, HasSubstr("vedette simulate maida --players lieutenant,lieutenant --seed 1"));
  EXPECT_THAT(page.file_name, testing::MatchesRegex("[a-z0-9-]+.html"));
  for (const char* part : {"/games/0", "/games/5", "/games/x", "/games/1?variant=2", "/report.pdf"}) {
    EXPECT_EQ(get(url + part).status, 404) << part;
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
  const std::string first = start_run(endless);
  const std::string second = start_run(endless);
  EXPECT_EQ(try_start(endless).status, 429);
  EXPECT_EQ(try_start({{"games", 1}}, "another").status, 200);
  EXPECT_EQ(post(first + "/cancel", Json::object())["state"], "cancelled");
  EXPECT_EQ(get(first)["report"]["asked"], 100'000);
  EXPECT_EQ(try_start(endless).status, 200);
  EXPECT_EQ(send({"DELETE", second}).status, 200);
  EXPECT_EQ(get(second).status, 404);
}

TEST_F(Lab, EndsALongRunAndKeepsIt) {
  const std::string url = start_run(endless);
  settle(11h);
  EXPECT_EQ(get(url)["state"], "running");
  settle(2h);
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
  const Json request{{"games", 30}, {"vary", "turns=12,3"}, {"seed", ~std::uint64_t{0}}};
  const std::string url = start_run(request);
  int done = 0;
  run_until([&] { return (done = get(url + "?brief=1")["done"]) > 0; });
  ASSERT_LT(done, 30);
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
  stop();
  for (const std::string& url : {going, ended}) {
    Json results = Json::parse(memory.load_run(id_of(url)).value().results);
    results["signature"] = "other";
    if (url == going) results["results"][0]["tally"][0] = 2;
    memory.save_run(id_of(url), url == going ? "running" : "done", results.dump());
  }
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
  memory.save_run(id_of(second), "done", std::string(64 << 20, ' '));
  EXPECT_EQ(try_start({{"games", 1}})["code"], "no-room");
  EXPECT_EQ(try_start({{"games", 1}}, "another").status, 200);
  EXPECT_EQ(get(first).status, 200);
  EXPECT_EQ(send({"DELETE", second}).status, 200);
  EXPECT_EQ(try_start({{"games", 1}}).status, 200);
}

}  // namespace
}  // namespace vedette::host
