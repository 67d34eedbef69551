// What a charge is likely to come to, worked out from the game's own tables. Values are in victory points, for the
// side that charges.
#pragma once

#include "games/aigles/ai/side_plan.hpp"

namespace vedette::aigles {

// The most chargers that are weighed together.
inline constexpr int kMostRuns = 2;

// One unit's way to its target.
struct ChargeRun {
  Index unit = kNobody;
  Time arrives = 0;  // from the start of the period
  Impetus impetus = Impetus::Plain;
  Face face = Face::Front;  // of the target
  bool rough = false;       // the ground disorganises it
  Box end;
};

// How the target meets it.
struct Defence {
  Troops troops;
  bool fires = true;
  bool counter_charges = false;
};

// None if the charge could not be declared, or would not get there. Either side's unit may be the charger.
std::optional<ChargeRun> run_at(const SidePlan& plan, Index charger, Index target);
// Between the halves, for a charge that is under way.
ChargeRun rest_of_run(const SidePlan& plan, Index charger, Index target);

// As it stands, or as a change that is under way will leave it.
Defence standing_defence(const SidePlan& plan, Index target, const ChargeRun& run);
// A8: if it starts to take that formation at `from`.
Defence forming_defence(const SidePlan& plan, Index target, Formation formation, Time from, const ChargeRun& run);

// From the closing fire onwards.
double clash_value(const SidePlan& plan, std::span<const ChargeRun> runs, Index target, const Defence& defence);
// The same, with the tests of phase 2 before it.
double charge_value(const SidePlan& plan, std::span<const ChargeRun> runs, Index target, const Defence& defence);
// The same, against a target that reacts as well as it can.
double charge_value(const SidePlan& plan, std::span<const ChargeRun> runs, Index target);

double cost_of_men(const SidePlan& plan, Index unit, double men);
// The men that it may expect to lose in a period to the fire of enemies as they now stand, were it on that ground.
double fire_risk(const SidePlan& plan, Index unit, const Box& box);

}  // namespace vedette::aigles
