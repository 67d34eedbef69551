// Compressed replies. Only for those that hold no secret, since the length of one could give it away.
#pragma once

#include "server/http.hpp"

namespace vedette::server {

bool accepts_gzip(const HttpRequest& request);
std::string gzip(std::string_view bytes);

}  // namespace vedette::server
