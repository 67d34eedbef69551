#include "server/client_address.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "server/http.hpp"

namespace vedette::server {

ClientAddresses::ClientAddresses(const std::vector<std::string>& proxies) {
  std::vector<std::string> all{"127.0.0.0/8", "::1"};
  all.insert(all.end(), proxies.begin(), proxies.end());
  for (const std::string& proxy : all) {
    std::string_view rest = proxy;
    const std::string_view text = host::take_until(rest, '/');
    const int most = text.find(':') == std::string_view::npos ? 32 : 128;
    const std::optional<Address> address = parse(text);
    const int bits = text == proxy ? most : parse_int(rest).value_or(-1);
    if (!address || bits < 0 || bits > most) {
      throw BadInput(fmt::format(
          "--trusted-proxy takes an address or a network, such as 10.0.0.2 or 10.0.0.0/24, not {}", quote(proxy)));
    }
    proxies_.push_back({first_bits(*address, bits + 128 - most), bits + 128 - most});
  }
}

std::optional<ClientAddresses::Address> ClientAddresses::parse(std::string_view text) {
  const std::string v6 =
      (text.find(':') == std::string_view::npos ? "::ffff:" : "") + std::string(text.substr(0, text.find('%')));
  Address address{};
  return inet_pton(AF_INET6, v6.c_str(), address.data()) == 1 ? std::optional(address) : std::nullopt;
}

ClientAddresses::Address ClientAddresses::first_bits(Address address, int bits) {
  for (std::uint8_t& byte : address) {
    byte &= static_cast<std::uint8_t>(0xFF00U >> static_cast<unsigned>(std::clamp(bits, 0, 8)));
    bits -= 8;
  }
  return address;
}

bool ClientAddresses::is_proxy(std::string_view address) const {
  const std::optional<Address> parsed = parse(address);
  return parsed && std::ranges::any_of(proxies_, [&](const Network& network) {
           return first_bits(*parsed, network.bits) == network.address;
         });
}

std::string ClientAddresses::client_of(std::string_view peer, std::string_view forwarded_for) const {
  // Each proxy is believed only about the address that it added itself, which is the last.
  std::string_view client = peer;
  while (!forwarded_for.empty() && is_proxy(client)) {
    const std::size_t comma = forwarded_for.rfind(',');
    client = trim(forwarded_for.substr(comma + 1));
    forwarded_for = forwarded_for.substr(0, comma == std::string_view::npos ? 0 : comma);
  }
  const std::optional<Address> address = parse(client);
  if (!address) return std::string(client.substr(0, 64));
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (first_bits(*address, 96) == parse("0.0.0.0"))
    return inet_ntop(AF_INET, &(*address)[12], text.data(), text.size());
  if (address == parse("::1")) return "::1";
  return fmt::format("{}/64", inet_ntop(AF_INET6, first_bits(*address, 64).data(), text.data(), text.size()));
}

}  // namespace vedette::server
