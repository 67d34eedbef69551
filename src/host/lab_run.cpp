#include "host/lab_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/json.hpp"
#include "lab/bench.hpp"
#include "lab/checkpoint.hpp"
#include "match/recorded_match.hpp"

namespace vedette::host {
namespace {

constexpr std::int64_t kUsualGames = 1'000;
constexpr std::array<std::string_view, 4> kRunStates{"running", "done", "cancelled", "failed"};

std::vector<std::string> strings_field(const Json& body, const char* key, std::vector<std::string> fallback) {
  if (!has_field(body, key)) return fallback;
  const Json list = body[key].is_array() ? body[key] : Json::array({body[key]});
  if (!std::all_of(list.begin(), list.end(), [](const Json& item) { return item.is_string(); })) {
    throw BadInput(fmt::format("\"{}\" must be a list of strings", key));
  }
  return list.get<std::vector<std::string>>();
}

Json lab_request_json(const LabRequest& request) {
  const lab::Batch& batch = request.batch;
  return {{"scenario", request.scenario}, {"games", batch.games}, {"players", batch.players},
          {"paired", batch.paired},       {"seed", batch.seed},   {"vary", request.vary}};
}

std::vector<lab::Variant> variants_in(const GameList& games, const Json& plan) {
  std::vector<lab::Variant> variants;
  for (const Json& source : array_field(plan, "variants")) {
    std::vector<lab::Setting> settings;
    for (const Json& setting : array_field(source, "settings")) settings.push_back({setting.at(0), setting.at(1)});
    ScenarioDocument document = document_of(source);
    variants.emplace_back(games, document, std::move(settings));
  }
  return variants;
}

}  // namespace

LabRequest read_lab_request(const Json& body, std::int64_t most_games) {
  const std::vector<std::string> players = strings_field(body, "players", {"lieutenant", "lieutenant"});
  if (players.size() != 2) throw BadInput("\"players\" must name two computer players");
  return {string_field(body, "scenario"),
          strings_field(body, "vary", {}),
          {.players = {players[0], players[1]},
           .games = integer_field(body, "games", 1, most_games, kUsualGames),
           .paired = bool_field(body, "paired", false),
           .seed = seed_field(body, "seed", 1)}};
}

const std::string& LabGames::signature() {
  const std::lock_guard lock(mutex_);
  if (signature_.empty()) signature_ = lab::play_signature(list);
  return signature_;
}

LabRun::LabRun(LabGames& games, std::string owner, LabRequest asked, lab::Study planned)
    : id(random_id()),
      client(std::move(owner)),
      request(std::move(asked)),
      study(std::move(planned)),
      signature_(games.signature()),
      results_(std::make_unique<lab::StudyResults>(study)) {}

LabRun::LabRun(LabGames& games, const StoredRun& stored) : LabRun(games, stored, parse_object(stored.plan)) {}

LabRun::LabRun(LabGames& games, const StoredRun& stored, const Json& plan)
    : id(stored.id),
      client(stored.client),
      request(read_lab_request(plan, std::numeric_limits<int>::max())),
      study(variants_in(games.list, plan), request.batch) {
  const Json results = parse_object(stored.results);
  signature_ = string_field(results, "signature");
  std::optional<lab::Checkpoint> checkpoint = lab::read_checkpoint(results, study);
  const auto state =
      static_cast<State>(std::find(kRunStates.begin(), kRunStates.end() - 1, stored.state) - kRunStates.begin());
  if (state == State::Running && (!checkpoint || signature_ != games.signature())) {
    signature_ = games.signature();
    results_ = std::make_unique<lab::StudyResults>(study);
    return;
  }
  if (!checkpoint) throw Failure(status::kConflict, "another version of Vedette counted this run: start it again");
  results_ = std::make_unique<lab::StudyResults>(study, *std::move(checkpoint), state != State::Running);
  state_ = state;
  can_replay_ = signature_ == games.signature();
}

Json LabRun::status() const {
  // Read first, so that a run which has ended is never shown short of its last games.
  const std::string state = state_text();
  const lab::Progress progress = results_->progress();
  const std::optional<double> left = state == "running" ? progress.seconds_left() : std::nullopt;
  Json json{{"id", id},
            {"state", state},
            {"request", lab_request_json(request)},
            {"done", progress.done},
            {"total", progress.total},
            {"seconds", progress.seconds},
            {"seconds_left", left ? Json(*left) : Json()}};
  if (state == "failed") json["error"] = "the server met a fault of its own; its log says more";
  return json;
}

void LabRun::end(State how) {
  results_->close();
  State expected = State::Running;
  state_.compare_exchange_strong(expected, how);
}

std::string LabRun::plan_text() const {
  Json plan = lab_request_json(request);
  for (const lab::Variant& variant : study.variants) {
    Json source = variant.source();
    source["settings"] = Json::array();
    for (const auto& [key, value] : variant.settings()) source["settings"].push_back(Json::array({key, value}));
    plan["variants"].push_back(std::move(source));
  }
  return to_text(plan);
}

std::string LabRun::state_text() const { return std::string(kRunStates.at(static_cast<std::size_t>(state_.load()))); }

std::string LabRun::results_text() const {
  Json results = lab::checkpoint_json(results_->checkpoint());
  results["signature"] = signature_;
  return to_text(results);
}

}  // namespace vedette::host
