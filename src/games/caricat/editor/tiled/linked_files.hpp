// The tilesets and templates that a Tiled map keeps in files of their own.
#pragma once

#include <map>
#include <memory>

#include "core/error.hpp"
#include "workshop/import.hpp"

namespace vedette::caricat::editor {

class LinkedFiles {
 public:
  LinkedFiles(workshop::FileFinder find_file, TextEncoding encoding)
      : find_file_(std::move(find_file)), encoding_(std::move(encoding)) {}

  // By its path from the map. Each is read once, and lasts as long as this does. Throws ProblemError.
  const Json& open(const std::string& path);

 private:
  struct File {
    std::shared_ptr<const Json> content;
    Phrase failure;
  };

  workshop::FileFinder find_file_;
  TextEncoding encoding_;
  std::map<std::string, File> files_;
  std::size_t bytes_read_ = 0;
};

}  // namespace vedette::caricat::editor
