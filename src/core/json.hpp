// JSON from and to the outside. For source files only; headers use json_fwd.hpp.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json_fwd.hpp"

namespace vedette {

inline constexpr int kMaxJsonDepth = 32;

// Throws BadInput unless `text` is one JSON object within the depth limit.
Json parse_object(std::string_view text);
// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string to_text(const Json& json);

// For the objects that a view has many of. The library's own braces make and destroy a list for each field, and its
// `update` copies every value.
struct JsonField {
  const char* key;
  mutable Json value;  // so that it can be moved out of the braces
};
void set_fields(Json& object, std::initializer_list<JsonField> fields);
Json object_of(std::initializer_list<JsonField> fields);

// Each throws BadInput, naming the field, when it is of another type, or missing with no fallback. Null is missing.
bool has_field(const Json& object, const char* key);
std::string string_field(const Json& object, const char* key, std::optional<std::string> fallback = {});
std::int64_t integer_field(const Json& object, const char* key, std::int64_t low, std::int64_t high,
                           std::optional<std::int64_t> fallback = {});
double number_field(const Json& object, const char* key, std::optional<double> fallback = {});
bool bool_field(const Json& object, const char* key, std::optional<bool> fallback = {});
std::uint64_t seed_field(const Json& object, const char* key, std::uint64_t fallback);
Json object_field(const Json& object, const char* key);  // {} when missing
const Json& array_field(const Json& object, const char* key);
std::optional<std::vector<int>> dice_field(const Json& object, const char* key);

}  // namespace vedette
