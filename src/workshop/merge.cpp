#include "workshop/merge.hpp"

#include "core/json.hpp"
#include "workshop/document.hpp"
#include "workshop/game_support.hpp"
#include "workshop/inspect.hpp"

namespace vedette::workshop {

Json report_merge(const GameList& games, const Json& document, const Problems& upload, const ImportOptions& options) {
  Json report{{"document", nullptr}, {"text", nullptr}, {"problems", list_problems(upload)}};
  for (Json& problem : report["problems"]) problem["source"] = "upload";
  if (upload.has_errors()) return report;
  stop_if_due(options.interrupt);
  const ScenarioFile merged{"scenario", write_toml(games, document), options.scenario_path, options.scenario_encoding};
  for (Json& problem : problems_of(games, merged, options.interrupt)) report["problems"].push_back(std::move(problem));
  report["document"] = document;
  report["text"] = merged.text;
  return report;
}

Json import_map(const GameList& games, Json document, std::string_view tiled, const FileFinder& find_file,
                const ImportOptions& options) {
  const std::optional<MapImport>& importer = declared_support(games, document).map_import;
  if (!importer) {
    for (const GameModule& game : games.all()) {
      if (game.workshop != nullptr && game.workshop->map_import)
        throw ProblemError(game.workshop->map_import->refusal());
    }
    throw BadInput("no game here can import a map");
  }
  Problems problems("");
  try {
    importer->merge(document, tiled, find_file, options, problems);
  } catch (const ProblemError& fault) {
    problems.add(fault.problem());
  }
  return report_merge(games, document, problems, options);
}

std::string decode_upload(std::string_view bytes, std::size_t most_bytes, const TextEncoding& encoding,
                          const Phrase& not_text) {
  if (bytes.size() > most_bytes) throw ProblemError(Phrase("file-too-big", {{"most", most_bytes >> 20U}}));
  for (const std::string_view mark :
       {"PK\x03\x04", "\xd0\xcf\x11\xe0", "\x1f\x8b", "\x89PNG", "\xff\xd8\xff", "%PDF"}) {
    if (bytes.starts_with(mark)) throw ProblemError(not_text);
  }
  return decode_text(bytes, encoding);
}

}  // namespace vedette::workshop
