// What the rules that need no geometry take and give. The game measures these facts on its table, the umpire asks the
// players for them, and the computer imagines them.
#pragma once

#include <optional>

#include "games/aigles/rules/modifiers.hpp"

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

// A7
struct Passage {
  bool allowed = true;
  Cohesion mover = Cohesion::Formed;
  Cohesion crossed = Cohesion::Formed;
  const char* rule = "";
};

// A8, A9
struct CohesionResult {
  Cohesion cohesion = Cohesion::Formed;
  const char* rule = "";
};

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

// A10.3, A11.2: a fire or a melee blow, ready for its die.
struct Strike {
  int figures = 0;
  int factor = 0;
  Modifiers modifiers;
  int percent = 100;  // of its usual effect
  int divisor = 4;
};

struct FireFacts {
  Troops firer;
  Troops target;
  int range = 0;  // paces
  bool moved = false;
  bool flank = false;
  Cover cover = Cover::None;
  bool hurried = false;  // A10.1: at a charger that needed less than half a move
};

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

// The figures of one face that have an enemy before them.
struct Frontage {
  std::optional<Face> face;  // none if the players counted the figures themselves
  int along_face = 0;
  int in_contact = 0;
  int wider_at = 0;  // how many ends, 0 to 2

  int free_ends() const { return std::clamp(along_face - in_contact, 0, wider_at); }
};

struct Blow {
  Frontage frontage;
  MeleeFacts facts;
};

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

// A12.3
struct MoraleEffect {
  MoraleResult result = MoraleResult::Steady;  // what the unit must do: a router that fails to rally runs on
  Cohesion cohesion = Cohesion::Formed;
  bool rallies = false;
  bool breaks = false;  // it routs or flees, and was not routing before
};

// A11.1, A11.3
struct RoundEffect {
  int fatigue = 0;
  Cohesion cohesion = Cohesion::Formed;
  MoraleCauses tests = 0;
  bool abandons_guns = false;
};

}  // namespace vedette::aigles
