// An object of a Tiled map, with what it inherits from its template and its tile.
#pragma once

#include "games/caricat/editor/tiled/chains.hpp"
#include "games/caricat/editor/tiled/tiles.hpp"

namespace vedette::caricat::editor {

// Its places are in pixels from its own x and y.
class MapObject {
 public:
  // Throws ProblemError if its template cannot be read.
  MapObject(const Json& own, const Json& map, LinkedFiles& files, Tilesets& tilesets);

  bool hidden() const;
  // Its class. This and middle() throw ProblemError if they need a tileset that cannot be read.
  std::string_view kind() const;
  std::string_view name() const;
  // What a text object shows.
  std::string_view text() const;
  // Those of a line or a polygon, or else null.
  const Json& points() const;
  bool is_polygon() const;
  Spot place_of(const Json& point) const;
  Spot middle() const;

 private:
  const Json& giver_of(std::string_view key) const;
  std::pair<const Tileset*, int> tile() const;
  Spot turned(Spot spot) const;

  const Json* own_;
  const Json* map_;
  Tilesets* tilesets_;
  const Json* template_;  // the whole file, or null
  std::string folder_;    // the template's
};

}  // namespace vedette::caricat::editor
