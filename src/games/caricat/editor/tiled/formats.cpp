#include "games/caricat/editor/tiled/formats.hpp"

#include <algorithm>
#include <cmath>

#include "core/base64.hpp"
#include "core/decimal.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "games/caricat/editor/tiled/libraries.hpp"
#include "workshop/import.hpp"
#include "workshop/merge.hpp"

namespace vedette::caricat::editor {
namespace {

constexpr int kMaxXmlDepth = 24;
constexpr std::size_t kMostElements = 100'000;
constexpr std::uint32_t kWithoutFlips = 0x0fff'ffff;

std::optional<double> parse_number(std::string_view text) {
  constexpr std::size_t kLongest = 64;
  return text.size() > kLongest ? std::nullopt : parse_decimal(text);
}

std::vector<std::string> split_at_commas(std::string text) {
  std::ranges::replace(text, ',', ' ');
  const std::vector<std::string_view> words = split_words(text);
  return {words.begin(), words.end()};
}

ProblemError xml_too_big(int line) {
  return ProblemError(Phrase("tiled.xml-too-big", {{"most", kMostElements}, {"depth", kMaxXmlDepth}}), {line});
}

// The limits count only the elements that are read. These wider ones are for all, with lists and single tiles.
XmlElement parse_xml(std::string_view text) {
  XmlElement document;
  std::vector<XmlElement*> open{&document};
  std::size_t elements = 0;
  walk_xml(text, [&](int depth, XmlElement element) {
    if (depth > 3 * kMaxXmlDepth || ++elements > 5 * kMostElements) throw xml_too_big(element.line);
    open.resize(depth + 1);
    open.push_back(&open.back()->children.emplace_back(std::move(element)));
  });
  return std::move(document.children.at(0));
}

std::string attribute_of(const XmlElement& element, std::string_view name, const std::string& fallback = "") {
  const auto found = std::ranges::find(element.attributes, name, &std::pair<std::string, std::string>::first);
  return found == element.attributes.end() ? fallback : found->second;
}

class XmlReader {
 public:
  Json read(const XmlElement& element) {
    Json root = convert(element, 0);
    root["type"] = element.name;
    return root;
  }

 private:
  Json convert(const XmlElement& element, int depth) {
    Json part = Json::object();
    for (const auto& [name, value] : element.attributes) {
      if (part.size() < 64 && !is_list(name)) part[name] = value;
    }
    part["line"] = element.line;
    if (depth > kMaxXmlDepth || ++elements_ > kMostElements) throw xml_too_big(element.line);
    for (const XmlElement& child : element.children) add_child(part, child, depth + 1);
    if (element.name == "template" && part.contains("objects")) part["object"] = part["objects"][0];
    return part;
  }

  static bool is_list(std::string_view key) {
    static const auto lists =
        split_words("layers tilesets tiles objects properties wangsets colors wangtiles terrains");
    return std::ranges::count(lists, key) > 0;
  }

  void add_child(Json& part, const XmlElement& child, int depth) {
    const std::string& name = child.name;
    if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group") {
      Json layer = convert(child, depth);
      layer["type"] = name == "layer" ? "tilelayer" : name;
      part["layers"].push_back(std::move(layer));
    } else if (name == "tileset" || name == "tile" || name == "object" || name == "wangtile") {
      part[name + 's'].push_back(convert(child, depth));
    } else if (name == "wangcolor") {
      part["colors"].push_back(convert(child, depth));
    } else if (name == "properties" || name == "wangsets" || name == "terraintypes") {
      for (const XmlElement& item : child.children) {
        part[name == "terraintypes" ? "terrains" : name].push_back(convert(item, depth));
      }
    } else if (name == "polyline" || name == "polygon") {
      const std::vector<std::string> numbers = split_at_commas(attribute_of(child, "points"));
      Json& points = part[name] = Json::array();
      for (std::size_t at = 0; at + 1 < numbers.size() && at < 2 * kMostElements; at += 2) {
        points.push_back({{"x", numbers[at]}, {"y", numbers[at + 1]}});
      }
    } else if (name == "text") {
      part[name] = {{"text", child.text}};
    } else if (name == "data") {
      add_data(part, child);
    }
  }

  static void add_data(Json& layer, const XmlElement& data) {
    layer["encoding"] = attribute_of(data, "encoding", "csv");
    layer["compression"] = attribute_of(data, "compression");
    std::string text = data.text;
    for (const XmlElement& tile : data.children) {
      if (tile.name == "tile") text.append(attribute_of(tile, "gid", "0")).append(",");
    }
    layer["data"] = std::move(text);
  }

