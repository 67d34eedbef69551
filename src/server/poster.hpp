// Posts JSON to one URL that the operator gave, from a thread of its own. That URL may be a secret: it is never logged.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <thread>

#include "host/host.hpp"
#include "server/limits.hpp"

namespace vedette::server {

class Poster {
 public:
  // `name` is what the log calls it.
  Poster(std::string url, std::string name, const ServerLimits& limits);

  // Never waits.
  void send(std::string body, host::Delivered delivered);
  // No host::Delivered is called once this has returned.
  void stop();

 private:
  void work(const std::stop_token& stop);

  std::string url_;
  std::string name_;
  ServerLimits limits_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<std::pair<std::string, host::Delivered>> waiting_;  // each with its body
  std::jthread thread_;                                          // last, so that it stops before the rest goes
};

}  // namespace vedette::server
