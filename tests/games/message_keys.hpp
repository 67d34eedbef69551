// The keys of one of the client's files of messages.
#pragma once

#include <fstream>

#include "core/json.hpp"

namespace vedette::test {

inline std::vector<std::string> message_keys(const std::string& path) {
  std::vector<std::string> keys;
  const Json messages = Json::parse(std::ifstream(path));
  for (const auto& message : messages.items()) keys.push_back(message.key());
  return keys;
}

}  // namespace vedette::test
