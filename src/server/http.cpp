#include "server/http.hpp"

#include <algorithm>

namespace vedette::server {

HttpResponse make_response(int status, std::string_view content_type, std::string body) {
  constexpr const char* kContentSecurityPolicy =
      "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; "
      "connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
      "frame-ancestors 'none'";
  Headers headers{{"Content-Type", std::string(content_type)},
                  {"Cache-Control", "no-store"},
                  {"Content-Security-Policy", kContentSecurityPolicy},
                  {"Cross-Origin-Resource-Policy", "same-origin"},
                  {"Referrer-Policy", "same-origin"},
                  {"X-Content-Type-Options", "nosniff"}};
  return {status, std::move(headers), std::move(body)};
}

HttpResponse error_response(int status, std::string_view message) {
  host::Response refusal = host::Failure(status, std::string(message)).response();
  return make_response(status, refusal.content_type, std::move(refusal.body));
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

}  // namespace vedette::server
