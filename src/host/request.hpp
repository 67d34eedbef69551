// What the host is asked and what it answers, whatever carries them.
#pragma once

#include <atomic>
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

namespace vedette::host {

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

struct Request {
  std::string method;
  std::string path;
  std::string token;  // empty for none
  std::string body;
  std::string client;                                          // the address that limits are counted against
  std::map<std::string, std::string, std::less<>> parameters;  // of the query, decoded
  std::string browser_secret;                                  // as an earlier response gave it; empty for none
  bool wants_socket = false;
  std::shared_ptr<const std::atomic<bool>> abandoned;  // set if the caller hangs up before the reply; may be null
  bool is_from_this_machine = false;                   // and not by way of a proxy

  std::optional<std::string_view> parameter(std::string_view name) const;
};

struct Response {
  int status = status::kOk;
  std::string body;
  std::string_view content_type = "application/json";
  std::string file_name;       // if it is to be saved rather than shown
  std::string browser_secret;  // for the browser to keep, and to send with its next request
  bool is_constant = false;    // the same for everybody and always, so that it may be compressed, and once
  std::string fault;           // what went wrong in the host: for the log, and never for the caller
};

// Any thread may use it.
using Respond = std::function<void(Response)>;

// A request that has found its route.
struct Call {
  const Request& request;
  const Respond& respond;
  std::string id;      // what stood for {id} in the route's path
  std::string number;  // and for {number}

  void reply(const Json& json) const;
};

// A request that cannot be met, other than by BadInput. The message is for whoever asked.
class Failure : public std::runtime_error {
 public:
  // `code` lets a client say so in its own language.
  Failure(int status, const std::string& message, const char* code = nullptr)
      : std::runtime_error(message), status_(status), code_(code) {}
  virtual Json to_json() const;
  int status() const { return status_; }
  Response response() const;

 private:
  int status_;
  const char* code_;
};

Failure no_room(const std::string& message);
Failure given_up();

Response json_response(const Json& json, int status = status::kOk);
Response json_text_response(std::string text);
// For use in a catch block.
Response response_to_exception();
// For work that was done by another job: responds with its failure if it had one, or else with `make()`.
void respond_after(const Respond& respond, const std::exception_ptr& failure, const std::function<Response()>& make);
// Responds with what `work` throws, if anything.
void or_respond(const Respond& respond, const std::function<void()>& work);
std::string message_of(const std::exception_ptr& failure);

// Removes from `text`, and returns, what comes before the first `separator`; or all of it.
std::string_view take_until(std::string_view& text, char separator);

// The way to a watcher of a game. Any thread may use it.
class Socket {
 public:
  virtual ~Socket() = default;
  virtual void send(std::string frame) = 0;
  // Once what was sent has gone.
  virtual void close() = 0;
  virtual std::size_t unsent_bytes() const = 0;
  // When its page last said that somebody was looking at it.
  virtual Time last_ping() const = 0;
};

// Sends the refusal's body, with its `status`, as the last frame.
void close_with(Socket& socket, const Response& refusal);

}  // namespace vedette::host
