// Whether other people can reach this server and where, or else the command that would let them.
#pragma once

#include <string>

#include "host/reach.hpp"
#include "server/serve.hpp"

namespace vedette::server {

// `given`, ending in a slash and without any password; empty if it is. Throws BadInput unless a link can begin with it.
std::string public_url_from(const std::string& given);

// `listening` is the address that the socket is bound to, as http://HOST:PORT/.
host::FindReach reach_finder(const ServeOptions& options, const std::string& listening, bool is_loopback);

// For the message at the start. Empty if there is nothing to say.
std::string reach_in_words(const std::string& public_url, const host::Reach& reach);

}  // namespace vedette::server
