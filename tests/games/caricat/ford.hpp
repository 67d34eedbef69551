// A small Caricat scenario, for tests to vary.
#pragma once

#include <stdexcept>
#include <string>

#include "core/side.hpp"

namespace vedette::test {

inline constexpr Side kItaly = 0;
inline constexpr Side kAustria = 1;

inline const std::string kFord = R"(format = 1
rules = "caricat"
turns = 2
[map]
terrain = """
. . w . .
. v . t .
. . . . ~
"""
roads = [["0102", "0202", "0302", "0402"]]
[[side]]
id = "italy"
base = "0102"
[[side]]
id = "austria"
base = "0501"
[[leader]]
id = "broglia"
side = "italy"
hex = "0102"
initiative = 7
radius = 3
order = "advance"
[[unit]]
id = "savoia"
name = "Savoia I"
side = "italy"
kind = "infantry"
leader = "broglia"
hex = "0102"
strength = [4, 3]
morale = [5, 4]
fire = [2, 1]
[[unit]]
id = "hussars"
side = "austria"
kind = "cavalry"
hex = "0501"
strength = [3, 2]
morale = [6, 5]
[[objective]]
hex = "0402"
points = 10
holder = "austria"
)";

// With the first `from` replaced.
inline std::string edited(std::string text, const std::string& from, const std::string& to) {
  const std::size_t at = text.find(from);
  if (at == std::string::npos) throw std::logic_error("nothing to edit: " + from);
  return text.replace(at, from.size(), to);
}

}  // namespace vedette::test
