// A list of games, from what is stored beside each record, so that none has to be replayed.
#pragma once

#include "host/chat.hpp"

namespace vedette::server {

class Summaries {
 public:
  Summaries(Store& store, Chat& chat, const Limits& limits) : store_(store), chat_(chat), limits_(limits) {}

  // A game that cannot be shown has `error` and `status` in its place.
  Response list(const Request& request);

 private:
  Json summary(const std::string& id, std::string_view token);

  Store& store_;
  Chat& chat_;
  Limits limits_;
};

}  // namespace vedette::server
