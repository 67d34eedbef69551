#include "core/json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"

namespace vedette {
namespace {

[[noreturn]] void reject(const Json& object, const char* key, std::string_view wanted) {
  throw BadInput(fmt::format("\"{}\" {} {}", key, has_field(object, key) ? "must be" : "is missing: give", wanted));
}

template <class T>
T typed_field(const Json& object, const char* key, std::optional<T> fallback, bool (Json::*is_type)() const noexcept,
              std::string_view wanted) {
  if (!has_field(object, key) && fallback) return *fallback;
  if (!has_field(object, key) || !(object[key].*is_type)()) reject(object, key, wanted);
  return object[key].get<T>();
}

// A value may take forty times the memory of its text.
constexpr int kMaxValues = 4'000'000;

// The library's own way, a callback, takes quadratic time over a long list of objects.
void require_within_limits(std::string_view text) {
  int depth = 0;
  int values = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') in_string = !in_string;
    if (in_string) {
      at += letter == '\\' ? 1 : 0;
    } else if ((letter == ',' || letter == '[' || letter == '{') && ++values > kMaxValues) {
      throw BadInput("the JSON has more values than the limit of 4,000,000");
    } else if (letter == ']' || letter == '}') {
      --depth;
    } else if ((letter == '[' || letter == '{') && ++depth > kMaxJsonDepth) {
      throw BadInput(fmt::format("the JSON is nested more than {} deep", kMaxJsonDepth));
    }
  }
}

}  // namespace

void set_fields(Json& object, std::initializer_list<JsonField> fields) {
  for (const JsonField& field : fields) object[field.key] = std::move(field.value);
}

Json object_of(std::initializer_list<JsonField> fields) {
  Json object = Json::object();
  set_fields(object, fields);
  return object;
}

Json parse_object(std::string_view text) {
  require_within_limits(text);
  Json json;
  try {
    json = Json::parse(text);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    throw BadInput(fmt::format("not valid JSON: {}", what.substr(what.find("] ") + 2, 200)));
  }
  if (!json.is_object()) throw BadInput("expected a JSON object, in { }");
  return json;
}

std::string to_text(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

bool has_field(const Json& object, const char* key) { return object.contains(key) && !object[key].is_null(); }

std::string string_field(const Json& object, const char* key, std::optional<std::string> fallback) {
  return typed_field(object, key, std::move(fallback), &Json::is_string, "a string");
}

std::int64_t integer_field(const Json& object, const char* key, std::int64_t low, std::int64_t high,
                           std::optional<std::int64_t> fallback) {
  const std::string wanted = fmt::format("a whole number from {} to {}", low, high);
  const std::int64_t value = typed_field(object, key, fallback, &Json::is_number_integer, wanted);
  if (has_field(object, key) && (value < low || value > high)) reject(object, key, wanted);
  return value;
}

double number_field(const Json& object, const char* key, std::optional<double> fallback) {
  return typed_field(object, key, fallback, &Json::is_number, "a number");
}

bool bool_field(const Json& object, const char* key, std::optional<bool> fallback) {
  return typed_field(object, key, fallback, &Json::is_boolean, "true or false");
}

std::uint64_t seed_field(const Json& object, const char* key, std::uint64_t fallback) {
  return typed_field<std::uint64_t>(object, key, fallback, &Json::is_number_integer, "a whole number");
}

Json object_field(const Json& object, const char* key) {
  if (!has_field(object, key)) return Json::object();
  if (!object[key].is_object()) reject(object, key, "an object");
  return object[key];
}

const Json& array_field(const Json& object, const char* key) {
  if (!has_field(object, key) || !object[key].is_array()) reject(object, key, "a list");
  return object[key];
}

std::optional<std::vector<int>> dice_field(const Json& object, const char* key) {
  if (!has_field(object, key)) return std::nullopt;
  const Json& dice = array_field(object, key);
  const auto is_face = [](const Json& die) { return die.is_number_integer() && die >= 1 && die <= 100; };
  if (!std::all_of(dice.begin(), dice.end(), is_face)) reject(object, key, "a list of die faces, such as [3, 1, 6]");
  return dice.get<std::vector<int>>();
}

}  // namespace vedette
