// What a browser asks the server to remember, such as its seats, against the day that its own storage is erased.
// Its cookie is the only key: the database holds neither that nor anything readable.
#pragma once

#include "host/disk_shares.hpp"
#include "server/database.hpp"

namespace vedette::server {

// One thread at a time.
class BrowserStore {
 public:
  BrowserStore(Storage& storage, DiskShares& shares, const Limits& limits);
  Response answer(const Request& request);

 private:
  struct Stored {
    std::string client;
    std::string bytes;
  };

  Stored load(const std::string& id);
  void save(const std::string& id, const Stored& before, const Stored& after);

  Storage& storage_;
  DiskShares& shares_;
  Limits limits_;
};

}  // namespace vedette::server
