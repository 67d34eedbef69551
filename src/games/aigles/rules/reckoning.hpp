// The rules that need no geometry, as functions of plain facts. The game and the table-side umpire both call these.
#pragma once

#include <optional>
#include <span>

#include "games/aigles/rules/tables.hpp"

namespace vedette::aigles {

inline constexpr int kMostFigures = 100;  // in one unit

// What the tables need to know about a unit.
struct Troops {
  Arm arm = Arm::Infantry;
  Status status = Status::Regular;
  Formation formation = Formation::Line;
  Cohesion cohesion = Cohesion::Formed;
  int men = 0;
  int full_men = 0;
  int fatigue = 0;
  bool caught = false;       // A8: it has its shape, but no benefit from it
  bool class_b = false;      // A2: poorly drilled
  std::uint32_t traits = 0;  // a bit for each of Tables::traits
};

enum class Cause : std::uint8_t {
  Moved,
  Disorganised,
  Unformed,
  Disordered,
  DenseTarget,
  OpenOrderTarget,
  Flank,
  LightCover,
  HardCover,
  Charge,
  EffectiveCharge,
  HigherGround,
  Quality,
  Fatigue,
  LostMelee,
  BeatenByCavalry,
  Losses,
  ThreatBehind,
  Sheltered,
  AttackOrder,
  Charisma,
  ClosingFire,
  CommandRating,
  Distance,
  NamedTrait
};
template <>
inline constexpr auto kWords<Cause> = words(
    "moved", "disorganised", "unformed", "disordered", "dense-target", "open-order-target", "flank", "light-cover",
    "hard-cover", "charge", "effective-charge", "higher-ground", "status", "fatigue", "lost-melee", "beaten-by-cavalry",
    "losses", "threat-behind", "sheltered", "attack-order", "charisma", "closing-fire", "command", "distance", "trait");

struct Modifier {
  Cause cause = Cause::Moved;
  std::uint8_t trait = 0;  // for NamedTrait
  std::int16_t value = 0;
};

// None of them is zero.
using Modifiers = SmallList<Modifier, 16>;
int sum_of(const Modifiers& modifiers);

// A1: a figure stays until its last man is gone.
int figures_of(const Tables& tables, int men);
// A1.3: `light` troops may also use open order.
bool can_form(Arm arm, bool light, Formation formation);
// The figures in its front rank, or in one face of a square.
int front_rank(const Tables& tables, const Troops& troops);
// A1.3, A8: a square has no flank, unless it was caught forming.
constexpr bool has_four_fronts(const Troops& troops) { return troops.formation == Formation::Square && !troops.caught; }
// A11.2: formed or only disorganised, and not caught forming.
bool is_unbroken_square(const Troops& troops);

// A14: a bridge is too narrow for a line or a square.
constexpr bool fits_on_bridges(Formation formation) {
  return formation != Formation::Line && formation != Formation::Square;
}
// A4: infantry or cavalry in line or column, and not disordered.
constexpr bool can_charge(const Troops& troops) {
  return troops.formation <= Formation::Column && troops.cohesion != Cohesion::Disordered;
}
// A13.2. Under Defend the target must also be near the place.
constexpr bool allows_charges(OrderKind order) { return order == OrderKind::Attack || order == OrderKind::Defend; }

// A2: to recover and take up a formation, which may be the one that it has.
Time form_time(const Tables& tables, const Troops& troops, Formation to);

// A5.3
constexpr bool is_effective_charge(bool declared, Time run_straight) { return declared && run_straight >= kHalf; }

// A7
struct Passage {
  bool allowed = true;
  Cohesion mover = Cohesion::Formed;
  Cohesion crossed = Cohesion::Formed;
  const char* rule = "";
};
Passage pass_through(const Tables& tables, const Troops& mover, const Troops& crossed);

struct CohesionResult {
  Cohesion cohesion = Cohesion::Formed;
  const char* rule = "";
};

// A8
CohesionResult caught(Cohesion cohesion, bool changing, bool by_cavalry, bool effective_charge);

// A9: which sides of the unit attacked the infantry and the cavalry come at, in the same period.
enum class Approach : std::uint8_t { Same, Adjacent, Opposite };
template <>
inline constexpr auto kWords<Approach> = words("same", "adjacent", "opposite");

struct MeleeEntry {
  Cohesion cohesion = Cohesion::Formed;
  int figures = 0;
  int riders = 0;
  bool effective_charge = false;
  std::optional<Formation> target;  // none unless the unit attacked is infantry
  Approach sides = Approach::Same;
  int gap = 0;  // paces
  RiderRatio rider_ratio = RiderRatio::AsWritten;
};
CohesionResult enter_melee(const Tables& tables, const MeleeEntry& entry);

// A10.3, A11.2: a fire or a melee blow, ready for its die.
struct Strike {
  int figures = 0;
  int factor = 0;
  Modifiers modifiers;
  int percent = 100;  // of its usual effect
  int divisor = 4;
};
int men_lost(const Strike& strike, int die);
// Over all six faces, and never more than the target has.
double expected_loss(const Strike& strike, int target_men);

struct FireFacts {
  Troops firer;
  Troops target;
  int range = 0;  // paces
  bool moved = false;
  bool flank = false;
  Cover cover = Cover::None;
  bool hurried = false;  // A10.1: at a charger that needed less than half a move
};
// Nearest first; empty for cavalry and limbered guns.
std::span<const Band> fire_bands(const Tables& tables, const Troops& firer);
// Null when out of range.
const Band* band_at(const Tables& tables, const Troops& firer, int range);
Weapon weapon_of(const Troops& firer, const Band& band);
int figures_firing(const Tables& tables, const Troops& firer);
// With no figures when out of range.
Strike fire_strike(const Tables& tables, const FireFacts& facts);

struct MeleeFacts {
  Troops striker;
  Troops enemy;
  int round = 1;
  int in_contact = 0;        // the striker's figures that touch this enemy
  int free_ends = 0;         // at how many ends, 0 to 2, the striker is the wider
  int enemies = 1;           // among whom it shares its figures once all fight
  std::optional<int> share;  // of its figures, once share_figures has dealt them
  bool moved_in = false;     // it is the attacker
  Impetus impetus = Impetus::None;
  bool flank = false;  // or rear
  bool higher_ground = false;
  Cover enemy_cover = Cover::None;
  Cover own_cover = Cover::None;
};
// A11.1: from the second round, but not against an unbroken square or across cover.
bool all_fight(const MeleeFacts& facts);
int figures_fighting(const Tables& tables, const MeleeFacts& facts);
Strike melee_strike(const Tables& tables, const MeleeFacts& facts);

// A12.1: why a unit tests.
enum class MoraleCause : std::uint8_t {
  Charging,
  Charged,
  ClosingFire,
  LostMelee,
  TiedMelee,
  Weakened,
  FriendRouted,
  FirstFire,
  HeavyFire,
  Rally,
  AgainstOrder
};
template <>
inline constexpr auto kWords<MoraleCause> =
    words("charging", "charged", "closing-fire", "lost-melee", "tied-melee", "weakened", "friend-routed", "first-fire",
          "heavy-fire", "rally", "against-order");
using MoraleCauses = std::uint16_t;
constexpr MoraleCauses bit(MoraleCause cause) { return static_cast<MoraleCauses>(1U << ordinal(cause)); }
inline constexpr MoraleCauses kChargersCauses = bit(MoraleCause::Charging) | bit(MoraleCause::ClosingFire);

// The tests that a loss brings on. `before` is the unit as it was; `first_fire` is whether it was never shot at before.
MoraleCauses tests_after_loss(const Tables& tables, const Troops& before, int lost);
MoraleCauses tests_after_fire(const Tables& tables, const Troops& before, int lost, bool first_fire);
constexpr bool is_shaken_by_rout_of(Status watcher, Status router) { return router <= watcher; }

struct MoraleFacts {
  Troops troops;
  bool lost_melee = false;
  bool beaten_by_cavalry = false;
  bool threat_behind = false;
  bool in_cover = false;
  bool charging_under_attack = false;
  bool closing_fire = false;  // it lost men to the fire of the unit that it charges
  int charisma = 0;
};
// What the reasons for a test say of it. The caller adds what only the table can tell.
MoraleFacts morale_facts(const Troops& troops, MoraleCauses causes, OrderKind order);
// A12.2: a test's total is one die and these, of which the first is for status.
Modifiers morale_modifiers(const Tables& tables, const MoraleFacts& facts);
MoraleResult morale_result(const Tables& tables, int total);

// A13.3: an order arrives if one die and these make Tables::command.needed. `distance` is in paces.
Modifiers transmission_modifiers(const Tables& tables, int command, int distance);
bool order_arrives(const Tables& tables, const Modifiers& modifiers, int die);

}  // namespace vedette::aigles
