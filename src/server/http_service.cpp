#include "server/http_service.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "lab/report.hpp"
#include "server/curl.hpp"
#include "server/gzip.hpp"
#include "server/static_files.hpp"

namespace vedette::server {
namespace {

using host::take_until;

constexpr std::string_view kCookie = "vedette-browser";
constexpr int kMostParameters = 32;              // they are read on the one thread that serves every socket
constexpr int kCookieSeconds = 400 * 24 * 3600;  // the longest that browsers allow

std::string_view token_in(const HttpRequest& request) {
  // A browser has only one Authorization, which a proxy in front of us may need.
  if (const std::string_view own = request.header("vedette-token"); !own.empty()) return own;
  std::string_view credentials = request.header("authorization");
  return lower_case(take_until(credentials, ' ')) == "bearer" ? trim(credentials) : "";
}

std::string_view cookie_in(const HttpRequest& request) {
  for (std::string_view cookies = request.header("cookie"); !cookies.empty();) {
    // Where a proxy sent several Cookie lines, the transport has joined them with commas.
    std::string_view cookie = trim(take_until(cookies, cookies.find(',') < cookies.find(';') ? ',' : ';'));
    if (take_until(cookie, '=') == kCookie) return cookie;
  }
  return {};
}

// With no Path it is sent only to its route's folder, wherever a proxy has put that.
std::string cookie_for(const std::string& secret, const HttpRequest& request) {
  const bool secure = request.header("origin").starts_with("https:") || request.header("x-forwarded-proto") == "https";
  return fmt::format("{}={}; Max-Age={}; HttpOnly; SameSite=Strict{}", kCookie, secret, kCookieSeconds,
                     secure ? "; Secure" : "");
}

// All but the body.
host::Request for_host(const HttpRequest& request) {
  host::Request parsed{.method = std::string(request.routed_method()),
                       .path = std::string(request.path()),
                       .token = std::string(token_in(request)),
                       .client = request.client,
                       .browser_secret = std::string(cookie_in(request)),
                       .wants_socket = request.wants_socket,
                       .abandoned = request.abandoned};
  std::string_view query = request.target;
  take_until(query, '?');
  for (int count = 0; count < kMostParameters && !query.empty(); ++count) {
    std::string_view value = take_until(query, '&');
    const std::string_view name = take_until(value, '=');
    parsed.parameters.emplace(percent_decoded(name), percent_decoded(value));
  }
  return parsed;
}

host::HostOptions with_files(host::HostOptions options, std::span<const EmbeddedFile> files) {
  if (const EmbeddedFile* schema = find_file(files, "openapi.json")) options.openapi = schema->bytes;
  options.report_page = [files] { return lab::report_page(files); };
  return options;
}

}  // namespace

HttpService::HttpService(const host::Environment& env, host::HostOptions options, Guard guard,
                         std::span<const EmbeddedFile> files)
    : runner_(env.runner), guard_(std::move(guard)), files_(files), host_(env, with_files(std::move(options), files)) {}

std::size_t HttpService::body_limit(const HttpRequest& request) const {
  return host_.body_limit({std::string(request.routed_method()), std::string(request.path())});
}

void HttpService::handle(HttpRequest request, HttpRespond respond) {
  try {
    guard_.check(request);
  } catch (const host::Failure& refusal) {
    return respond(error_response(refusal.status(), refusal.what()));
  }
  host::Request parsed = for_host(request);
  if (parsed.method == "GET" && parsed.path.starts_with('/') && !parsed.path.starts_with("/api/")) {
    return runner_.post("", parsed.client,
                        [files = files_, request = std::move(request), respond = std::move(respond)] {
                          respond(serve_file(files, request));
                        });
  }
  parsed.is_from_this_machine = guard_.is_from_this_machine(request);
  parsed.body = std::exchange(request.body, {});
  host_.handle(std::move(parsed),
               [this, request = std::make_shared<const HttpRequest>(std::move(request)), respond = std::move(respond)](
                   host::Response response) { respond(over_http(std::move(response), *request)); });
}

void HttpService::open_socket(const HttpRequest& request, std::string_view first_frame,
                              const std::shared_ptr<host::Socket>& socket) {
  host_.open_socket(for_host(request), first_frame, socket);
}

HttpResponse HttpService::over_http(host::Response response, const HttpRequest& request) {
  HttpResponse http = make_response(response.status, response.content_type, std::move(response.body));
  if (!response.file_name.empty()) {
    http.headers["Content-Disposition"] = fmt::format("attachment; filename=\"{}\"", response.file_name);
  }
  if (!response.browser_secret.empty()) http.headers["Set-Cookie"] = cookie_for(response.browser_secret, request);
  if (response.is_constant) http.headers["Vary"] = "Accept-Encoding";
  if (response.is_constant && accepts_gzip(request)) {
    const std::lock_guard lock(mutex_);
    std::string& packed = packed_[std::string(request.path())];
    if (packed.empty()) packed = gzip(http.body);
    http.body = packed;
    http.headers["Content-Encoding"] = "gzip";
  }
  return http;
}

}  // namespace vedette::server
