#include "host/request.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/json.hpp"

namespace vedette::host {

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

std::optional<std::string_view> Request::parameter(std::string_view name) const {
  const auto found = parameters.find(name);
  return found == parameters.end() ? std::nullopt : std::optional<std::string_view>(found->second);
}

void Call::reply(const Json& json) const { respond(json_response(json)); }

Json Failure::to_json() const {
  Json json{{"error", what()}};
  if (code_ != nullptr) json["code"] = code_;
  return json;
}

Response Failure::response() const { return json_response(to_json(), status_); }

Failure no_room(const std::string& message) { return {status::kTooLarge, message, "no-room"}; }

Failure given_up() { return {status::kUnavailable, "that took too long, and was given up"}; }

Response json_response(const Json& json, int status) { return {status, to_text(json)}; }

Response json_text_response(std::string text) { return {status::kOk, std::move(text)}; }

Response response_to_exception() {
  try {
    throw;
  } catch (const BadInput& error) {
    return json_response(error.to_json(), status::kBadRequest);
  } catch (const Failure& failure) {
    return failure.response();
  } catch (const std::exception& fault) {
    Response response = Failure(status::kOurFault, "the server met a fault of its own; its log says more").response();
    response.fault = fault.what();
    return response;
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

std::string message_of(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const std::exception& error) {
    return error.what();
  }
}

}  // namespace vedette::host
