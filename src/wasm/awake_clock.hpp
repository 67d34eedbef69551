// A clock that leaves out the time for which a browser has suspended the page.
#pragma once

#include "host/environment.hpp"

namespace vedette::wasm {

class AwakeClock final : public host::Clock {
 public:
  host::Time steady() const override { return std::chrono::steady_clock::now() - slept_; }
  std::chrono::milliseconds since_epoch() const override {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch());
  }

  void begin_waiting() { waiting_since_ = steady(); }
  // Whether it has slept: a tick comes each second, so no wait is otherwise long.
  bool end_waiting() {
    constexpr std::chrono::seconds kLongestWait{4};
    const host::Duration waited = steady() - waiting_since_;
    if (waited > kLongestWait) slept_ += waited;
    return waited > kLongestWait;
  }

 private:
  host::Duration slept_{};
  host::Time waiting_since_ = steady();
};

}  // namespace vedette::wasm
