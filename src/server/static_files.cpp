#include "server/static_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "server/gzip.hpp"

namespace vedette::server {
namespace {

std::string_view content_type_of(std::string_view name) {
  constexpr auto kTypes = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".md", "text/markdown; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".map", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".jpg", "image/jpeg"},
      {".webp", "image/webp"},
      {".ico", "image/x-icon"},
      {".woff", "font/woff"},
      {".woff2", "font/woff2"},
  });
  for (const auto& [ending, type] : kTypes) {
    if (name.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

}  // namespace

const EmbeddedFile* find_file(std::span<const EmbeddedFile> files, std::string_view name) {
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  return found == files.end() ? nullptr : &*found;
}

HttpResponse serve_file(std::span<const EmbeddedFile> files, const HttpRequest& request) {
  const std::string name(request.path() == "/" ? "index.html" : request.path().substr(1));
  const EmbeddedFile* plain = find_file(files, name);
  if (plain == nullptr) return error_response(host::status::kNotFound, "there is no page " + quote(request.path()));
  const EmbeddedFile* packed = accepts_gzip(request) ? find_file(files, name + ".gz") : nullptr;
  const EmbeddedFile& file = packed != nullptr ? *packed : *plain;

  const std::string tag = fmt::format("\"{}\"", file.sha256.substr(0, 32));
  const bool unchanged = request.header("if-none-match").find(tag) != std::string_view::npos;
  HttpResponse response = unchanged ? make_response(host::status::kNotModified, content_type_of(name), "")
                                    : make_response(host::status::kOk, content_type_of(name), std::string(file.bytes));
  response.headers["ETag"] = tag;
  response.headers["Vary"] = "Accept-Encoding";
  response.headers["Cache-Control"] = name.starts_with("assets/") ? "public, max-age=31536000, immutable" : "no-cache";
  if (packed != nullptr) response.headers["Content-Encoding"] = "gzip";
  return response;
}

}  // namespace vedette::server
