#include "games/caricat/editor/tiled/objects.hpp"

#include <cmath>
#include <numbers>

#include "core/json.hpp"
#include "games/caricat/editor/tiled/formats.hpp"

namespace vedette::caricat::editor {

MapObject::MapObject(const Json& own, const Json& map, LinkedFiles& files, Tilesets& tilesets)
    : own_(&own), map_(&map), tilesets_(&tilesets), template_(&member(own, "template")) {
  const std::string path = string_member(own, "template");
  if (path.empty() || number_member(own, "visible", 1) == 0) return;
  template_ = &files.open(path);
  folder_ = path.substr(0, path.find_last_of("/\\") + 1);
}

const Json& MapObject::giver_of(std::string_view key) const {
  return own_->contains(key) ? *own_ : member(*template_, "object");
}

// A template counts its tiles from a tileset of its own.
std::pair<const Tileset*, int> MapObject::tile() const {
  const Json& giver = giver_of("gid");
  if (!giver.contains("gid")) return {};
  return &giver == own_ ? tilesets_->find(*map_, "", tile_of_object(giver))
                        : tilesets_->find(*template_, folder_, tile_of_object(giver));
}

bool MapObject::hidden() const { return number_member(giver_of("visible"), "visible", 1) == 0; }

std::string_view MapObject::kind() const {
  for (const Json* giver : {own_, &member(*template_, "object")}) {
    if (!class_of(*giver).empty()) return class_of(*giver);
  }
  const auto [tileset, id] = tile();
  return tileset == nullptr ? "" : tileset->class_of_tile(id);
}

std::string_view MapObject::name() const { return text_member(giver_of("name"), "name"); }

std::string_view MapObject::text() const { return text_member(member(giver_of("text"), "text"), "text"); }

bool MapObject::is_polygon() const { return !own_->contains("polyline") && giver_of("polygon").contains("polygon"); }

const Json& MapObject::points() const {
  const std::string_view key = is_polygon() ? "polygon" : "polyline";
  return member(giver_of(key), key);
}

Spot MapObject::turned(Spot spot) const {
  const double angle = number_member(giver_of("rotation"), "rotation") * std::numbers::pi / 180;
  return {spot.x * std::cos(angle) - spot.y * std::sin(angle), spot.x * std::sin(angle) + spot.y * std::cos(angle)};
}

Spot MapObject::place_of(const Json& point) const {
  return turned({number_member(point, "x"), number_member(point, "y")});
}

// A shape hangs from its top left corner, and a tile from the point that its tileset names.
Spot MapObject::middle() const {
  const Tileset* tileset = tile().first;
  const std::string_view anchor = tileset == nullptr ? "topleft" : tileset->object_alignment();
  const double east = anchor.ends_with("left") ? 0.5 : anchor.ends_with("right") ? -0.5 : 0;
  const double south = anchor.starts_with("top") ? 0.5 : anchor.starts_with("bottom") ? -0.5 : 0;
  return turned(
      {east * number_member(giver_of("width"), "width"), south * number_member(giver_of("height"), "height")});
}

}  // namespace vedette::caricat::editor
