// The cost of a random Caricat decision: on Pastrengo against the yardstick, and at ten times the size.
#include <fmt/format.h>
#include <sys/resource.h>

#include <queue>

#include "core/json.hpp"
#include "games/caricat/game.hpp"
#include "games/caricat/generate/scenarios.hpp"
#include "lab/speed.hpp"
#include "match/built_in_scenarios.hpp"
#include "match/load.hpp"

namespace vedette {
namespace {

// The yardstick: one textbook Dijkstra search for where one battalion can move (allowance 6, open ground 2) on a 24 by
// 24 hex map. Returns the hexes reached.
int yardstick_search(const std::vector<int>& cost, int origin) {
  constexpr int kSize = 24;
  constexpr int kAllowance = 6;
  int reached = 0;
  std::vector<int> spent(kSize * kSize, kAllowance + 1);
  std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open;
  open.emplace(spent[origin] = 0, origin);
  while (!open.empty()) {
    const auto [paid, hex] = open.top();
    open.pop();
    if (paid > spent[hex]) continue;
    ++reached;
    const int c = hex / kSize, r = hex % kSize, low = c % 2;
    const int around[6][2] = {{c, r - 1},       {c, r + 1},           {c - 1, r - 1 + low},
                              {c - 1, r + low}, {c + 1, r - 1 + low}, {c + 1, r + low}};
    for (const auto& [nc, nr] : around) {
      if (nc < 0 || nr < 0 || nc >= kSize || nr >= kSize) continue;
      const int next = nc * kSize + nr;
      if (paid + cost[next] < spent[next]) open.emplace(spent[next] = paid + cost[next], next);
    }
  }
  return reached;
}

double yardsticks_a_second() {
  constexpr int kHexes = 24 * 24;
  std::vector<int> cost(kHexes);
  for (int hex = 0; hex < kHexes; ++hex) cost[hex] = hex % 7 == 0 ? 4 : hex % 5 == 0 ? 3 : 2;
  return lab::rate_of(0.4, [&](std::uint64_t) {
    int searches = 0;
    for (int run = 0; run < 4 * kHexes; ++run) searches += yardstick_search(cost, run * 37 % kHexes) > 0 ? 1 : 0;
    return searches;
  });
}

// Of five interleaved runs.
template <class Top, class Bottom>
double median_ratio(const Top& top, const Bottom& bottom) {
  std::array<double, 5> ratios{};
  for (double& ratio : ratios) ratio = top() / bottom();
  std::ranges::sort(ratios);
  return ratios[2];
}

auto decisions_on(const ScenarioFile& file) {
  return [scenario = require_scenario<caricat::Game>(file, Json::object())] {
    return lab::random_decisions_a_second<caricat::Game>(*scenario, 0.4);
  };
}

}  // namespace
}  // namespace vedette

int main() {
  using namespace vedette;
  fmt::print("A decision on Pastrengo costs {:.2f} yardstick searches\n",
             median_ratio(yardsticks_a_second, decisions_on(built_in_scenario("pastrengo"))));
  const caricat::GeneratorOptions tenfold{
      .columns = 70, .rows = 57, .leaders = 30, .infantry = 140, .cavalry = 20, .objectives = 50};
  fmt::print("At ten times the hexes and units it costs {:.2f} times as much\n",
             median_ratio(decisions_on({"usual", caricat::generate_scenario({}, 1)}),
                          decisions_on({"tenfold", caricat::generate_scenario(tenfold, 1)})));
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("Peak memory {} MB\n", usage.ru_maxrss / 1024);
}
