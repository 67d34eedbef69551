#include "games/list.hpp"

#include "games/aigles/module.hpp"
#include "games/caricat/module.hpp"

namespace vedette {

const GameList& built_in_games() {
  static const GameList games({
      caricat::module(),
      aigles::module(),
      aigles::umpire::module(),
  });
  return games;
}

}  // namespace vedette
