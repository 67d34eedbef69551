#include "host/browsers.hpp"

#include <fmt/format.h>

#include "core/crypto.hpp"
#include "core/json.hpp"
#include "host/store.hpp"

namespace vedette::host {

Browsers::Browsers(const Environment& env, DiskShares& shares) : env_(env), shares_(shares) {
  for (const auto& [client, bytes] : env_.store.browser_bytes_by_client()) shares_.count(client, bytes);
}

void Browsers::answer(const Call& call) {
  const Request& request = call.request;
  const Digest secret = digest_from_hex(request.browser_secret).value_or(random_digest());
  const std::string id = to_hex(hmac_sha256(secret, "id"));
  const Digest key = hmac_sha256(secret, "key");
  const StoredBrowser before = env_.store.load_browser(id);
  const std::string text = decrypt(key, before.kept).value_or("{}");
  Json kept = Json::parse(text);
  const Json changes = request.method == "POST" ? object_field(parse_object(request.body), "set") : Json::object();
  for (const auto& change : changes.items()) {
    kept[change.key()] = change.value();
    if (change.value().is_null()) kept.erase(change.key());
  }
  if (const std::string changed = to_text(kept); changed != text) {
    if (changed.size() > text.size()) shares_.require_room_to_go_on(request.client);
    if (changed.size() > env_.limits.browser_bytes) {
      throw no_room(fmt::format("the server keeps at most {} KB for a browser", env_.limits.browser_bytes >> 10U));
    }
    const StoredBrowser after{request.client, encrypt(key, changed)};
    env_.store.save_browser(id, after);
    shares_.count(before.client, -before.bytes());
    shares_.count(after.client, after.bytes());
  }
  call.respond({.body = to_text({{"kept", std::move(kept)}}), .browser_secret = to_hex(secret)});
}

}  // namespace vedette::host
