#include "server/guard.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace vedette::server {
namespace {

// "Example.org:8080" from "https://Example.org:8080/x", in lower case, and without a port that goes without saying.
std::string authority_of(std::string_view address) {
  if (const auto scheme = address.find("://"); scheme != std::string_view::npos) address.remove_prefix(scheme + 3);
  address = host::take_until(address, '/');
  if (address.ends_with(":80") || address.ends_with(":443")) address = address.substr(0, address.rfind(':'));
  return lower_case(address);
}

std::string name_of(std::string_view address) {
  const std::string authority = authority_of(address);
  if (authority.starts_with('[')) return authority.substr(1, authority.find(']') - 1);
  std::string name = authority.substr(0, authority.find(':'));
  if (name.ends_with('.')) name.pop_back();
  return name;
}

bool is_ip_address(const std::string& name) {
  in6_addr parsed{};
  return inet_pton(AF_INET, name.c_str(), &parsed) == 1 || inet_pton(AF_INET6, name.c_str(), &parsed) == 1;
}

// Nobody can register one of these on the internet.
bool is_private_name(const std::string& name) {
  constexpr std::array kEndings{".local", ".lan", ".home", ".home.arpa", ".internal"};
  return name.find('.') == std::string::npos ||
         std::ranges::any_of(kEndings, [&](const char* ending) { return name.ends_with(ending); });
}

// Such a name leads each computer to itself.
bool is_loopback_name(const std::string& name) {
  return name == "localhost" || name.ends_with(".localhost") || name == "::1" || name == "::" || name == "0.0.0.0" ||
         (name.starts_with("127.") && is_ip_address(name));
}

bool is_proxys_header(const std::string& name) {
  return name.starts_with("x-forwarded-") || name == "forwarded" || name == "x-real-ip" || name == "via";
}

}  // namespace

Guard::Guard(const std::vector<std::string>& names, bool on_network, std::string_view public_url)
    : on_network_(on_network), public_authority_(authority_of(public_url)) {
  for (const std::string& name : names) names_.push_back(name_of(name));
}

bool Guard::is_listed(const std::string& name) const {
  return !name.empty() && std::ranges::find(names_, name) != names_.end();
}

// A foreign page can point its own name at our address (DNS rebinding), but cannot come from any of these.
bool Guard::is_our_name(const std::string& name) const {
  return is_ip_address(name) || name == "localhost" || name.ends_with(".localhost") || is_listed(name) ||
         (on_network_ && is_private_name(name)) || (!name.empty() && name == name_of(public_authority_));
}

bool Guard::is_from_this_machine(const HttpRequest& request) const {
  if (!is_loopback_name(request.client) || !is_loopback_name(name_of(request.header("host")))) return false;
  if (std::ranges::any_of(request.headers, [](const auto& header) { return is_proxys_header(header.first); })) {
    return false;
  }
  // A proxy may add no header and put its own Host, but then it needs a listed name, and the page still says where it
  // is.
  const std::string_view page = request.header("referer");
  return page.empty() ? names_.empty() : is_loopback_name(name_of(page));
}

void Guard::check(const HttpRequest& request) const {
  const std::string_view host = request.header("host");
  if (!host.empty() && !is_our_name(name_of(host))) {
    throw host::Failure(
        host::status::kForbidden,
        fmt::format("this server does not answer to the name {}; if it should, start it with --allow-host "
                    "and that name",
                    quote(name_of(host))));
  }
  if (!request.headers.contains("origin")) return;
  const std::string_view origin = request.header("origin");
  // A listed name is enough, since a proxy may have put its own Host in place of the browser's.
  if ((!host.empty() && authority_of(origin) == authority_of(host)) || is_listed(name_of(origin))) return;
  if (!public_authority_.empty() && authority_of(origin) == public_authority_) return;
  throw host::Failure(
      host::status::kForbidden,
      fmt::format("a page from {} may not use this server; if that is its address behind a proxy, start it "
                  "with --allow-host and that name",
                  quote(origin)));
}

}  // namespace vedette::server
