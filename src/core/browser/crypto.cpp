#include "core/crypto.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <charconv>

#include "core/browser/script.hpp"

namespace vedette {
namespace {

std::string_view bytes_of(const Digest& key) { return {reinterpret_cast<const char*>(key.data()), key.size()}; }

Digest digest_by(const char* function, std::initializer_list<std::string_view> arguments) {
  Digest digest{};
  std::copy_n(call_script(function, arguments).value().begin(), digest.size(), digest.begin());
  return digest;
}

}  // namespace

Digest sha256(std::string_view bytes) { return digest_by("sha256", {bytes}); }

Digest hmac_sha256(const Digest& key, std::string_view message) {
  return digest_by("hmacSha256", {bytes_of(key), message});
}

Digest random_digest() { return digest_by("randomDigest", {}); }

std::uint64_t random_seed() { return std::bit_cast<std::array<std::uint64_t, 4>>(random_digest())[0]; }

std::string encrypt(const Digest& key, std::string_view text) {
  return call_script("encrypt", {bytes_of(key), text}).value();
}

std::optional<std::string> decrypt(const Digest& key, std::string_view bytes) {
  return call_script("decrypt", {bytes_of(key), bytes});
}

std::string to_hex(std::span<const std::uint8_t> bytes) { return fmt::format("{:02x}", fmt::join(bytes, "")); }

std::optional<Digest> digest_from_hex(std::string_view hex) {
  Digest digest{};
  if (hex.size() != digest.size() * 2) return std::nullopt;
  for (std::uint8_t& byte : digest) {
    const std::string_view pair = hex.substr(0, 2);
    const auto read = std::from_chars(pair.data(), pair.data() + pair.size(), byte, 16);
    if (read.ptr != pair.data() + pair.size()) return std::nullopt;
    hex.remove_prefix(2);
  }
  return digest;
}

}  // namespace vedette
