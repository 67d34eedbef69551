// A scenario loaded for the lab, with its game's types hidden.
#pragma once

#include <memory>

#include "lab/notes.hpp"
#include "match/setup.hpp"

namespace vedette::lab {

struct Pairing {
  std::array<std::string, 2> players;  // first side first
  std::uint64_t seed = 0;
};

struct Decision {
  Side side = 0;
  std::string action;
};

// Any thread may use it. Both ways of playing give Engine::simulate's game, or nothing if they are interrupted.
class Simulation {
 public:
  virtual ~Simulation() = default;
  virtual const Battle& battle() const = 0;
  virtual std::optional<Played> play(const Pairing& pairing, const ai::Interrupt& interrupt) const = 0;
  virtual std::optional<std::vector<Decision>> decisions(const Pairing& pairing,
                                                         const ai::Interrupt& interrupt) const = 0;
};

}  // namespace vedette::lab
