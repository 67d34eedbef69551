#include "host/browsers.hpp"

#include <fmt/format.h>

#include "core/crypto.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "server/query.hpp"

namespace vedette::server {
namespace {

constexpr std::string_view kCookie = "vedette-browser";
constexpr int kCookieSeconds = 400 * 24 * 3600;  // the longest that browsers allow
constexpr std::int64_t kRowBytes = 300;

std::optional<Digest> secret_of(const Request& request) {
  for (std::string_view cookies = request.header("cookie"); !cookies.empty();) {
    // Where a proxy sent several Cookie lines, the transport has joined them with commas.
    std::string_view cookie = trim(take_until(cookies, cookies.find(',') < cookies.find(';') ? ',' : ';'));
    if (take_until(cookie, '=') == kCookie) return digest_from_hex(cookie);
  }
  return std::nullopt;
}

// With no Path it is sent only to this route's folder, wherever a proxy has put that.
std::string cookie_for(const Digest& secret, const Request& request) {
  const bool secure = request.header("origin").starts_with("https:") || request.header("x-forwarded-proto") == "https";
  return fmt::format("{}={}; Max-Age={}; HttpOnly; SameSite=Strict{}", kCookie, to_hex(secret), kCookieSeconds,
                     secure ? "; Secure" : "");
}

std::int64_t room_taken(const std::string& bytes) { return bytes.empty() ? 0 : kRowBytes + std::ssize(bytes); }

}  // namespace

BrowserStore::BrowserStore(Storage& storage, DiskShares& shares, const Limits& limits)
    : storage_(storage), shares_(shares), limits_(limits) {
  try {
    storage_.read([&] {
      Query row(storage_.database(), "SELECT client, total(bytes) FROM browsers GROUP BY client");
      while (row.executeStep()) shares_.count(row.text(0), row.number(1));
    });
  } catch (const Damaged&) {  // NOLINT(bugprone-empty-catch): it is in the log
  }
}

Response BrowserStore::answer(const Request& request) {
  const Digest secret = secret_of(request).value_or(random_digest());
  const std::string id = to_hex(hmac_sha256(secret, "id"));
  const Digest key = hmac_sha256(secret, "key");
  const Stored before = load(id);
  const std::string text = decrypt(key, before.bytes).value_or("{}");
  Json kept = Json::parse(text);

  const Json changes = request.method == "POST" ? object_field(parse_object(request.body), "set") : Json::object();
  for (const auto& change : changes.items()) {
    kept[change.key()] = change.value();
    if (change.value().is_null()) kept.erase(change.key());
  }
  if (const std::string changed = to_text(kept); changed != text) {
    if (changed.size() > text.size()) shares_.require_room_to_go_on(request.client);
    if (changed.size() > limits_.browser_bytes) {
      throw Failure(status::kTooLarge,
                    fmt::format("the server keeps at most {} KB for a browser", limits_.browser_bytes >> 10U),
                    "no-room");
    }
    save(id, before, {request.client, encrypt(key, changed)});
  }
  Response response = json_response({{"kept", std::move(kept)}});
  response.headers["Set-Cookie"] = cookie_for(secret, request);
  return response;
}

BrowserStore::Stored BrowserStore::load(const std::string& id) {
  Stored stored;
  storage_.read([&] {
    Query row(storage_.database(), "SELECT client, kept FROM browsers WHERE id = ?", id);
    if (row.executeStep()) stored = {row.text(0), row.text(1)};
  });
  return stored;
}

void BrowserStore::save(const std::string& id, const Stored& before, const Stored& after) {
  storage_.write([&] {
    Query put(storage_.database(), "REPLACE INTO browsers (id, client, bytes, kept) VALUES (?, ?, ?, ?)", id,
              after.client, room_taken(after.bytes));
    put.bind(4, after.bytes.data(), static_cast<int>(after.bytes.size()));
    put.exec();
  });
  shares_.count(before.client, -room_taken(before.bytes));
  shares_.count(after.client, room_taken(after.bytes));
}

}  // namespace vedette::server
