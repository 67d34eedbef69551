#include "server/network_address.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <memory>
#include <sstream>
#include <tuple>

namespace vedette::server {
namespace {

// Empty for what is not an IP address.
std::string address_text(const sockaddr* address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (address != nullptr && address->sa_family == AF_INET) {
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(address)->sin_addr, text.data(), text.size());
  } else if (address != nullptr && address->sa_family == AF_INET6) {
    inet_ntop(AF_INET6, &reinterpret_cast<const sockaddr_in6*>(address)->sin6_addr, text.data(), text.size());
  }
  return text.data();
}

bool is_ipv6(const InterfaceAddress& one) { return one.address.find(':') != std::string::npos; }

bool is_link_local(const InterfaceAddress& one) {
  return one.address.starts_with("169.254.") || one.address.starts_with("fe80:");
}

// Containers and virtual machines have networks of their own, which end inside this computer. The kernel does not mark
// them, so they are known by the names that their programs give.
bool leads_only_inside(const InterfaceAddress& one) {
  constexpr std::array kNames{"docker", "br-",   "veth",   "virbr", "vmnet",   "vboxnet",  "lxcbr",
                              "lxdbr",  "incus", "podman", "cni",   "flannel", "mpqemubr", "waydroid"};
  return !one.default_metric &&
         std::ranges::any_of(kNames, [&](const char* name) { return one.interface.starts_with(name); });
}

}  // namespace

std::map<std::string, unsigned> default_routes(std::istream& table) {
  std::map<std::string, unsigned> metrics;
  for (std::string line; std::getline(table, line);) {
    std::istringstream fields(line);
    std::string interface;
    std::string skipped;
    std::string mask;
    unsigned metric = 0;
    // Between them come the destination, the gateway, the flags and two counts.
    fields >> interface >> skipped >> skipped >> skipped >> skipped >> skipped >> metric >> mask;
    if (mask != "00000000") continue;
    unsigned& lowest = metrics.emplace(interface, metric).first->second;
    lowest = std::min(lowest, metric);
  }
  return metrics;
}

std::vector<InterfaceAddress> interface_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::ifstream table("/proc/net/route");
  const std::map<std::string, unsigned> metrics = default_routes(table);

  std::vector<InterfaceAddress> found;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    const auto is = [&](unsigned flag) { return (one->ifa_flags & flag) != 0; };
    const std::string address = address_text(one->ifa_addr);
    if (address.empty() || !is(IFF_UP) || !is(IFF_RUNNING) || is(IFF_LOOPBACK)) continue;
    const std::string name = one->ifa_name;
    const auto route = metrics.find(name);
    std::error_code unreadable;
    found.push_back({name, address, is(IFF_POINTOPOINT),
                     std::filesystem::exists("/sys/class/net/" + name + "/device", unreadable),
                     route == metrics.end() ? std::nullopt : std::optional(route->second)});
  }
  return found;
}

std::string best_address(std::vector<InterfaceAddress> addresses, bool with_ipv6) {
  std::erase_if(addresses, [&](const InterfaceAddress& one) {
    return is_link_local(one) || leads_only_inside(one) || (is_ipv6(one) && !with_ipv6);
  });
  // A VPN often takes the default route, but the phone across the table is on the Wi-Fi.
  const auto best = std::ranges::min_element(addresses, {}, [](const InterfaceAddress& one) {
    return std::tuple(one.is_tunnel, is_ipv6(one), !one.default_metric, one.default_metric.value_or(0),
                      !one.is_hardware);
  });
  return best == addresses.end() ? "" : best->address;
}

}  // namespace vedette::server
