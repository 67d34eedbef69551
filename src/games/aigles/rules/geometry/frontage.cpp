// Which of a unit's figures fight which enemy.
#include <limits>
#include <utility>

#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {
namespace {

bool is_flank(Face face) { return face == Face::Left || face == Face::Right; }

int figures_along(const Tables& tables, const Troops& troops, Face face) {
  const int figures = figures_of(tables, troops.men);
  const int files = front_rank(tables, troops);
  if (is_flank(face) && troops.formation != Formation::Square) return divided_up(figures, files);
  return is_artillery(troops.arm) ? std::min(figures, files * tables.units.crew) : files;
}

// The figures of a unit that have no enemy yet: in all, on the faces in contact together, and on each of those.
class IdleFigures {
 public:
  IdleFigures(const Tables& tables, std::span<const Blow> blows) {
    const Troops& troops = blows.front().facts.striker;
    in_all_ = figures_of(tables, troops.men);
    for (const Blow& blow : blows) {
      if (blow.frontage.face) on_face_[*blow.frontage.face] = blow.frontage.along_face;
    }
    for (const int figures : on_face_.values) on_faces_ += figures;
    // Two faces share the figure at their corner, but in a square or a battery each has its own.
    if (troops.formation == Formation::Square || is_artillery(troops.arm)) return;
    const auto in_contact = [&](Face one, Face other) {
      return std::min(on_face_[one], 1) + std::min(on_face_[other], 1);
    };
    on_faces_ -= in_contact(Face::Front, Face::Rear) * in_contact(Face::Left, Face::Right);
    on_faces_ = std::max(on_faces_, std::ranges::max(on_face_.values));
  }

  bool take_any() {
    if (in_all_ == 0) return false;
    --in_all_;
    return true;
  }
  bool take_from(const Frontage& frontage) {
    if (!frontage.face) return take_any();
    if (on_faces_ == 0 || on_face_[*frontage.face] == 0 || !take_any()) return false;
    --on_faces_;
    --on_face_[*frontage.face];
    return true;
  }
  void give_back(int figures) { in_all_ += figures; }

 private:
  int in_all_ = 0;
  int on_faces_ = 0;
  EnumMap<Face, int> on_face_;
};

// One figure to each blow in turn, until each has what it wants or there are none for it.
template <class Wants>
void assign_in_turn(std::span<Blow> blows, IdleFigures& idle, Wants wants) {
  for (bool assigned = true; assigned;) {
    assigned = false;
    for (Blow& blow : blows) {
      int& share = *blow.facts.share;
      if (share >= wants(blow) || !(all_fight(blow.facts) ? idle.take_any() : idle.take_from(blow.frontage))) continue;
      ++share;
      assigned = true;
    }
  }
}

}  // namespace

Frontage frontage_of(const Tables& tables, const Troops& troops, const Box& box, Face face, const Box& enemy) {
  const Box side = box.turned_to(face);
  const int along_face = figures_along(tables, troops, face);
  const Length pitch = std::max(2 * side.half_width / along_face, 1);
  const Length middle = side.local(enemy.centre).x;
  const Length extent = enemy.extent(side.right());
  const Length left = std::max(middle - extent, -side.half_width);
  const Length right = std::min(middle + extent, side.half_width);
  Frontage frontage{face, along_face, std::clamp((right - left + pitch / 2) / pitch, 1, along_face)};
  if (side.half_width > extent) {
    frontage.wider_at = (left + side.half_width >= pitch / 2 ? 1 : 0) + (side.half_width - right >= pitch / 2 ? 1 : 0);
  }
  return frontage;
}

Length half_length_of(const Tables& tables, const Troops& troops, Face face) {
  return footprint(tables, troops, {}, 0).turned_to(face).half_width;
}

Frontage square_frontage(const Tables& tables, const Troops& troops, Face face, const Troops& enemy, Face enemy_face) {
  const Box box = footprint(tables, troops, {}, 0);
  const Box opposite{.forward = box.turned_to(face).forward, .half_width = half_length_of(tables, enemy, enemy_face)};
  return frontage_of(tables, troops, box, face, opposite);
}

void share_figures(const Tables& tables, std::span<Blow> blows) {
  for (Blow& blow : blows) {
    blow.facts.in_contact = blow.frontage.in_contact;
    blow.facts.free_ends = blow.frontage.free_ends();
    blow.facts.enemies = static_cast<int>(blows.size());
  }
  if (blows.size() < 2 || !tables.corrections.figures_count_once) return;
  for (Blow& blow : blows) blow.facts.share = 0;
  IdleFigures idle(tables, blows);
  // Figures fight the enemy before them first, and then go round his ends.
  assign_in_turn(blows, idle, [](const Blow& blow) { return blow.facts.in_contact; });
  assign_in_turn(blows, idle,
                 [&](const Blow& blow) { return blow.facts.in_contact + blow.facts.free_ends * tables.melee.overlap; });
  // The rest are shared equally where all fight, whatever the frontages.
  int pooled = 0;
  for (Blow& blow : blows) {
    if (all_fight(blow.facts)) pooled += std::exchange(*blow.facts.share, 0);
  }
  idle.give_back(pooled);
  assign_in_turn(blows, idle,
                 [](const Blow& blow) { return all_fight(blow.facts) ? std::numeric_limits<int>::max() : 0; });
}

int figures_touching(const Tables& tables, std::span<const Blow> blows) {
  if (blows.empty()) return 0;
  IdleFigures idle(tables, blows);
  int touching = 0;
  for (const Blow& blow : blows) {
    const bool by_face = tables.corrections.figures_count_once;
    for (int figure = 0; figure < blow.frontage.in_contact; ++figure) {
      if (by_face ? idle.take_from(blow.frontage) : idle.take_any()) ++touching;
    }
  }
  return touching;
}

}  // namespace vedette::aigles
