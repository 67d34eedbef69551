// Where other people reach the host, for the links that are given to them.
#pragma once

#include <functional>
#include <string>

#include "host/request.hpp"

namespace vedette::host {

// What a server finds out about itself. It is for whoever sits at its computer, since it may hold a private address or
// a path.
struct Reach {
  enum class Kind : std::uint8_t { Untold, Network, NoNetwork, Loopback };

  Kind kind = Kind::Untold;
  std::string url;             // for Network; it ends in a slash
  std::string command;         // for Loopback: what lets the network in
  bool is_service = false;     // the command opens the service's unit in an editor
  bool lacks_webhook = false;  // the command leaves out that flag, whose URL is a secret
};

// Any thread may use it. It is asked each time, since a computer can change its network.
using FindReach = std::function<Reach()>;

struct HostOptions;

void tell_reach(const HostOptions& options, const Call& call);
// How a link for somebody else begins, or empty if that is not known. Only for the operator's eyes.
std::string url_for_others(const HostOptions& options);

}  // namespace vedette::host