  std::size_t elements_ = 0;
};

Json read_json(std::string_view text) {
  try {
    return parse_object(text);
  } catch (const BadInput& fault) {
    throw ProblemError(Phrase("other", {{"detail", fault.what()}}));
  }
}

// At most one byte more than `size`, so that a bomb costs nothing.
std::string decompress(std::string packed, const std::string& method, std::size_t size) {
  if (method.empty()) return packed;
  if (method != "zstd" && method != "zlib" && method != "gzip") {
    throw ProblemError(Phrase("tiled.unknown-packing", {{"method", method}}));
  }
  std::optional<std::string> bytes =
      method == "zstd" ? unpack_zstd(packed, size + 1) : unpack_zlib_or_gzip(std::move(packed), size + 1);
  if (!bytes) throw ProblemError(Phrase("tiled.damaged-data", {{"method", method}}));
  return *std::move(bytes);
}

std::vector<std::uint32_t> unpack_ids(const Json& layer, std::size_t count) {
  std::optional<std::string> packed = from_base64(string_member(layer, "data"));
  if (!packed) throw ProblemError(Phrase("tiled.not-base64"));
  const std::string bytes = decompress(*std::move(packed), string_member(layer, "compression"), count * 4);
  std::vector<std::uint32_t> ids((bytes.size() + 3) / 4);
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    ids[at / 4] |= static_cast<std::uint32_t>(static_cast<unsigned char>(bytes[at])) << (8 * (at % 4));
  }
  return ids;
}

std::uint32_t tile_id(std::optional<double> number) {
  if (!number || *number < 0 || *number > UINT32_MAX || *number != std::floor(*number)) {
    throw ProblemError(Phrase("tiled.not-a-tile"));
  }
  return static_cast<std::uint32_t>(*number);
}

}  // namespace

Json read_tiled(std::string_view bytes, const TextEncoding& encoding) {
  const std::string text = workshop::decode_upload(bytes, workshop::kMaxTiledBytes, encoding, Phrase("tiled.not-text"));
  const std::size_t first = text.find_first_not_of(" \t\n");
  if (first != std::string::npos && text[first] == '<') return XmlReader().read(parse_xml(text));
  if (first != std::string::npos && text[first] == '{') return read_json(text);
  throw ProblemError(Phrase("tiled.unknown-format"));
}

std::vector<std::uint32_t> read_tile_ids(const Json& layer, std::size_t count) {
  const Json& data = member(layer, "data");
  std::vector<std::uint32_t> ids;
  if (data.is_array()) {
    for (const Json& id : data) ids.push_back(tile_id(id.is_number() ? std::optional(id.get<double>()) : std::nullopt));
  } else if (string_member(layer, "encoding") == "csv") {
    for (const std::string& id : split_at_commas(string_member(layer, "data")))
      ids.push_back(tile_id(parse_number(id)));
  } else {
    ids = unpack_ids(layer, count);
  }
  if (ids.size() != count) throw ProblemError(Phrase("tiled.tile-count", {{"count", ids.size()}, {"hexes", count}}));
  for (std::uint32_t& id : ids) id &= kWithoutFlips;
  return ids;
}

std::uint32_t tile_of_object(const Json& object) {
  const Json& id = member(object, "gid");
  return tile_id(id.is_number() ? id.get<double>() : parse_number(text_member(object, "gid"))) & kWithoutFlips;
}

double number_member(const Json& part, std::string_view key, double fallback) {
  constexpr double kFarthest = 1e9;
  const Json& value = member(part, key);
  if (value.is_boolean()) return value.get<bool>() ? 1 : 0;
  const double number =
      value.is_number() ? value.get<double>() : parse_number(text_member(part, key)).value_or(fallback);
  return std::clamp(number, -kFarthest, kFarthest);
}

int whole_member(const Json& part, std::string_view key) {
  const double number = number_member(part, key, -1);
  return number == std::floor(number) ? static_cast<int>(number) : -1;
}

std::vector<int> whole_numbers(const Json& list) {
  std::vector<int> numbers;
  if (list.is_string()) {
    for (const std::string& item : split_at_commas(list.get<std::string>()))
      numbers.push_back(parse_int(item).value_or(-1));
  } else {
    for (const Json& item : list) numbers.push_back(item.is_number_integer() ? item.get<int>() : -1);
  }
  return numbers;
}

std::string_view text_member(const Json& part, std::string_view key) {
  const Json& value = member(part, key);
  return value.is_string() ? value.get_ref<const std::string&>() : std::string_view();
}

const Json& property_of(const Json& part, std::string_view name) {
  static const Json none;
  for (const Json& property : member(part, "properties")) {
    if (lower_case(text_member(property, "name")) == name) return member(property, "value");
  }
  return none;
}

std::string_view class_of(const Json& part) {
  const std::string_view name = text_member(part, "class");
  return name.empty() ? text_member(part, "type") : name;
}

}  // namespace vedette::caricat::editor
