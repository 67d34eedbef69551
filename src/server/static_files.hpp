// Serves the web client.
#pragma once

#include <span>

#include "core/embedded.hpp"
#include "host/request.hpp"

namespace vedette::server {

// `files` may have NAME.gz beside NAME. Those under assets/ have their content's hash in their name.
Response serve_file(std::span<const EmbeddedFile> files, const Request& request);

}  // namespace vedette::server
