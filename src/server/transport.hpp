// HTTP and WebSocket over TCP, and the loop that runs them. Boost goes no further than transport.cpp.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/http.hpp"

namespace vedette::server {

class Transport {
 public:
  // Listens at once, on any free port if `port` is 0. Throws BadInput if it cannot.
  Transport(const std::string& host, int port, const ServerLimits& limits,
            const std::vector<std::string>& trusted_proxies = {});
  ~Transport();

  // http://HOST:PORT/
  std::string address() const;
  // The same, but one that this machine can call if it listens on all.
  std::string address_from_here() const;
  bool is_loopback() const;
  // Until stop(), SIGINT or SIGTERM.
  void run(Service& service);
  // From any thread.
  void stop();

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace vedette::server
