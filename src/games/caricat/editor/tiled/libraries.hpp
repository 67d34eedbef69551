// What reading Tiled's files needs of the platform's libraries.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace vedette::caricat::editor {

struct XmlElement {
  std::string name;
  int line = 0;
  std::string text;  // its first that is not blank
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<XmlElement> children;
};

// Gives each element without its children, in the file's order. The root's depth is 0. Throws ProblemError.
void walk_xml(std::string_view text, const std::function<void(int depth, XmlElement)>& take);

// Each gives nothing if the data is damaged, or would come to more than `most_bytes`.
std::optional<std::string> unpack_zstd(std::string_view packed, std::size_t most_bytes);
std::optional<std::string> unpack_zlib_or_gzip(std::string packed, std::size_t most_bytes);

}  // namespace vedette::caricat::editor
