// A11.1, A9.4: which of a unit's figures fight which enemy, for the game, the umpire and the computer's estimates.
#pragma once

#include "games/aigles/rules/reckoning.hpp"

namespace vedette::aigles {

// The figures of one face that have an enemy before them.
struct Frontage {
  std::optional<Face> face;  // none if the players counted the figures themselves
  int along_face = 0;
  int in_contact = 0;
  int wider_at = 0;  // how many ends, 0 to 2

  int free_ends() const { return std::clamp(along_face - in_contact, 0, wider_at); }
};

Frontage frontage_of(const Tables& tables, const Troops& troops, const Box& box, Face face, const Box& enemy);
// Half the width of that face of a unit's footprint.
Length half_length_of(const Tables& tables, const Troops& troops, Face face);
// The same for two units that meet squarely, centre to centre.
Frontage square_frontage(const Tables& tables, const Troops& troops, Face face, const Troops& enemy, Face enemy_face);

struct Blow {
  Frontage frontage;
  MeleeFacts facts;
};

// Deals one unit's figures among all its blows of a round, so that none strikes twice, and completes their facts.
void share_figures(const Tables& tables, std::span<Blow> blows);
// How many of its figures touch any of the enemies of those blows.
int figures_touching(const Tables& tables, std::span<const Blow> blows);

}  // namespace vedette::aigles
