// What the operator's commands do to a data folder. Only one program may write its database, so while a server has
// it, that server is asked.
#pragma once

#include <filesystem>
#include <string>

#include "core/json_fwd.hpp"

namespace vedette {
class GameList;
}

namespace vedette::server {

// `command` has `cmd` and its fields, as Administration takes them. Throws BadInput.
Json run_operator_command(const GameList& games, const std::string& data_folder, const Json& command);

// Tells those commands where the server is, and the key that they must show, for as long as this lives.
class OperatorFile {
 public:
  OperatorFile(const std::filesystem::path& data_folder, const std::string& address, const std::string& key);
  OperatorFile(const OperatorFile&) = delete;
  OperatorFile& operator=(const OperatorFile&) = delete;
  ~OperatorFile();

 private:
  std::filesystem::path path_;
};

}  // namespace vedette::server
