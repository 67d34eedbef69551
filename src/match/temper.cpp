#include "match/temper.hpp"

#include <fmt/format.h>

#include <charconv>

#include "core/error.hpp"
#include "core/json.hpp"

namespace vedette {

std::uint64_t temper_of(const DiceKey& key, Side side) {
  // Under a key of its own, so that no message can be one that the dice use.
  const Digest mixed = hmac_sha256(sha256("vedette temper " + to_hex(key.key)), std::to_string(side));
  std::uint64_t temper = 0;
  for (std::size_t byte = 0; byte < sizeof temper; ++byte) temper = temper << 8U | mixed[byte];
  return temper;
}

std::string temper_text(std::uint64_t temper) { return fmt::format("{:016x}", temper); }

std::uint64_t read_temper(const Json& text) {
  const std::string digits = text.is_string() ? text.get<std::string>() : "";
  std::uint64_t temper = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), temper, 16);
  if (digits != temper_text(temper)) throw BadInput("a temper must be 16 hexadecimal digits, in small letters");
  return temper;
}

bool makes_plans(std::string_view player) { return player != "random" && player != "passive"; }

}  // namespace vedette
