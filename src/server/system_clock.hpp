#pragma once

#include "host/environment.hpp"

namespace vedette::server {

class SystemClock final : public host::Clock {
 public:
  host::Time steady() const override { return std::chrono::steady_clock::now(); }
  std::chrono::milliseconds since_epoch() const override {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch());
  }
};

}  // namespace vedette::server
