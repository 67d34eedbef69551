// Tiled's two formats, read into the shape of its JSON one. Each function throws ProblemError with the cause.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/caricat/editor/support.hpp"

namespace vedette::caricat::editor {

// A map, a tileset or a template, in XML or JSON. From XML, each part also has the `line` that it is on.
Json read_tiled(std::string_view bytes, const TextEncoding& encoding);

// A layer's tiles, row by row, without the bits that flip and turn them. 0 is no tile.
std::vector<std::uint32_t> read_tile_ids(const Json& layer, std::size_t count);

std::uint32_t tile_of_object(const Json& object);

// XML gives every number as text.
double number_member(const Json& part, std::string_view key, double fallback = 0);
// -1 unless it is a whole number.
int whole_member(const Json& part, std::string_view key);
// A list, which XML gives with commas. Each is -1 unless it is a whole number.
std::vector<int> whole_numbers(const Json& list);
// Empty unless it is text.
std::string_view text_member(const Json& part, std::string_view key);
// A custom property's value, or null.
const Json& property_of(const Json& part, std::string_view name);
// Its `type` or its `class`, which Tiled has called by both names.
std::string_view class_of(const Json& part);

}  // namespace vedette::caricat::editor
