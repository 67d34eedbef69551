#include "host/workshop_routes.hpp"

#include <fmt/format.h>

#include <limits>

#include "core/base64.hpp"
#include "core/document.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "workshop/document.hpp"
#include "workshop/import.hpp"
#include "workshop/inspect.hpp"

namespace vedette::host {
namespace {

std::string bytes_field(const Json& body, const char* key) {
  std::optional<std::string> bytes = from_base64(string_field(body, key));
  if (!bytes) throw BadInput(fmt::format("\"{}\" must be a file in base64", key));
  return *std::move(bytes);
}

const Json& document_field(const Json& body) {
  const Json& document = workshop::member(body, "document");
  if (!document.is_object()) throw BadInput("\"document\" must be a scenario, as a JSON object");
  return document;
}

TextEncoding encoding_of(const Json& body) {
  TextEncoding encoding{string_field(body, "encoding", "utf-8"), "the field \"encoding\""};
  require_known_encoding(encoding.name);
  return encoding;
}

// A scenario comes as a `document`, as `text`, or as the `bytes` of its file.
std::string text_of(const GameList& games, const Json& body) {
  if (has_field(body, "text")) return normalise_text(string_field(body, "text"));
  if (has_field(body, "bytes")) return decode_text(bytes_field(body, "bytes"), encoding_of(body));
  return workshop::write_toml(games, document_field(body));
}

// A file in the wrong encoding is reported as any other problem of the file is.
std::optional<ScenarioFile> file_of(const GameList& games, const Json& body, Json& report) {
  try {
    return ScenarioFile{"scenario", text_of(games, body)};
  } catch (const ProblemError& error) {
    if (error.problem().code != "encoding") throw;
    Problems problems("");
    problems.add(error.problem());
    report["problems"] = workshop::list_problems(problems);
    return std::nullopt;
  }
}

Draft draft_of(const GameList& games, const Json& body, const ScenarioLimits& limits) {
  Draft draft{text_of(games, body)};
  if (draft.text.size() > kMaxDocumentBytes) throw Failure(status::kTooLarge, "the file is over the limit of 1 MB");
  if (body.contains("tracing")) draft.tracing = body["tracing"].is_null() ? "" : to_text(object_field(body, "tracing"));
  if (draft.tracing && draft.tracing->size() > limits.tracing_bytes) {
    throw Failure(status::kTooLarge, fmt::format("the traced picture is over the limit of {} MB: use a smaller one",
                                                 limits.tracing_bytes >> 20U));
  }
  return draft;
}

BackgroundRequests::Finish ready(const Json& reply) { return BackgroundRequests::ready(json_response(reply)); }

BackgroundRequests::Work cancellable(BackgroundRequests::Work work) {
  return [work = std::move(work)](const ai::Interrupt& interrupt) {
    try {
      return work(interrupt);
    } catch (const workshop::Cancelled& cancelled) {
      throw Failure(status::kUnavailable, cancelled.what());
    }
  };
}

}  // namespace

Json tools::read(const GameList& games, const Json& body, const ai::Interrupt& interrupt) {
  Json report{{"document", nullptr}};
  const std::optional<ScenarioFile> file = file_of(games, body, report);
  if (!file) return report;
  return {{"problems", workshop::problems_of(games, *file, interrupt)},
          {"document", workshop::read_document(games, file->text)}};
}

Json tools::check(const GameList& games, const Json& body, const ai::Interrupt& interrupt) {
  Json report{{"text", nullptr}, {"players", Json::array()}, {"scenario", nullptr}, {"view", nullptr}};
  const std::optional<ScenarioFile> file = file_of(games, body, report);
  if (!file) return report;
  report = workshop::inspect(games, *file, interrupt);
  report["text"] = file->text;
  return report;
}

Json tools::import_units(const GameList& games, const Json& body, const ai::Interrupt& interrupt) {
  return workshop::import_units(games, document_field(body), bytes_field(body, "bytes"),
                                {.encoding = encoding_of(body), .interrupt = interrupt});
}

// A tileset or a template is looked for only among those sent with the map, by the last part of its path.
Json tools::import_map(const GameList& games, const Json& body, const ai::Interrupt& interrupt) {
  const Json sent = object_field(body, "tilesets");
  const auto find_file = [&](const std::string& path) {
    const std::string name = path.substr(path.find_last_of("/\\") + 1);
    if (!sent.contains(name)) throw ProblemError(Phrase("tiled.not-sent"));
    return bytes_field(sent, name.c_str());
  };
  return workshop::import_map(games, document_field(body), bytes_field(body, "bytes"), find_file,
                              {.encoding = encoding_of(body), .interrupt = interrupt});
}

Json tools::export_units(const GameList& games, const Json& body, const ai::Interrupt& /*interrupt*/) {
  return {{"csv", workshop::export_units(games, document_field(body))}};
}

WorkshopRoutes::WorkshopRoutes(const Environment& env, KeptScenarios& scenarios)
    : env_(env),
      scenarios_(scenarios),
      requests_(env.limits.scenarios.waiting, env.limits.scenarios.waiting_per_client,
                "too many scenarios are waiting to be read; try again shortly"),
      work_(env, {queue::kWorkshop, env.limits.tasks_at_once, env.limits.thinking}) {}

void WorkshopRoutes::defaults(const Call& call) const {
  call.respond({.body = to_text(workshop::defaults(env_.games)), .is_constant = true});
}

Handler WorkshopRoutes::tool(tools::Tool* tool) {
  return [this, tool](const Call& call) {
    const auto use = [tool, &games = env_.games, body = call.request.body](const ai::Interrupt& interrupt) {
      return ready(tool(games, parse_object(body), interrupt));
    };
    requests_.run(work_, call, cancellable(use));
  };
}

void WorkshopRoutes::tracing(const Call& call) {
  call.respond(json_text_response(fmt::format("{{\"tracing\":{}}}", env_.store.tracing(call.id).value_or("null"))));
}

void WorkshopRoutes::remove(const Call& call) {
  env_.store.remove_scenario(call.id);
  call.reply(Json::object());
}

void WorkshopRoutes::show(const Call& call) {
  const bool brief = call.request.parameter("brief") == "1";
  const auto inspect = [&games = env_.games, id = call.id, brief,
                        kept = scenarios_.open(call.id)](const ai::Interrupt& interrupt) {
    Json reply = workshop::inspect(games, kept.file, interrupt);
    if (brief) return ready({{"id", id}, {"players", reply["players"]}, {"scenario", reply["scenario"]}});
    reply.update({{"id", id},
                  {"revision", kept.revision},
                  {"text", kept.file.text},
                  {"document", workshop::read_document(games, kept.file.text)}});
    return ready(reply);
  };
  requests_.run(work_, call, cancellable(inspect));
}

void WorkshopRoutes::keep(const Call& call) {
  const auto read = [this, &games = env_.games, limits = env_.limits.scenarios, id = call.id, text = call.request.body,
                     client = call.request.client](const ai::Interrupt&) -> BackgroundRequests::Finish {
    const Json body = parse_object(text);
    const std::int64_t revision = id.empty() ? 0 : integer_field(body, "revision", 0, std::numeric_limits<int>::max());
    return [this, id, client, revision, draft = draft_of(games, body, limits)] {
      if (!id.empty()) return json_response({{"revision", scenarios_.save(id, revision, draft, client)}});
      const KeptScenarios::Added added = scenarios_.add(draft, client);
      return json_response({{"id", added.id}, {"token", added.token}, {"revision", 1}});
    };
  };
  requests_.run(work_, call, read);
}

}  // namespace vedette::host
