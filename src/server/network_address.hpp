// This computer's address on its network. It is read from the system's tables, and nothing is sent.
#pragma once

#include <istream>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace vedette::server {

// One address of an interface that is up and connected.
struct InterfaceAddress {
  std::string interface;
  std::string address;
  bool is_tunnel = false;                  // as a VPN's is
  bool is_hardware = false;                // a device is behind it
  std::optional<unsigned> default_metric;  // if a default route leaves by it; the lowest is the one in use
};

std::vector<InterfaceAddress> interface_addresses();

// The lowest metric of each interface that has a default route, from a table in the form of /proc/net/route.
std::map<std::string, unsigned> default_routes(std::istream& table);

// The one that a neighbour is likeliest to reach, or empty if none will do.
std::string best_address(std::vector<InterfaceAddress> addresses, bool with_ipv6);

}  // namespace vedette::server
