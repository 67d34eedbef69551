// A8, A9: what contact with the enemy does to a unit, before any blow is struck.
#include "games/aigles/rules/period.hpp"

namespace vedette::aigles {
namespace {

// Squared up, the two stand this far apart, so that rounding cannot make them overlap.
constexpr Length kHairline = kPace / 4;

Impetus impetus_of(const Unit& attacker) {
  if (!is_charge(attacker.marker.kind)) return Impetus::None;
  const bool declared = attacker.marker.kind == MarkerKind::Charge;
  return is_effective_charge(declared, attacker.this_period.straight) ? Impetus::Effective : Impetus::Plain;
}

// A10.1, A12.2: a halt or worse stops a charge short of contact.
bool charges_home(Period& period, const Meeting& meeting) {
  Unit& charger = period[meeting.attacker];
  const int men = charger.troops.men;
  fire_at_charger(period, meeting.target, meeting.attacker);
  if (!charger.present()) return false;
  if (charger.troops.men < men) charger.this_period.tests_due |= bit(MoraleCause::ClosingFire);
  test_now(period, meeting.attacker);
  if (!charger.this_period.stopped) return true;
  const Length run = length_of(charger.box.centre - charger.this_period.start);
  const Box short_of_it =
      charger.box.moved(along(-charger.box.forward, std::min(run, paces(period.tables.movement.stopped_short))));
  if (charger.present() && has_room(period.scenario, period.state, meeting.attacker, short_of_it)) {
    charger.box = short_of_it;
  }
  return false;
}

// An attacker that strikes at a slant is laid flush with the face that it struck, if there is room.
void square_up(Period& period, Index index, Index target, Face face) {
  Unit& unit = period[index];
  const Angle facing = period[target].facing + static_cast<int>(face) * kRightAngle + kHalfTurn;
  const Angle turn = std::abs(turn_between(unit.facing, facing));
  if (turn == 0 || turn > kRightAngle / 2) return;
  const Box side = period[target].box.turned_to(face);
  const Length most = std::max(side.half_width, unit.box.half_width);
  const Vec centre = side.world(
      {std::clamp(side.local(unit.box.front()).x, -most, most), side.half_depth + unit.box.half_depth + kHairline});
  const Box flush{centre, direction_of(facing), unit.box.half_width, unit.box.half_depth};
  if (!has_room(period.scenario, period.state, index, flush)) return;
  unit.box = flush;
  unit.face(facing);
}

// A8: the new shape, laid against the attacker. If it cannot be, the figures wait for the end of the melee.
void take_new_shape(Period& period, Index index, Index attacker, Face face) {
  Unit& unit = period[index];
  const Box old_side = unit.box.turned_to(face);
  Box shape = footprint(period.tables, unit.troops, {}, unit.facing);
  const Box new_side = shape.turned_to(face);
  const Length struck_at =
      std::clamp(old_side.local(period[attacker].box.front()).x, -old_side.half_width, old_side.half_width);
  const Length aside = struck_at - std::clamp(struck_at, -new_side.half_width / 2, new_side.half_width / 2);
  shape.centre = old_side.world({aside, old_side.half_depth - new_side.half_depth});
  if (distance(shape, period[attacker].box) <= kTouching && has_room(period.scenario, period.state, index, shape)) {
    unit.box = shape;
  }
}

// A8. A6.1: all contacts in one half are simultaneous, so a second attacker catches it too.
void catch_changing(Period& period, Index index, Index attacker, Face face, int half) {
  Unit& unit = period[index];
  if (!unit.changing() && unit.this_period.caught_in != half) return;
  if (unit.changing()) {
    const bool reshapes = unit.forming != unit.troops.formation && unit.contacts.size() == 1;
    unit.troops.formation = unit.forming;
    unit.troops.caught = true;
    unit.change_left = 0;
    unit.this_period.changed = true;
    unit.this_period.caught_in = static_cast<std::uint8_t>(half);
    if (reshapes) take_new_shape(period, index, attacker, face);
  }
  const Unit& enemy = period[attacker];
  const CohesionResult verdict =
      caught(unit.troops.cohesion, true, is_cavalry(enemy.troops.arm), enemy.this_period.impetus == Impetus::Effective);
  unit.troops.cohesion = verdict.cohesion;
  period.report(verdict.rule, event::Caught{index, attacker, unit.troops.formation, verdict.cohesion});
}

void engage(Period& period, Index index, Index target, int half, bool squares_up) {
  Unit& attacker = period[index];
  Unit& defender = period[target];
  if (defender.routing()) {
    remove_unit(period, target, Fate::RiddenDown, "A12.3");
    return;
  }
  const Contact* met = contact_with(defender, index);
  if (met == nullptr && (attacker.contacts.full() || defender.contacts.full())) return;
  const Face face = met != nullptr ? met->face : face_towards(defender.box, attacker.box);
  if (met == nullptr) {
    // Squares, skirmishers and pursuers do not always move to their front.
    attacker.contacts.add(
        {target, is_charge(attacker.marker.kind) ? Face::Front : face_towards(attacker.box, defender.box)});
    defender.contacts.add({index, face});
  }
  for (Contact& contact : attacker.contacts) contact.attacking |= contact.enemy == target;
  if (squares_up && attacker.contacts.size() == 1) square_up(period, index, target, face);
  attacker.this_period.moved = true;
  defender.compulsion = {};
  period.report("A5.3",
                event::Contacted{index, target, face, attacker.this_period.impetus, attacker.this_period.straight});
  catch_changing(period, target, index, face, half);
}

// A wide front may meet more than the one enemy that stopped it.
void engage_all_ahead(Period& period, Index index, int half) {
  const Unit& attacker = period[index];
  for (Index other = 0; other < period.count(); ++other) {
    const Unit& enemy = period[other];
    if (enemy.side == attacker.side || !enemy.present() || contact_with(attacker, other) != nullptr) continue;
    if (overlap(attacker.box.grown(-kElbowRoom).moved(along(attacker.box.forward, kTouching + kElbowRoom)),
                enemy.box)) {
      engage(period, index, other, half, false);
    }
  }
}

Approach approach_between(Face a, Face b) {
  if (a == b) return Approach::Same;
  return (ordinal(a) + ordinal(b)) % 2 == 0 ? Approach::Opposite : Approach::Adjacent;
}

bool is_new_attack(const Contact& contact) { return contact.attacking && contact.rounds == 0; }

// A9.3, A9.5: how the infantry and one unit of cavalry stand to an enemy that both attack.
void add_common_target(Period& period, Index infantry, Index cavalry, MeleeEntry& entry) {
  for (const Contact& attack : period[infantry].contacts) {
    const Unit& target = period[attack.enemy];
    const Contact* other = contact_with(period[cavalry], attack.enemy);
    if (!attack.attacking || other == nullptr || target.troops.arm != Arm::Infantry) continue;
    entry.target = target.troops.formation;
    entry.gap = in_paces(distance(period[infantry].box, period[cavalry].box));
    if (is_new_attack(*other)) {
      entry.sides = approach_between(contact_with(target, infantry)->face, contact_with(target, cavalry)->face);
    }
    return;
  }
}

// A9.4: those in contact with an enemy.
int riders_in(const Period& period, const Melee& melee) {
  int riders = 0;
  for (const Index index : melee) {
    if (!is_cavalry(period.state.units[index].troops.arm)) continue;
    const Blows blows = blows_of(period, index);
    riders += figures_touching(period.tables, blows);
  }
  return riders;
}

// Each unit of cavalry in the melee is judged apart, and the worst result stands.
void judge_entry(Period& period, Index index) {
  Unit& unit = period[index];
  Melee melee;
  gather_melee(period.state, index, melee);
  const int riders = riders_in(period, melee);
  std::optional<event::Entered> worst;
  const char* rule = "";
  for (const Index cavalry : melee) {
    if (!is_cavalry(period[cavalry].troops.arm)) continue;
    MeleeEntry entry{.cohesion = unit.troops.cohesion,
                     .figures = figures_of(period.tables, unit.troops.men),
                     .riders = riders,
                     .effective_charge = period[cavalry].this_period.impetus == Impetus::Effective,
                     .rider_ratio = period.scenario.options.rider_ratio};
    add_common_target(period, index, cavalry, entry);
    const CohesionResult verdict = enter_melee(period.tables, entry);
    if (worst && worst->cohesion >= verdict.cohesion) continue;
    worst = {index, cavalry, entry, verdict.cohesion};
    rule = verdict.rule;
  }
  if (!worst) return;
  unit.troops.cohesion = worst->cohesion;
  period.report(rule, *worst);
}

}  // namespace

void make_contacts(Period& period, std::span<Meeting> meetings, int half) {
  std::ranges::sort(meetings, {}, [](const Meeting& m) { return std::tuple(m.attacker, m.target, m.at); });
  for (Meeting& meeting : meetings) {
    period.now = meeting.at;
    const Unit& attacker = period[meeting.attacker];
    const bool under_fire = is_charge(attacker.marker.kind) && !period.is_preview();
    if (attacker.this_period.stopped || (under_fire && !charges_home(period, meeting))) meeting.attacker = kNobody;
  }
  for (const Meeting& meeting : meetings) {
    if (meeting.attacker == kNobody || !period[meeting.attacker].present() || !period[meeting.target].present())
      continue;
    Unit& attacker = period[meeting.attacker];
    if (attacker.this_period.stopped || distance(attacker.box, period[meeting.target].box) > kTouching) continue;
    period.now = meeting.at;
    attacker.this_period.impetus = impetus_of(attacker);
    // Of two that attack each other, the narrower squares up.
    const bool mutual = std::ranges::any_of(meetings, [&](const Meeting& other) {
      return other.attacker == meeting.target && other.target == meeting.attacker;
    });
    engage(period, meeting.attacker, meeting.target, half,
           !mutual || attacker.box.half_width < period[meeting.target].box.half_width);
    engage_all_ahead(period, meeting.attacker, half);
  }
  for (const Meeting& meeting : meetings) {
    if (meeting.attacker == kNobody) continue;
    stop(period, meeting.attacker);
    for (const Contact& contact : period[meeting.attacker].contacts) stop(period, contact.enemy);
  }
}

// Judged once movement is over, since what matters is who enters in the same period.
void judge_entries(Period& period) {
  for (Index index = 0; index < period.count(); ++index) {
    const Unit& unit = period[index];
    if (unit.troops.arm == Arm::Infantry && std::ranges::any_of(unit.contacts, is_new_attack)) {
      judge_entry(period, index);
    }
  }
}

void disengage(Period& period, Index unit) {
  for (const Contact& contact : period[unit].contacts) {
    period[contact.enemy].contacts.remove_if([&](const Contact& other) { return other.enemy == unit; });
  }
  period[unit].contacts = {};
}

}  // namespace vedette::aigles
