// The server, from start to stop.
#pragma once

#include <string>
#include <vector>

namespace vedette {
class GameList;
}

namespace vedette::server {

struct ServeOptions {
  std::string host = "127.0.0.1";
  int port = 1848;                           // 0 for any free one
  std::string data;                          // empty for the XDG data folder
  std::vector<std::string> allowed_hosts;    // names by which it is reached, through DNS or a reverse proxy
  std::vector<std::string> trusted_proxies;  // addresses or networks, beside this machine
  std::string webhook;                       // a URL to tell whose turn it is; empty for none
  std::string public_url;                    // where players open the client, for the links that are given out
  std::string ntfy;                          // the service on which players may have a topic; empty for none
  bool club = false;
  std::string club_code;  // which people must know to join; it turns the club on
};

// Prints its address on standard output, and serves until SIGINT or SIGTERM. Returns the exit status, having said on
// standard error why, if it could not start.
int serve(const GameList& games, const ServeOptions& options);

}  // namespace vedette::server
