// What a browser asks the host to remember, such as its seats, against the day that its own storage is erased.
// Its secret is the only key: the store holds neither that nor anything readable.
#pragma once

#include "host/disk_shares.hpp"
#include "host/environment.hpp"

namespace vedette::host {

// One thread at a time.
class Browsers {
 public:
  Browsers(const Environment& env, DiskShares& shares);
  void answer(const Call& call);

 private:
  const Environment& env_;
  DiskShares& shares_;
};

}  // namespace vedette::host
