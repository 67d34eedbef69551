// Hashes and secrets, by libsodium, or in a browser by the noble libraries.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace vedette {

using Digest = std::array<std::uint8_t, 32>;

Digest sha256(std::string_view bytes);
Digest hmac_sha256(const Digest& key, std::string_view message);
Digest random_digest();
std::uint64_t random_seed();
// Authenticated encryption. `decrypt` gives none for another key's bytes, or damaged ones.
std::string encrypt(const Digest& key, std::string_view text);
std::optional<std::string> decrypt(const Digest& key, std::string_view bytes);

std::string to_hex(std::span<const std::uint8_t> bytes);
std::optional<Digest> digest_from_hex(std::string_view hex);

}  // namespace vedette
