// Where the network meets the routes.
#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/json_fwd.hpp"
#include "host/limits.hpp"

namespace vedette::server {

// Has a function called soon, in turn with the others that are given to it. Any thread may use it.
using Post = std::function<void(std::function<void()>)>;

namespace status {
inline constexpr int kSwitchToSocket = 101;
inline constexpr int kOk = 200;
inline constexpr int kNotModified = 304;
inline constexpr int kBadRequest = 400;
inline constexpr int kForbidden = 403;
inline constexpr int kNotFound = 404;
inline constexpr int kConflict = 409;
inline constexpr int kTooLarge = 413;
inline constexpr int kTooMany = 429;
inline constexpr int kOurFault = 500;
inline constexpr int kUnavailable = 503;
}  // namespace status

using Headers = std::map<std::string, std::string, std::less<>>;

struct Request {
  std::string method;
  std::string target;
  Headers headers;  // names in lower case
  std::string body;
  std::string client;  // the address that limits are counted against
  bool wants_socket = false;
  std::shared_ptr<const std::atomic<bool>> abandoned;  // set if the caller hangs up before the reply; may be null

  std::string_view header(std::string_view name) const;  // empty when absent
  std::string_view token() const;                        // likewise
  // HEAD is routed as GET, and the transport leaves out the body.
  std::string_view routed_method() const { return method == "HEAD" ? std::string_view("GET") : method; }
  std::string_view path() const;
  std::optional<std::string_view> parameter(std::string_view name) const;
};

struct Response {
  int status = status::kOk;
  Headers headers;
  std::string body;
};

// Any thread may use it.
using Respond = std::function<void(Response)>;

// A request that cannot be met, other than by BadInput. The message is for whoever asked.
class Failure : public std::runtime_error {
 public:
  // `code` lets a client say so in its own language.
  Failure(int status, const std::string& message, const char* code = nullptr)
      : std::runtime_error(message), status_(status), code_(code) {}
  virtual Json to_json() const;
  int status() const { return status_; }

 private:
  int status_;
  const char* code_;
};

// With the headers that every response of ours has.
Response make_response(int status, std::string_view content_type, std::string body);
Response json_response(const Json& json, int status = status::kOk);
Response json_text_response(std::string text);
Response error_response(int status, std::string_view message);
// For use in a catch block. A fault of ours goes to the log, and its details no further.
Response response_to_exception();
// For work that was done on another thread: responds with its failure if it had one, or else with `make()`.
void respond_after(const Respond& respond, const std::exception_ptr& failure, const std::function<Response()>& make);
// Responds with what `work` throws, if anything.
void or_respond(const Respond& respond, const std::function<void()>& work);
[[noreturn]] void reject_route(const Request& request);

std::string_view trim(std::string_view text);
// Removes from `text`, and returns, what comes before the first `separator`; or all of it.
std::string_view take_until(std::string_view& text, char separator);

// Any thread may use it.
class Socket {
 public:
  virtual ~Socket() = default;
  virtual void send(std::string frame) = 0;
  // Once what was sent has gone.
  virtual void close() = 0;
  virtual std::size_t unsent_bytes() const = 0;
  // When its page last said that somebody was looking at it.
  virtual Clock::time_point last_ping() const = 0;
};

// Sends the refusal's body, with its `status`, as the last frame.
void close_with(Socket& socket, const Response& refusal);

// None of these throws, or waits: one thread calls them for everybody.
class Service {
 public:
  virtual ~Service() = default;
  // Asked before the body is read.
  virtual std::size_t body_limit(const Request& request) const = 0;
  // Responds once, now or later. kSwitchToSocket accepts a request that wants a socket.
  virtual void handle(Request request, Respond respond) = 0;
  virtual void open_socket(const Request& request, std::string_view first_frame,
                           const std::shared_ptr<Socket>& socket) = 0;
  // About once a second.
  virtual void tick(Clock::time_point now) = 0;
};

}  // namespace vedette::server
