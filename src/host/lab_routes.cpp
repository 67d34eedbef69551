#include "host/lab_routes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/json.hpp"
#include "games/list.hpp"
#include "host/lab_runs.hpp"
#include "lab/report.hpp"
#include "match/built_in_scenarios.hpp"
#include "workshop/vary.hpp"

namespace vedette::server {
namespace {

constexpr std::string_view kLab = "/api/lab";
constexpr std::string_view kRuns = "/api/lab/runs";
constexpr std::size_t kThreadsForEachQueue = 2;

Limits for_replays(Limits limits) {
  limits.thinking = kLabLimits.longest_replay;
  return limits;
}

Json limits_json() {
  return {{"games", kLabLimits.games},
          {"variants", workshop::kMostVariants},
          {"running", kLabLimits.running_per_client},
          {"kept", kLabLimits.kept_per_client.count},
          {"hours_running", kLabLimits.longest_run.count()},
          {"hours_kept", nullptr}};
}

[[noreturn]] void give_up_on_lab_work() { throw Failure(status::kUnavailable, "that took too long, and was given up"); }

lab::Study study_of(const ScenarioFile& file, const LabRequest& request, const ai::Interrupt& interrupt) {
  std::vector<lab::Variant> variants = workshop::variants_of(built_in_games(), file, request.vary, interrupt);
  if (variants.empty()) give_up_on_lab_work();
  lab::Study study(std::move(variants), request.batch);
  std::size_t bytes = 0;
  for (const lab::Variant& variant : study.variants) bytes += variant.bytes();
  if (bytes > kLabLimits.scenario_bytes) {
    throw Failure(status::kTooLarge, "that is too many variants of so large a scenario: compare fewer at a time");
  }
  return study;
}

const lab::Variant& variant_asked(const lab::Study& study, int variant) {
  if (variant >= 0 && variant < std::ssize(study.variants)) return study.variants[variant];
  throw Failure(status::kNotFound, fmt::format("this run's variants are 0 to {}", study.variants.size() - 1));
}

std::int64_t index_asked(const lab::Study& study, std::string_view number) {
  const int game = parse_int(number).value_or(0);
  if (game >= 1 && game <= study.batch.games) return game - 1;
  throw Failure(status::kNotFound, fmt::format("this run's games are 1 to {}", study.batch.games));
}

Json report_of(const LabRun& run) { return lab::report_of(run.study, run.results().results()); }

// Plain letters only, since it goes in a header and in a command.
std::string file_stem(const LabRun& run) {
  std::string stem;
  for (const char letter : lower_case(run.study.variants[0].battle().about.name.plain().substr(0, 60))) {
    const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (plain || (!stem.empty() && stem.back() != '-')) stem += plain ? letter : '-';
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() ? "scenario" : stem;
}

Response download(const LabRun& run, const std::string& file) {
  const Json report = report_of(run);
  Response response;
  if (file == "report.json") {
    response = json_response(report);
  } else if (file == "report.csv") {
    response = make_response(status::kOk, "text/csv; charset=utf-8", lab::csv_of(report));
  } else {
    // The command line knows a kept scenario only as the file that its author exports.
    const bool built_in = std::ranges::count(built_in_names(), run.request.scenario) > 0;
    const std::string scenario = built_in ? run.request.scenario : file_stem(run) + ".toml";
    response = make_response(status::kOk, "text/html; charset=utf-8",
                             lab::html_of(lab::report_page(client_files()), run.study, report, scenario));
  }
  response.headers["Content-Disposition"] = fmt::format("attachment; filename=\"{}-{}\"", file_stem(run), file);
  return response;
}

Response brief_status(const LabRun& run, const ai::Interrupt& /*interrupt*/) { return json_response(run.status()); }

Response status_with_report(const LabRun& run, const ai::Interrupt& /*interrupt*/) {
  Json reply = run.status();
  reply["report"] = report_of(run);
  reply["done"] = reply["report"]["games"];
  return json_response(reply);
}

Response replay(const LabRun& run, int variant, std::string_view number, const ai::Interrupt& interrupt) {
  const lab::Pairing pairing = run.study.pairing(index_asked(run.study, number));
  if (!run.can_replay()) {
    throw Failure(status::kConflict, "another version of Vedette played this run: start it again to see its games");
  }
  const Json record = variant_asked(run.study, variant).record(pairing, interrupt);
  if (record.is_null()) give_up_on_lab_work();
  return json_response(record);
}

// `part` is what follows the run's id in the path.
LabRoutes::Reader reader_of(std::string_view part, const Request& request) {
  if (part.empty() && request.parameter("brief") == "1") return brief_status;
  if (part.empty()) return status_with_report;
  if (part == "report.html" || part == "report.csv" || part == "report.json") {
    return [file = std::string(part)](const LabRun& run, const ai::Interrupt&) { return download(run, file); };
  }
  const int variant = parse_int(request.parameter("variant").value_or("0")).value_or(-1);
  if (part == "scenario") {
    return [variant](const LabRun& run, const ai::Interrupt&) {
      return json_response({{"scenario", variant_asked(run.study, variant).describe()}});
    };
  }
  if (take_until(part, '/') != "games") reject_route(request);
  return [variant, number = std::string(part)](const LabRun& run, const ai::Interrupt& interrupt) {
    return replay(run, variant, number, interrupt);
  };
}

}  // namespace

LabRoutes::LabRoutes(Shelf& shelf, const Post& post, const Limits& limits)
    : shelf_(shelf),
      body_bytes_(limits.body_bytes),
      errands_(kLabLimits.waiting, kLabLimits.waiting_per_client,
               "too many requests are waiting for the lab; try again shortly"),
      runs_(std::make_unique<LabRuns>(shelf.store(), post, limits)),
      chores_(post, limits, kThreadsForEachQueue),
      replays_(post, for_replays(limits), kThreadsForEachQueue) {}

LabRoutes::~LabRoutes() = default;

bool LabRoutes::has(const Request& request) {
  const std::string_view path = request.path();
  return path == kLab || path.starts_with("/api/lab/");
}

std::size_t LabRoutes::body_limit(const Request& /*request*/) const { return body_bytes_; }

void LabRoutes::route(const Request& request, const Respond& respond) {
  const bool reads = request.routed_method() == "GET";
  std::string_view path = request.path();
  if (reads && path == kLab) return respond(json_response({{"limits", limits_json()}}));
  if (request.method == "POST" && path == kRuns) return start(request, respond);
  if (!path.starts_with(kRuns) || !path.substr(kRuns.size()).starts_with('/')) reject_route(request);
  path.remove_prefix(kRuns.size() + 1);
  const std::string id(take_until(path, '/'));
  if (reads)
    return read(id, path.starts_with("games/") ? replays_ : chores_, reader_of(path, request), request, respond);
  if (request.method == "POST" && path == "cancel") {
    runs_->cancel(id);
    return read(id, chores_, brief_status, request, respond);
  }
  if (request.method != "DELETE" || !path.empty()) reject_route(request);
  runs_->remove(id);
  stop_readings(id);
  respond(json_response(Json::object()));
}

void LabRoutes::start(const Request& request, const Respond& respond) {
  const LabRequest asked = read_lab_request(parse_object(request.body), kLabLimits.games);
  runs_->require_room(request.client);
  const auto prepare = [runs = runs_.get(), asked, file = shelf_.find(asked.scenario),
                        client = request.client](const ai::Interrupt& interrupt) -> Errands::Finish {
    lower_this_threads_priority();
    // At this priority the deadline for a thought is too near, so only being given up stops it.
    lab::Study study = study_of(file, asked, {interrupt.cancelled});
    return [runs, run = std::make_shared<LabRun>(client, asked, std::move(study))] {
      runs->start(run);
      return json_response(run->status());
    };
  };
  errands_.run(chores_, request, respond, prepare, true);
}

void LabRoutes::read(const std::string& id, WorkQueue& queue, Reader reader, const Request& request,
                     const Respond& respond) {
  auto work = [open = runs_->find(id), reader = std::move(reader)](const ai::Interrupt& interrupt) {
    lower_this_threads_priority();
    return Errands::ready(reader(*open(), interrupt));
  };
  const auto unwanted = std::make_shared<std::atomic<bool>>(false);
  Request watched = request;
  watched.abandoned = unwanted;
  errands_.run(queue, watched, respond, std::move(work));
  readings_.push_back({id, request.abandoned, unwanted});
}

void LabRoutes::stop_readings(std::string_view deleted_run) {
  std::erase_if(readings_, [](const Reading& reading) { return reading.unwanted.expired(); });
  for (const Reading& reading : readings_) {
    const auto unwanted = reading.unwanted.lock();
    if (unwanted && (reading.run == deleted_run || (reading.hung_up && *reading.hung_up))) *unwanted = true;
  }
}

void LabRoutes::tick(Clock::time_point now) {
  stop_readings();
  runs_->tick(now);
  chores_.tick(now);
  replays_.tick(now);
}

}  // namespace vedette::server
