#include "host/request.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "server/log.hpp"

namespace vedette::server {
namespace {

constexpr const char* kContentSecurityPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'";

}  // namespace

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

std::string_view Request::header(std::string_view name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view() : found->second;
}

std::string_view Request::token() const {
  // A browser has only one Authorization, which a proxy in front of us may need.
  if (const std::string_view own = header("vedette-token"); !own.empty()) return own;
  std::string_view credentials = header("authorization");
  return lower_case(take_until(credentials, ' ')) == "bearer" ? trim(credentials) : "";
}

std::string_view Request::path() const { return std::string_view(target).substr(0, target.find('?')); }

std::optional<std::string_view> Request::parameter(std::string_view name) const {
  std::string_view query = target;
  take_until(query, '?');
  while (!query.empty()) {
    std::string_view pair = take_until(query, '&');
    if (take_until(pair, '=') == name) return pair;
  }
  return std::nullopt;
}

Json Failure::to_json() const {
  Json json{{"error", what()}};
  if (code_ != nullptr) json["code"] = code_;
  return json;
}

Response make_response(int status, std::string_view content_type, std::string body) {
  Headers headers{{"Content-Type", std::string(content_type)},
                  {"Cache-Control", "no-store"},
                  {"Content-Security-Policy", kContentSecurityPolicy},
                  {"Cross-Origin-Resource-Policy", "same-origin"},
                  {"Referrer-Policy", "same-origin"},
                  {"X-Content-Type-Options", "nosniff"}};
  return {status, std::move(headers), std::move(body)};
}

Response json_response(const Json& json, int status) {
  return make_response(status, "application/json", to_text(json));
}

Response json_text_response(std::string text) {
  return make_response(status::kOk, "application/json", std::move(text));
}

Response error_response(int status, std::string_view message) { return json_response({{"error", message}}, status); }

Response response_to_exception() {
  try {
    throw;
  } catch (const BadInput& error) {
    return json_response(error.to_json(), status::kBadRequest);
  } catch (const Failure& failure) {
    return json_response(failure.to_json(), failure.status());
  } catch (const std::exception& fault) {
    log_error(std::string("a request failed: ") + fault.what());
    return error_response(status::kOurFault, "the server met a fault of its own; its log says more");
  }
}

void respond_after(const Respond& respond, const std::exception_ptr& failure, const std::function<Response()>& make) {
  or_respond(respond, [&] {
    if (failure) std::rethrow_exception(failure);
    respond(make());
  });
}

void or_respond(const Respond& respond, const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception&) {
    respond(response_to_exception());
  }
}

void close_with(Socket& socket, const Response& refusal) {
  Json frame = Json::parse(refusal.body);
  frame["status"] = refusal.status;
  socket.send(to_text(frame));
  socket.close();
}

void reject_route(const Request& request) {
  throw Failure(status::kNotFound,
                fmt::format("there is no {} route {}", quote(request.routed_method()), quote(request.path())));
}

}  // namespace vedette::server
