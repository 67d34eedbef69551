#include "server/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <boost/beast/core/string.hpp>
#include <boost/beast/http/rfc7230.hpp>

namespace vedette::server {

bool accepts_gzip(const HttpRequest& request) {
  for (const auto& [coding, parameters] : boost::beast::http::ext_list(request.header("accept-encoding"))) {
    if (!boost::beast::iequals(coding, "gzip")) continue;
    // Its one parameter is a weight, and "q=0" is a refusal.
    return parameters.begin() == parameters.end() ||
           parameters.begin()->second.find_first_of("123456789") != std::string_view::npos;
  }
  return false;
}

std::string gzip(std::string_view bytes) {
  constexpr int kGzipHeader = 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + kGzipHeader, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = bytes.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace vedette::server
