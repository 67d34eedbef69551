#include "server/reachability.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "core/error.hpp"
#include "server/curl.hpp"
#include "server/data_folder.hpp"
#include "server/network_address.hpp"

namespace vedette::server {
namespace {

using Reach = host::Reach;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string shell_word(const std::string& word) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+@:,./";
  if (word.find_first_not_of(kPlain) == std::string::npos) return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return quoted + "'";
}

// A desktop's terminal is often a service too, and its children inherit the variable, but with another's process id.
bool is_systemd_service() { return variable("SYSTEMD_EXEC_PID") == std::to_string(getpid()); }

// The unit is edited, so that all else in it stays as it is.
std::string command_for_service() {
  std::string unit = "vedette.service";
  bool is_users = false;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    if (!line.starts_with("0::") || !line.ends_with(".service")) continue;
    unit = line.substr(line.rfind('/') + 1);
    is_users = line.find("/user@") != std::string::npos;
  }
  return fmt::format("{0} edit --full {1} && {0} restart {1}", is_users ? "systemctl --user" : "sudo systemctl",
                     shell_word(unit));
}

std::string command_for_terminal(const ServeOptions& options, int port) {
  // Without sudo it would be another user's home, and other games.
  std::string command = geteuid() == 0 && !variable("SUDO_USER").empty() ? "sudo " : "";
  const std::string script = variable("VEDETTE_RUN");
  command += script.empty() ? shell_word(program_invocation_name) + " serve" : shell_word(script);
  command += " --host 0.0.0.0";
  if (port != ServeOptions().port) command += fmt::format(" --port {}", port);
  if (!options.data.empty() || !variable("XDG_DATA_HOME").empty()) {
    command += " --data " + shell_word(std::filesystem::absolute(data_folder_or_default(options.data)).string());
  }
  if (options.club) command += " --club";
  if (options.club_code != variable("VEDETTE_CLUB_CODE")) command += " --club-code " + shell_word(options.club_code);
  if (!options.ntfy.empty()) command += " --ntfy " + shell_word(options.ntfy);
  return command;
}

Reach reach_of_loopback(const ServeOptions& options, int port) {
  // Behind a proxy it is meant to stay on loopback, and only the operator knows its address.
  if (!options.allowed_hosts.empty() || !options.trusted_proxies.empty()) return {};
  if (is_systemd_service())
    return {.kind = Reach::Kind::Loopback, .command = command_for_service(), .is_service = true};
  return {.kind = Reach::Kind::Loopback,
          .command = command_for_terminal(options, port),
          .lacks_webhook = !options.webhook.empty() && options.webhook != variable("VEDETTE_WEBHOOK")};
}

Reach reach_of_network(int port, bool with_ipv6) {
  const std::string address = best_address(interface_addresses(), with_ipv6);
  if (address.empty()) return {.kind = Reach::Kind::NoNetwork};
  const std::string name = address.find(':') == std::string::npos ? address : "[" + address + "]";
  return {.kind = Reach::Kind::Network, .url = fmt::format("http://{}:{}/", name, port)};
}

}  // namespace

std::string public_url_from(const std::string& given) {
  if (given.empty()) return "";
  const std::size_t scheme = given.find("://");
  if (!is_web_address(given) || scheme == std::string::npos || given.find_first_of("?#") != std::string::npos) {
    throw BadInput("--public-url must be a whole URL that begins with https:// or http://, and has no ? or #");
  }
  std::string url = given.substr(0, given.find_last_not_of('/') + 1) + '/';
  const std::size_t name = scheme + 3;
  if (const std::size_t at = url.rfind('@', url.find('/', name)); at != std::string::npos)
    url.erase(name, at + 1 - name);
  return url;
}

host::FindReach reach_finder(const ServeOptions& options, const std::string& listening, bool is_loopback) {
  const int port = std::stoi(listening.substr(listening.rfind(':') + 1));
  const bool with_ipv6 = listening.starts_with("http://[::]:");
  if (with_ipv6 || listening.starts_with("http://0.0.0.0:")) return [=] { return reach_of_network(port, with_ipv6); };
  const Reach fixed =
      is_loopback ? reach_of_loopback(options, port) : Reach{.kind = Reach::Kind::Network, .url = listening};
  return [fixed] { return Reach(fixed); };
}

std::string reach_in_words(const std::string& public_url, const Reach& reach) {
  if (!public_url.empty()) return "other people open " + public_url;
  switch (reach.kind) {
    case Reach::Kind::Network: return "other devices on the same Wi-Fi or network open " + reach.url;
    case Reach::Kind::NoNetwork: return "this computer is on no network. Other devices can come in once it is";
    case Reach::Kind::Loopback:
      if (reach.is_service) return "only this computer can come in. To let its network in, add --host 0.0.0.0";
      return fmt::format("only this computer can come in. To let its network in, start it {}with: {}",
                         reach.lacks_webhook ? "with your --webhook and " : "", reach.command);
    case Reach::Kind::Untold: break;
  }
  return "";
}

}  // namespace vedette::server
