#include "server/curl.hpp"

#include <curl/curl.h>

#include <memory>

#include "core/text.hpp"

namespace vedette::server {
namespace {

std::size_t append_to(char* bytes, std::size_t size, std::size_t count, void* text) {
  if (text != nullptr) static_cast<std::string*>(text)->append(bytes, size * count);
  return size * count;
}

int is_stopping(void* stop, curl_off_t /*unused*/, curl_off_t /*unused*/, curl_off_t /*unused*/,
                curl_off_t /*unused*/) {
  return static_cast<const std::stop_token*>(stop)->stop_requested() ? 1 : 0;
}

}  // namespace

// Since 7.84 the library sets itself up safely from any thread.
PostResult send_post(const Post& post) {
  const std::unique_ptr<CURL, void (*)(CURL*)> curl(curl_easy_init(), curl_easy_cleanup);
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(curl_slist_append(nullptr, post.header.c_str()),
                                                                   curl_slist_free_all);
  const long milliseconds = std::chrono::duration_cast<std::chrono::milliseconds>(post.timeout).count();
  PostResult result;
  if (post.is_local) curl_easy_setopt(curl.get(), CURLOPT_PROXY, "");
  curl_easy_setopt(curl.get(), CURLOPT_URL, post.url.c_str());
  curl_easy_setopt(curl.get(), CURLOPT_USERAGENT, "vedette");
  curl_easy_setopt(curl.get(), CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl.get(), CURLOPT_POSTFIELDS, post.body.c_str());
  curl_easy_setopt(curl.get(), CURLOPT_TIMEOUT_MS, milliseconds);
  curl_easy_setopt(curl.get(), CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, append_to);
  curl_easy_setopt(curl.get(), CURLOPT_WRITEDATA, post.is_local ? &result.body : nullptr);
  curl_easy_setopt(curl.get(), CURLOPT_NOPROGRESS, 0L);
  curl_easy_setopt(curl.get(), CURLOPT_XFERINFOFUNCTION, is_stopping);
  curl_easy_setopt(curl.get(), CURLOPT_XFERINFODATA, &post.stop);
  if (const CURLcode code = curl_easy_perform(curl.get()); code != CURLE_OK) return {curl_easy_strerror(code)};
  curl_off_t seconds = 0;
  curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &result.status);
  curl_easy_getinfo(curl.get(), CURLINFO_RETRY_AFTER, &seconds);
  result.retry_after = std::chrono::seconds(seconds);
  return result;
}

bool is_web_address(const std::string& url) {
  const std::unique_ptr<CURLU, void (*)(CURLU*)> parsed(curl_url(), curl_url_cleanup);
  const std::string lowered = lower_case(url);
  return (lowered.starts_with("http://") || lowered.starts_with("https://")) &&
         curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0) == CURLUE_OK;
}

std::string percent_decoded(std::string_view text) {
  if (text.empty()) return {};  // The library takes a length of 0 for "up to the NUL".
  int size = 0;
  const std::unique_ptr<char, void (*)(void*)> decoded(
      curl_easy_unescape(nullptr, text.data(), static_cast<int>(text.size()), &size), curl_free);
  if (!decoded) throw std::bad_alloc();
  return {decoded.get(), static_cast<std::size_t>(size)};
}

}  // namespace vedette::server
