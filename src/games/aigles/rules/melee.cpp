// A11: melee.
#include <bitset>

#include "games/aigles/rules/aftermath.hpp"
#include "games/aigles/rules/period.hpp"

namespace vedette::aigles {
namespace {

MeleeFacts facts_of(const Period& period, Index index, const Contact& contact) {
  const Unit& unit = period.state.units[index];
  const Unit& enemy = period.state.units[contact.enemy];
  const Terrain& terrain = period.terrain;
  return {.striker = unit.troops,
          .enemy = enemy.troops,
          .round = contact.rounds + 1,
          .moved_in = contact.attacking,
          .impetus = contact.attacking ? unit.this_period.impetus : Impetus::None,
          .flank = contact_with(enemy, index)->face != Face::Front,
          .higher_ground = terrain.height_at(unit.box.centre) > terrain.height_at(enemy.box.centre),
          .enemy_cover = terrain.cover_at(enemy.box.centre),
          .own_cover = terrain.cover_at(unit.box.centre)};
}

// Returns the men that it costs the enemy.
int strike_blow(Period& period, Index index, Index enemy, const MeleeFacts& facts) {
  const Strike strike = melee_strike(period.tables, facts);
  const int die = period.roll_for("melee", index, enemy, strike);
  const int lost = std::min(men_lost(strike, die), facts.enemy.men);
  period.report("A11.2", event::Struck{{index, enemy, strike, die, facts.enemy.men, lost}, facts.round});
  return lost;
}

void fight_round(Period& period, const Melee& melee) {
  std::array<int, kMaxUnits> lost;
  for (const Index unit : melee) lost[unit] = 0;
  for (const Index unit : melee) {
    const Blows blows = blows_of(period, unit);
    for (int at = 0; at < blows.size(); ++at) {
      const Index enemy = period[unit].contacts.items[at].enemy;
      lost[enemy] += strike_blow(period, unit, enemy, blows.items[at].facts);
    }
  }
  std::array<int, 2> side_lost{};
  for (const Index index : melee) {
    Unit& unit = period[index];
    side_lost[unit.side] += std::min(lost[index], unit.troops.men);
    for (Contact& contact : unit.contacts) {
      contact.rounds = static_cast<std::uint8_t>(std::min(contact.rounds + 1, 100));
      unit.this_period.beaten_by_cavalry |= is_cavalry(period[contact.enemy].troops.arm);
    }
  }
  for (const Index index : melee) {
    period[index].this_period.tests_due |= tests_after_loss(period.tables, period[index].troops, lost[index]);
    lose_men(period, index, lost[index], "A11.2");
  }
  if (period.is_logged()) period.report("A11.1", event::MeleeDecided{{melee.begin(), melee.end()}, side_lost});

  for (const Index index : melee) {
    Unit& unit = period[index];
    if (!unit.present()) continue;
    const int margin = side_lost[unit.side] - side_lost[enemy_of(unit.side)];
    const RoundEffect after = after_round(unit.troops, margin);
    unit.this_period.won_melee = margin < 0;
    unit.troops.fatigue = after.fatigue;
    period.upset(index, after.cohesion, CohesionCause::Melee, "A11.1");
    unit.this_period.tests_due |= after.causes;
    if (after.abandons_guns) remove_unit(period, index, Fate::GunsAbandoned, "A11.3");
  }
}

// The rule that makes it retire, or null.
const char* must_recoil(const Period& period, const Unit& unit) {
  for (const Contact& contact : unit.contacts) {
    const Troops& enemy = period.state.units[contact.enemy].troops;
    const char* rule =
        recoil_rule(period.tables, unit.troops, enemy, contact.attacking, contact.rounds, unit.this_period.won_melee);
    if (rule != nullptr) return rule;
  }
  return nullptr;
}

}  // namespace

const Contact* contact_with(const Unit& unit, Index enemy) {
  const Contact* found = std::ranges::find(unit.contacts, enemy, &Contact::enemy);
  return found != unit.contacts.end() ? found : nullptr;
}

Blows blows_of(const Period& period, Index index) {
  const Unit& unit = period.state.units[index];
  Blows blows;
  for (const Contact& contact : unit.contacts) {
    const Box& enemy = period.state.units[contact.enemy].box;
    blows.add(
        {frontage_of(period.tables, unit.troops, unit.box, contact.face, enemy), facts_of(period, index, contact)});
  }
  share_figures(period.tables, blows);
  return blows;
}

void gather_melee(const State& state, Index unit, Melee& melee) {
  melee.count = 0;
  melee.add(unit);
  for (int next = 0; next < melee.size(); ++next) {
    for (const Contact& contact : state.units[melee.items[next]].contacts) {
      if (std::ranges::find(melee, contact.enemy) == melee.end()) melee.add(contact.enemy);
    }
  }
  std::ranges::sort(melee);
}

// A11.3: one round a period.
void melee_phase(Period& period) {
  period.stage = Stage::Melee;
  std::bitset<kMaxUnits> fought;
  Melee melee;
  for (Index unit = 0; unit < period.count(); ++unit) {
    if (fought[unit] || !period[unit].in_melee()) continue;
    gather_melee(period.state, unit, melee);
    for (const Index member : melee) fought[member] = true;
    fight_round(period, melee);
  }
}

// A11.2, A11.3
void recoil_attackers(Period& period) {
  struct Recoil {
    Index unit;
    const char* rule;
    Length x, y;
  };
  std::array<Recoil, kMaxUnits> recoils;
  std::size_t count = 0;
  for (Index unit = 0; unit < period.count(); ++unit) {
    const char* rule = must_recoil(period, period[unit]);
    if (rule == nullptr) continue;
    const Vec to = away_from_enemy(period.state, unit, paces(period.tables.melee.recoil));
    recoils[count++] = {unit, rule, to.x, to.y};
  }
  for (const Recoil& recoil : std::span(recoils.data(), count)) {
    compel(period, recoil.unit, {.kind = MarkerKind::Recoil, .to = {recoil.x, recoil.y}}, recoil.rule);
  }
}

}  // namespace vedette::aigles
