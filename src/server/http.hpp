// Requests and responses as the transport knows them.
#pragma once

#include "host/request.hpp"
#include "server/limits.hpp"

namespace vedette::server {

using Headers = std::map<std::string, std::string, std::less<>>;

struct HttpRequest {
  std::string method;
  std::string target;
  Headers headers;  // names in lower case
  std::string body;
  std::string client;  // the address that limits are counted against
  bool wants_socket = false;
  std::shared_ptr<const std::atomic<bool>> abandoned;  // set if the caller hangs up before the reply; may be null

  std::string_view header(std::string_view name) const {  // empty when absent
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
  }
  // HEAD is routed as GET, and the transport leaves out the body.
  std::string_view routed_method() const { return method == "HEAD" ? std::string_view("GET") : method; }
  std::string_view path() const { return std::string_view(target).substr(0, target.find('?')); }
};

struct HttpResponse {
  int status = host::status::kOk;
  Headers headers;
  std::string body;
};

// Any thread may use it.
using HttpRespond = std::function<void(HttpResponse)>;

// With the headers that every response of ours has.
HttpResponse make_response(int status, std::string_view content_type, std::string body);
HttpResponse error_response(int status, std::string_view message);

std::string_view trim(std::string_view text);

// None of these throws, or waits: one thread calls them for everybody.
class Service {
 public:
  virtual ~Service() = default;
  // Asked before the body is read.
  virtual std::size_t body_limit(const HttpRequest& request) const = 0;
  // Responds once, now or later. kSwitchToSocket accepts a request that wants a socket.
  virtual void handle(HttpRequest request, HttpRespond respond) = 0;
  virtual void open_socket(const HttpRequest& request, std::string_view first_frame,
                           const std::shared_ptr<host::Socket>& socket) = 0;
  // About once a second.
  virtual void tick() = 0;
};

}  // namespace vedette::server
