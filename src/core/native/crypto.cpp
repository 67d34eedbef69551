#include "core/crypto.hpp"

#include <sodium.h>

#include <stdexcept>

namespace vedette {
namespace {

const unsigned char* as_bytes(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }

unsigned char* as_room(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

template <class T>
T random_value() {
  if (sodium_init() < 0) throw std::runtime_error("the system has no source of random numbers");
  T value{};
  randombytes_buf(&value, sizeof value);
  return value;
}

}  // namespace

Digest sha256(std::string_view bytes) {
  Digest digest{};
  crypto_hash_sha256(digest.data(), as_bytes(bytes), bytes.size());
  return digest;
}

Digest hmac_sha256(const Digest& key, std::string_view message) {
  Digest digest{};
  crypto_auth_hmacsha256(digest.data(), as_bytes(message), message.size(), key.data());
  return digest;
}

Digest random_digest() { return random_value<Digest>(); }

std::uint64_t random_seed() { return random_value<std::uint64_t>(); }

// The nonce comes first.
std::string encrypt(const Digest& key, std::string_view text) {
  const auto nonce = random_value<std::array<char, crypto_secretbox_NONCEBYTES>>();
  std::string bytes(nonce.begin(), nonce.end());
  bytes.resize(nonce.size() + crypto_secretbox_MACBYTES + text.size());
  crypto_secretbox_easy(as_room(bytes) + nonce.size(), as_bytes(text), text.size(), as_bytes(bytes), key.data());
  return bytes;
}

std::optional<std::string> decrypt(const Digest& key, std::string_view bytes) {
  if (bytes.size() < crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES) return std::nullopt;
  const std::string_view box = bytes.substr(crypto_secretbox_NONCEBYTES);
  std::string text(box.size() - crypto_secretbox_MACBYTES, '\0');
  if (crypto_secretbox_open_easy(as_room(text), as_bytes(box), box.size(), as_bytes(bytes), key.data()) != 0) return {};
  return text;
}

std::string to_hex(std::span<const std::uint8_t> bytes) {
  std::string hex(bytes.size() * 2, '0');
  sodium_bin2hex(hex.data(), hex.size() + 1, bytes.data(), bytes.size());
  return hex;
}

std::optional<Digest> digest_from_hex(std::string_view hex) {
  Digest digest{};
  if (hex.size() != digest.size() * 2) return std::nullopt;
  if (sodium_hex2bin(digest.data(), digest.size(), hex.data(), hex.size(), nullptr, nullptr, nullptr) != 0) return {};
  return digest;
}

}  // namespace vedette
