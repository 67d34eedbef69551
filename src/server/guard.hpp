// Keeps a foreign web page from driving the server through a player's browser.
#pragma once

#include <string>
#include <vector>

#include "server/http.hpp"

namespace vedette::server {

class Guard {
 public:
  // `names` are those by which the operator says that the server is reached. `on_network` is false on loopback.
  // `public_url` is how the links that it gives out begin, if it was told.
  Guard(const std::vector<std::string>& names, bool on_network, std::string_view public_url = "");
  // Throws host::Failure unless the request's Host and Origin are this server's.
  void check(const HttpRequest& request) const;
  // Whether the caller sits at this computer, with no sign of a proxy between.
  bool is_from_this_machine(const HttpRequest& request) const;

 private:
  bool is_listed(const std::string& name) const;
  bool is_our_name(const std::string& name) const;

  std::vector<std::string> names_;
  bool on_network_;
  std::string public_authority_;
};

}  // namespace vedette::server
