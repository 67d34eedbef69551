#include "host/saved_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "core/json.hpp"
#include "host/lab_runs.hpp"
#include "host/saved_game.hpp"
#include "lab/report.hpp"
#include "workshop/vary.hpp"

namespace vedette::host {
namespace {

constexpr int kSavedRunVersion = 1;

// A stranger may have written the figures. These bounds keep the report's sums and products from overflowing.
constexpr std::int64_t kLargestTotal = std::int64_t{1} << 40;
constexpr std::int64_t kLargestInOneGame = 1'000'000'000;

BadInput impossible_results() { return BadInput(R"(its "results" are not those of any run of its "plan")"); }

void require_figures_within(const Json& figures, std::int64_t largest) {
  if (figures.is_structured()) {
    for (const Json& part : figures) require_figures_within(part, largest);
  } else if (!figures.is_null() &&
             (!figures.is_number_integer() || std::abs(figures.get<double>()) > static_cast<double>(largest))) {
    throw impossible_results();
  }
}

void require_bounded(const Json& checkpoint) {
  for (const char* field : {"dealt", "unfinished", "results"}) {
    require_figures_within(checkpoint.at(field), kLargestTotal);
  }
  for (const Json& results : array_field(checkpoint, "results")) {
    for (const char* field : {"examples", "bloodiest"}) require_figures_within(results.at(field), kLargestInOneGame);
  }
  if (number_field(checkpoint, "seconds") < 0) throw impossible_results();
}

bool adds_up(const lab::Results& results, std::int64_t asked) {
  const auto counts_each_game = [&](const lab::Histogram* histogram) {
    std::int64_t left = results.tally.games;
    for (const auto& [value, games] : *histogram) {
      if (games < 0 || games > left) return false;
      left -= games;
    }
    return left == 0;
  };
  const auto was_asked_for = [&](const lab::Example& game) { return game.index >= 0 && game.index < asked; };
  const std::array histograms{&results.margin, &results.length, &results.score[0], &results.score[1],
                              &results.differences.margin};
  return results.tally.games <= asked && std::ranges::all_of(histograms, counts_each_game) &&
         std::ranges::all_of(results.first_by_margin, [&](const auto& each) { return was_asked_for(each.second); }) &&
         (!results.bloodiest || (was_asked_for(*results.bloodiest) && !results.first_by_margin.empty()));
}

void require_within_lab_limits(const Json& plan) {
  read_lab_request(plan, kLabLimits.games);
  const Json& variants = array_field(plan, "variants");
  std::size_t bytes = 0;
  for (const Json& variant : variants) bytes += string_field(variant, "scenario").size();
  if (std::cmp_greater(variants.size(), workshop::kMostVariants) || bytes > kLabLimits.scenario_bytes) {
    throw Failure(status::kTooLarge, "that run has more variants, or larger ones, than the lab takes");
  }
}

}  // namespace

Json saved_run_of(const LabRun& run) {
  // Read first, so that a run which ends meanwhile is not called done without its last games.
  const bool done = run.state_text() == "done";
  return {{"version", kSavedRunVersion},
          {"done", done},
          {"plan", Json::parse(run.plan_text())},
          {"results", Json::parse(run.results_text())}};
}

std::shared_ptr<LabRun> run_in_file(LabGames& games, const std::string& client, const Json& saved) {
  require_known_version(saved, kSavedRunVersion);
  const Json plan = object_field(saved, "plan");
  const Json checkpoint = object_field(saved, "results");
  require_within_lab_limits(plan);
  try {
    require_bounded(checkpoint);
    const char* state = bool_field(saved, "done") ? "done" : "cancelled";
    auto run =
        std::make_shared<LabRun>(games, StoredRun{random_id(), client, to_text(plan), state, to_text(checkpoint)});
    const std::vector<lab::Results> results = run->results().results();
    const auto is_sound = [&](const lab::Results& one) { return adds_up(one, run->request.batch.games); };
    if (!std::ranges::all_of(results, is_sound)) throw impossible_results();
    // What cannot be reported is not kept.
    lab::report_of(run->study, results);
    return run;
  } catch (const Json::exception&) {
    throw impossible_results();
  } catch (const std::out_of_range&) {
    throw impossible_results();
  }
}

}  // namespace vedette::host
