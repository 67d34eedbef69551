#include "host/reach.hpp"

#include "core/json.hpp"
#include "host/host.hpp"

namespace vedette::host {
namespace {

Json described(const Reach& reach) {
  switch (reach.kind) {
    case Reach::Kind::Network: return {{"type", "network"}, {"url", reach.url}};
    case Reach::Kind::NoNetwork: return {{"type", "no-network"}};
    case Reach::Kind::Loopback:
      return {{"type", "loopback"},
              {"command", reach.command},
              {"service", reach.is_service},
              {"webhook", reach.lacks_webhook}};
    case Reach::Kind::Untold: break;
  }
  return {{"type", "untold"}};
}

}  // namespace

void tell_reach(const HostOptions& options, const Call& call) {
  if (!options.public_url.empty()) return call.reply({{"type", "public"}, {"url", options.public_url}});
  call.reply(described(options.find_reach && call.request.is_from_this_machine ? options.find_reach() : Reach()));
}

std::string url_for_others(const HostOptions& options) {
  return options.public_url.empty() && options.find_reach ? options.find_reach().url : options.public_url;
}

}  // namespace vedette::host
