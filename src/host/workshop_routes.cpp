#include "host/workshop_routes.hpp"

#include <fmt/format.h>

#include <limits>

#include "core/base64.hpp"
#include "core/document.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "games/list.hpp"
#include "workshop/document.hpp"
#include "workshop/import.hpp"
#include "workshop/inspect.hpp"

namespace vedette::server {
namespace {

constexpr std::string_view kTools = "/api/workshop/";
constexpr std::string_view kKept = "/api/scenarios/";

bool is_get(const Request& request) { return request.routed_method() == "GET"; }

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
std::string text_of(const Json& body) {
  if (has_field(body, "text")) return normalise_text(string_field(body, "text"));
  if (has_field(body, "bytes")) return decode_text(bytes_field(body, "bytes"), encoding_of(body));
  return workshop::write_toml(built_in_games(), document_field(body));
}

// A file in the wrong encoding is reported as any other problem of the file is.
std::optional<ScenarioFile> file_of(const Json& body, Json& report) {
  try {
    return ScenarioFile{"scenario", text_of(body)};
  } catch (const ProblemError& error) {
    if (error.problem().code != "encoding") throw;
    Problems problems("");
    problems.add(error.problem());
    report["problems"] = workshop::list_problems(problems);
    return std::nullopt;
  }
}

Json read(const Json& body, const ai::Interrupt& interrupt) {
  Json report{{"document", nullptr}};
  const std::optional<ScenarioFile> file = file_of(body, report);
  if (!file) return report;
  return {{"problems", workshop::problems_of(built_in_games(), *file, interrupt)},
          {"document", workshop::read_document(built_in_games(), file->text)}};
}

Json check(const Json& body, const ai::Interrupt& interrupt) {
  Json report{{"text", nullptr}, {"players", Json::array()}, {"scenario", nullptr}, {"view", nullptr}};
  const std::optional<ScenarioFile> file = file_of(body, report);
  if (!file) return report;
  report = workshop::inspect(built_in_games(), *file, interrupt);
  report["text"] = file->text;
  return report;
}

Json import_units(const Json& body, const ai::Interrupt& interrupt) {
  return workshop::import_units(built_in_games(), document_field(body), bytes_field(body, "bytes"),
                                {.encoding = encoding_of(body), .interrupt = interrupt});
}

// A tileset or a template is looked for only among those sent with the map, by the last part of its path.
Json import_map(const Json& body, const ai::Interrupt& interrupt) {
  const Json sent = object_field(body, "tilesets");
  const auto find_file = [&](const std::string& path) {
    const std::string name = path.substr(path.find_last_of("/\\") + 1);
    if (!sent.contains(name)) throw ProblemError(Phrase("tiled.not-sent"));
    return bytes_field(sent, name.c_str());
  };
  return workshop::import_map(built_in_games(), document_field(body), bytes_field(body, "bytes"), find_file,
                              {.encoding = encoding_of(body), .interrupt = interrupt});
}

Json export_units(const Json& body, const ai::Interrupt& /*interrupt*/) {
  return {{"csv", workshop::export_units(built_in_games(), document_field(body))}};
}

using Tool = Json (*)(const Json& body, const ai::Interrupt& interrupt);

Tool find_tool(std::string_view name) {
  static const std::map<std::string_view, Tool> tools{{"read", read},
                                                      {"check", check},
                                                      {"import-units", import_units},
                                                      {"import-map", import_map},
                                                      {"export-units", export_units}};
  const auto found = tools.find(name);
  return found == tools.end() ? nullptr : found->second;
}

Shelf::Draft draft_of(const Json& body, const ShelfLimits& limits) {
  Shelf::Draft draft{text_of(body)};
  if (draft.text.size() > kMaxDocumentBytes) throw Failure(status::kTooLarge, "the file is over the limit of 1 MB");
  if (body.contains("tracing")) draft.tracing = body["tracing"].is_null() ? "" : to_text(object_field(body, "tracing"));
  if (draft.tracing && draft.tracing->size() > limits.tracing_bytes) {
    throw Failure(status::kTooLarge, fmt::format("the traced picture is over the limit of {} MB: use a smaller one",
                                                 limits.tracing_bytes >> 20U));
  }
  return draft;
}

Errands::Finish ready(const Json& reply) { return Errands::ready(json_response(reply)); }

Errands::Work cancellable(Errands::Work work) {
  return [work = std::move(work)](const ai::Interrupt& interrupt) {
    try {
      return work(interrupt);
    } catch (const workshop::Cancelled& cancelled) {
      throw Failure(status::kUnavailable, cancelled.what());
    }
  };
}

}  // namespace

WorkshopRoutes::WorkshopRoutes(Shelf& shelf, WorkQueue& queue, const Limits& limits)
    : shelf_(shelf),
      queue_(queue),
      small_body_bytes_(limits.body_bytes),
      errands_(shelf.limits().waiting, shelf.limits().waiting_per_client,
               "too many scenarios are waiting to be read; try again shortly") {}

bool WorkshopRoutes::has(const Request& request) {
  const std::string_view path = request.path();
  return path.starts_with(kTools) || path.starts_with(kKept) || (path == "/api/scenarios" && request.method == "POST");
}

std::size_t WorkshopRoutes::body_limit(const Request& request) const {
  return request.method == "POST" ? shelf_.limits().body_bytes : small_body_bytes_;
}

void WorkshopRoutes::route(const Request& request, const Respond& respond) {
  std::string_view path = request.path();
  if (path.starts_with(kTools)) return route_tool(path.substr(kTools.size()), request, respond);
  if (!path.starts_with(kKept)) return keep("", request, respond);
  path.remove_prefix(kKept.size());
  const std::string id(take_until(path, '/'));
  route_kept(id, path, request, respond);
}

void WorkshopRoutes::route_tool(std::string_view name, const Request& request, const Respond& respond) {
  if (name == "defaults" && is_get(request)) return respond(json_response(workshop::defaults(built_in_games())));
  const Tool tool = find_tool(name);
  if (tool == nullptr || request.method != "POST") reject_route(request);
  errands_.run(queue_, request, respond, cancellable([tool, body = request.body](const ai::Interrupt& interrupt) {
                 return ready(tool(parse_object(body), interrupt));
               }));
}

void WorkshopRoutes::route_kept(const std::string& id, std::string_view part, const Request& request,
                                const Respond& respond) {
  if (is_get(request) && part.empty()) return show(id, request, respond);
  const bool known = request.method == "POST" ? part.empty() || part == "delete" : is_get(request) && part == "tracing";
  if (!known) reject_route(request);
  shelf_.require_token(id, request.token());
  if (part.empty()) return keep(id, request, respond);
  if (part == "tracing") {
    return respond(make_response(status::kOk, "application/json",
                                 fmt::format("{{\"tracing\":{}}}", shelf_.tracing(id).value_or("null"))));
  }
  shelf_.remove(id);
  respond(json_response(Json::object()));
}

void WorkshopRoutes::show(const std::string& id, const Request& request, const Respond& respond) {
  const bool brief = request.parameter("brief") == "1";
  errands_.run(queue_, request, respond,
               cancellable([id, brief, kept = shelf_.open(id)](const ai::Interrupt& interrupt) {
                 Json reply = workshop::inspect(built_in_games(), kept.file, interrupt);
                 if (brief) return ready({{"id", id}, {"players", reply["players"]}, {"scenario", reply["scenario"]}});
                 reply.update({{"id", id},
                               {"revision", kept.revision},
                               {"text", kept.file.text},
                               {"document", workshop::read_document(built_in_games(), kept.file.text)}});
                 return ready(reply);
               }));
}

void WorkshopRoutes::keep(const std::string& id, const Request& request, const Respond& respond) {
  errands_.run(queue_, request, respond,
               [shelf = &shelf_, limits = shelf_.limits(), id, text = request.body,
                client = request.client](const ai::Interrupt&) -> Errands::Finish {
                 const Json body = parse_object(text);
                 const std::int64_t revision =
                     id.empty() ? 0 : integer_field(body, "revision", 0, std::numeric_limits<int>::max());
                 return [shelf, id, client, revision, draft = draft_of(body, limits)] {
                   if (!id.empty()) return json_response({{"revision", shelf->save(id, revision, draft, client)}});
                   const Shelf::Ticket ticket = shelf->add(draft, client);
                   return json_response({{"id", ticket.id}, {"token", ticket.token}, {"revision", 1}});
                 };
               });
}

}  // namespace vedette::server
