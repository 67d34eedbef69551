#include <ranges>

#include "core/browser/script.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "games/caricat/editor/support.hpp"
#include "games/caricat/editor/tiled/libraries.hpp"

namespace vedette::caricat::editor {

void walk_xml(std::string_view text, const std::function<void(int depth, XmlElement)>& take) {
  const std::string lines = call_script("walkXml", {text}).value();
  for (const auto line : std::views::split(lines, '\n')) {
    const Json part = parse_object({line.begin(), line.end()});
    const int at = part.at("line").get<int>();
    if (part.contains("fault"))
      throw ProblemError(Phrase("tiled.not-xml", {{"detail", string_member(part, "fault")}}), {at});
    XmlElement element{string_member(part, "name"), at, string_member(part, "text")};
    for (const Json& pair : part.at("attributes"))
      element.attributes.emplace_back(pair[0].get<std::string>(), pair[1].get<std::string>());
    take(part.at("depth").get<int>(), std::move(element));
  }
}

std::optional<std::string> unpack_zstd(std::string_view packed, std::size_t most_bytes) {
  return call_script("unpackZstd", {packed, std::to_string(most_bytes)});
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the native one needs a copy.
std::optional<std::string> unpack_zlib_or_gzip(std::string packed, std::size_t most_bytes) {
  return call_script("unpackZlibOrGzip", {packed, std::to_string(most_bytes)});
}

}  // namespace vedette::caricat::editor
