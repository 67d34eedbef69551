// The names by which JSON refers to a scenario's things.
#pragma once

#include "core/json_fwd.hpp"
#include "games/caricat/rules/event.hpp"

namespace vedette::caricat {

inline constexpr std::array<std::string_view, 3> kAttackKinds{"fire", "melee", "charge"};

template <std::size_t kCount, class Enum>
std::string_view word_for(const std::array<std::string_view, kCount>& words, Enum value) {
  return words[static_cast<std::size_t>(value)];
}

// Each gives null for none.
struct Names {
  const Scenario& scenario;

  Json hex(Hex hex) const;
  Json hexes(const Chain& chain) const;
  Json unit(UnitId unit) const;
  Json leader(LeaderId leader) const;
  Json side(Side side) const;
  Json attack(const Attack& attack) const;
  Json shot(const Shot& shot, const ShotDetail& detail) const;
  Json fighter(UnitId unit, const Modifiers& modifiers) const;
};

}  // namespace vedette::caricat
