#include "games/caricat/editor/tiled/linked_files.hpp"

#include "core/json.hpp"
#include "games/caricat/editor/tiled/formats.hpp"

namespace vedette::caricat::editor {

const Json& LinkedFiles::open(const std::string& path) {
  const auto [entry, is_new] = files_.try_emplace(path);
  File& file = entry->second;
  try {
    if (is_new) {
      const std::string bytes = bytes_read_ > workshop::kMaxTiledBytes ? "" : find_file_(path);
      bytes_read_ += bytes.size();
      if (bytes_read_ > workshop::kMaxTiledBytes)
        throw ProblemError(Phrase("tiled.files-too-big", {{"most", workshop::kMaxTiledBytes >> 20U}}));
      file.content = std::make_shared<const Json>(read_tiled(bytes, encoding_));
    }
  } catch (const ProblemError& unreadable) {
    file.failure = Phrase("tiled.unreadable-file", {{"name", path}, {"cause", unreadable.problem()}});
  } catch (const BadInput& unreadable) {
    file.failure = Phrase("tiled.unreadable-file", {{"name", path}, {"cause", unreadable.what()}});
  }
  if (!file.content) throw ProblemError(file.failure);
  return *file.content;
}

}  // namespace vedette::caricat::editor
