// Puts the host behind HTTP: guards each request, turns headers into the host's fields and back, and serves the client.
#pragma once

#include <mutex>
#include <span>

#include "core/embedded.hpp"
#include "host/host.hpp"
#include "server/guard.hpp"

namespace vedette::server {

class HttpService final : public Service {
 public:
  // `files` are the client's. The host takes its API's description and the lab's page from them.
  HttpService(const host::Environment& env, host::HostOptions options, Guard guard,
              std::span<const EmbeddedFile> files);

  std::size_t body_limit(const HttpRequest& request) const override;
  void handle(HttpRequest request, HttpRespond respond) override;
  void open_socket(const HttpRequest& request, std::string_view first_frame,
                   const std::shared_ptr<host::Socket>& socket) override;
  void tick() override { host_.tick(); }

  host::Host& application() { return host_; }

 private:
  HttpResponse over_http(host::Response response, const HttpRequest& request);

  host::Runner& runner_;
  Guard guard_;
  std::span<const EmbeddedFile> files_;
  std::mutex mutex_;
  std::map<std::string, std::string> packed_;  // the constant replies, by path
  host::Host host_;                            // last, so that no job is left running when the rest goes
};

}  // namespace vedette::server
