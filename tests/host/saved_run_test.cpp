// A run of the lab that leaves as a file and comes back.

#include "host/harness.hpp"

namespace vedette::host {
namespace {

class SavingRuns : public Hosting {
 protected:
  static std::string url_of(const Reply& run) { return "/api/lab/runs/" + run["id"].get<std::string>(); }
  std::string finished_run() {
    const std::string url = url_of(post("/api/lab/runs", {{"scenario", "maida"}, {"games", 2}, {"vary", "turns=2,3"}}));
    run_until([&] { return get(url + "?brief=1")["state"] != "running"; });
    return url;
  }
  Reply try_load(const Json& saved) { return post("/api/lab/saved-runs", saved); }
};

TEST_F(SavingRuns, ItComesBackWithItsReportAndItsGames) {
  const std::string url = finished_run();
  Json saved = get(url + "/saved").json();
  const std::string copy = url_of(try_load(saved));
  restart();
  EXPECT_NE(copy, url);
  EXPECT_EQ(get(copy)["state"], "done");
  for (const char* part : {"/report.json", "/games/2?variant=1"})
    EXPECT_EQ(get(copy + part).body, get(url + part).body);
  saved["done"] = false;
  EXPECT_EQ(try_load(saved)["state"], "cancelled");
}

TEST_F(SavingRuns, FiguresThatNoRunGivesAreRefused) {
  const Json sound = get(finished_run() + "/saved").json();
  for (const auto& [place, value] : std::vector<std::pair<const char*, Json>>{
           {"/version", 2},
           {"/plan/games", 100'001},
           {"/plan/games", 1},
           {"/plan/variants", Json::array()},
           {"/plan/variants/0/settings/0", 1},
           {"/results", nullptr},
           {"/results/seconds", -1},
           {"/results/results/0/tally/0", -2},
           {"/results/results/0/tally/4", 1e300},
           {"/results/results/0/totals/1", Json::parse("[[0, 9223372036854775807], [1, 3]]")},
           {"/results/results/0/totals/1", Json::parse("[[1000, 2]]")},
           {"/results/results/0/examples", Json::array()},
           {"/results/results/0/bloodiest/0", -1},
           {"/results/results/0/examples/0/0", 2}}) {
    Json saved = sound;
    saved[Json::json_pointer(place)] = value;
    EXPECT_EQ(try_load(saved).status, 400) << place;
  }
  Json many = sound;
  many["plan"]["variants"] = Json(17, sound["plan"]["variants"][0]);
  EXPECT_EQ(try_load(many).status, 413);
  EXPECT_EQ(memory.list_runs().size(), 1);
}

}  // namespace
}  // namespace vedette::host
