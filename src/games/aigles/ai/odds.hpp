// What a charge is likely to come to, worked out from the game's own tables. Values are in victory points, for the
// side that charges.
#pragma once

#include "games/aigles/ai/side_plan.hpp"

namespace vedette::ai::aigles {

// The most chargers that are weighed together.
inline constexpr int kMostRuns = 2;

// One unit's way to its target.
struct Run {
  Index unit = kNobody;
  Time arrives = 0;  // from the start of the period
  Impetus impetus = Impetus::Plain;
  Face face = Face::Front;  // of the target
  bool rough = false;       // the ground disorganises it
  Box end;
};

// How the target meets it.
struct Stance {
  Troops troops;
  bool fires = true;
  bool counter_charges = false;
};

// None if the charge could not be declared, or would not get there. Either side's unit may be the charger.
std::optional<Run> run_at(const Field& field, Index charger, Index target);
// Between the halves, for a charge that is under way.
Run rest_of_run(const Field& field, Index charger, Index target);

// As it stands, or as a change that is under way will leave it.
Stance standing_stance(const Field& field, Index target, const Run& run);
// A8: if it starts to take that formation at `from`.
Stance forming_stance(const Field& field, Index target, Formation formation, Time from, const Run& run);

// From the closing fire onwards.
double clash_value(const Field& field, std::span<const Run> runs, Index target, const Stance& stance);
// The same, with the tests of phase 2 before it.
double charge_value(const Field& field, std::span<const Run> runs, Index target, const Stance& stance);
// The same, against a target that reacts as well as it can.
double charge_value(const Field& field, std::span<const Run> runs, Index target);

double cost_of_men(const Field& field, Index unit, double men);
// The men that it may expect to lose in a period to the fire of enemies as they now stand, were it on that ground.
double fire_risk(const Field& field, Index unit, const Box& box);

}  // namespace vedette::ai::aigles
