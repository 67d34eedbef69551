#include "match/both_sides.hpp"

#include <algorithm>

#include "core/json.hpp"

namespace vedette {

// NOLINTNEXTLINE(misc-no-recursion): only as deep as a view
Json both_sides(const Json& first, const Json& second, const Json& spectators) {
  if (first == spectators) return second;
  if (second == spectators || first.type() != second.type()) return first;
  Json both = first;
  if (first.is_array()) {
    for (const Json& item : second) {
      if (std::find(first.begin(), first.end(), item) == first.end()) both.push_back(item);
    }
  } else if (first.is_object()) {
    for (const auto& [key, value] : second.items()) {
      const Json known = spectators.is_object() ? spectators.value(key, Json()) : Json();
      both[key] = first.contains(key) ? both_sides(first[key], value, known) : value;
    }
  }
  return both;
}

}  // namespace vedette
