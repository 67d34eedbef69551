// What we ask of libcurl.
#pragma once

#include <stop_token>
#include <string>
#include <string_view>

#include "host/limits.hpp"

namespace vedette::server {

struct Post {
  std::string url;
  std::string header;  // one whole line
  std::string body;
  bool is_local = false;     // no proxy is used, and the reply's body is kept
  host::Duration timeout{};  // zero for none
  std::stop_token stop;
};

struct PostResult {
  std::string problem;  // why there is no reply, if there is none
  long status = 0;
  std::string body;
  std::chrono::seconds retry_after{};
};

// It follows no redirect.
PostResult send_post(const Post& post);
// Whether it is a whole http or https URL.
bool is_web_address(const std::string& url);
std::string percent_decoded(std::string_view text);

}  // namespace vedette::server
