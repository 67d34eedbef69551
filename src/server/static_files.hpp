// Serves the web client.
#pragma once

#include <span>

#include "core/embedded.hpp"
#include "server/http.hpp"

namespace vedette::server {

// Null if there is none.
const EmbeddedFile* find_file(std::span<const EmbeddedFile> files, std::string_view name);
// `files` may have NAME.gz beside NAME. Those under assets/ have their content's hash in their name.
HttpResponse serve_file(std::span<const EmbeddedFile> files, const HttpRequest& request);

}  // namespace vedette::server
