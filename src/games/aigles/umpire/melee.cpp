// A8, A9, A11: a round of melee, from what the players see on their table.
#include <bitset>
#include <map>

#include "games/aigles/umpire/play_entry.hpp"

namespace vedette::aigles::umpire {
namespace {

// Each clause is one blow, and has another that answers it.
class Round {
 public:
  Round(EntryContext& context, std::vector<Clause>& clauses) : context_(context), clauses_(clauses) {}

  void fight() {
    for (const Clause& clause : clauses_) {
      context_.require_enemies(clause);
      const Unit& unit = context_.on_table(clause.unit);
      if (lost_.emplace(clause.unit, 0).second)
        context_.breach_if(unit.this_period.fought, "has-fought", "A11.3", clause.unit);
    }
    for (const Clause& clause : clauses_) settle_catch(clause);
    for (const auto& [unit, men] : lost_) context_.breach_if(context_[unit].changing(), "not-caught", "A8", unit);
    for (const Clause& clause : clauses_) settle_entry(clause);
    const std::vector<MeleeFacts> facts = facts_of_all();
    for (Clause& clause : clauses_) {
      const MeleeFacts& blow = facts[place_of(clause)];
      lost_[clause.other] += context_.roll_losses(clause, melee_strike(context_.tables, blow), blow.enemy.men, "melee");
      context_.report.calculations.back().round = blow.round;
    }
    decide();
    for (const Clause& clause : clauses_) remember(clause, facts[place_of(clause)]);
    for (const auto& [unit, men] : lost_) end_round(unit, men);
  }

 private:
  int place_of(const Clause& clause) const { return static_cast<int>(&clause - clauses_.data()); }
  const Troops& troops_of(Index unit) const { return context_[unit].troops; }
  bool remembers() const { return context_.tables.corrections.umpire_remembers; }

  const Clause& answer_to(const Clause& clause) const {
    return *std::ranges::find_if(
        clauses_, [&](const Clause& one) { return one.unit == clause.other && one.other == clause.unit; });
  }

  int round_of(const Clause& clause) const {
    const Opponent* opponent = context_[clause.unit].opponent(clause.other);
    return clause.get(Key::Round, answer_to(clause).get(Key::Round, opponent != nullptr ? opponent->rounds + 1 : 1));
  }

  Impetus impetus_in(const Clause& clause) const {
    return clause.get(Key::Charge,
                      remembers() ? impetus_of(context_.rosters, clause.unit, clause.other) : Impetus::None);
  }

  // It charged or is said to have moved. If neither did, the attacker's blow is the one that is written first.
  bool is_attack(const Clause& clause) const {
    const Clause& answer = answer_to(clause);
    if (!remembers()) return &clause < &answer;
    const Opponent* opponent = context_[clause.unit].opponent(clause.other);
    if (opponent != nullptr && round_of(clause) > 1) return opponent->attacking;
    const auto moved = [&](const Clause& one) { return one.has(Key::Moved) || impetus_in(one) != Impetus::None; };
    return moved(clause) || (!moved(answer) && &clause < &answer);
  }

  // A8
  void settle_catch(const Clause& clause) {
    Unit& target = context_[clause.other];
    if (!target.may_be_caught()) return;
    if (round_of(clause) == 1 && !caught_before_[clause.other]) {
      context_.report.questions.push_back({"caught", place_of(clause)});
      if (!clause.has(Key::Caught) && !target.changing()) context_.remark("was-changing", "A8", clause.other);
    }
    if (!clause.get<bool>(Key::Caught)) return;
    const char* rule =
        catch_changing(target, is_cavalry(troops_of(clause.unit).arm), impetus_in(clause) == Impetus::Effective);
    context_.remark("caught", rule, clause.other);
  }

  // A9
  void settle_entry(const Clause& clause) {
    Troops& troops = context_[clause.unit].troops;
    const auto is_entry = [&](const Clause& one) {
      return one.unit == clause.unit && round_of(one) == 1 && is_attack(one);
    };
    if (troops.arm != Arm::Infantry || !is_entry(clause)) return;
    MeleeEntry entry{.cohesion = troops.cohesion,
                     .figures = figures_of(context_.tables, troops.men),
                     .gap = clause.get(Key::Gap),
                     .rider_ratio = context_.rider_ratio};
    for (const Clause& other : clauses_) {
      if (!is_cavalry(troops_of(other.unit).arm)) continue;
      const bool is_new = round_of(other) == 1;
      entry.effective_charge |= is_new && impetus_in(other) == Impetus::Effective;
      if (other.other != clause.other || troops_of(clause.other).arm != Arm::Infantry) continue;
      entry.target = troops_of(clause.other).formation;
      if (is_new) entry.sides = clause.get<Approach>(Key::Sides);
    }
    const int riders = riders_touching();
    if (riders == 0) return;
    context_.report.questions.push_back({"enter-melee", place_of(clause), riders, entry.target.has_value()});
    const bool answered = clause.has(Key::Riders) || clause.has(Key::Sides) || clause.has(Key::Gap);
    if (!answered && !remembers()) return;
    entry.riders = clause.get(Key::Riders, riders);
    const CohesionResult verdict = enter_melee(context_.tables, entry);
    troops.cohesion = verdict.cohesion;
    context_.remark("entered", verdict.rule, clause.unit);
  }

  int riders_touching() const {
    int riders = 0;
    for (const auto& [unit, men] : lost_) {
      if (is_cavalry(troops_of(unit).arm)) riders += figures_touching(context_.tables, blows_of(unit));
    }
    return riders;
  }

  // The face that an enemy's blow falls on. Those at a flank or at a square are taken to come from different sides.
  Face face_struck_by(const Clause& clause) const {
    const bool square = troops_of(clause.other).formation == Formation::Square;
    if (!square && !clause.has(Key::Flank)) return Face::Front;
    const auto earlier = std::count_if(clauses_.begin(), clauses_.begin() + place_of(clause), [&](const Clause& one) {
      return one.other == clause.other && (square || one.has(Key::Flank));
    });
    return square ? every<Face>()[earlier % 4] : earlier % 2 == 0 ? Face::Left : Face::Right;
  }

  // Unless the players count the figures in contact, the two are taken to meet squarely, centre to centre.
  Frontage frontage_in(const Clause& clause) const {
    const Tables& tables = context_.tables;
    const Troops& troops = troops_of(clause.unit);
    const Troops& enemy = troops_of(clause.other);
    const Face own = face_struck_by(answer_to(clause));
    const Face theirs = face_struck_by(clause);
    Frontage frontage = square_frontage(tables, troops, own, enemy, theirs);
    if (clause.has(Key::Contact) || !tables.corrections.figures_count_once) {
      frontage.face.reset();
      frontage.wider_at = half_length_of(tables, troops, own) > half_length_of(tables, enemy, theirs) ? 2 : 0;
      clause.copy(Key::Contact, frontage.in_contact);
    }
    return frontage;
  }

  // In the order of its clauses.
  std::vector<Blow> blows_of(Index unit) const {
    std::vector<Blow> blows;
    for (const Clause& clause : clauses_) {
      if (clause.unit != unit) continue;
      blows.push_back({frontage_in(clause),
                       {.striker = troops_of(unit),
                        .enemy = troops_of(clause.other),
                        .round = round_of(clause),
                        .moved_in = is_attack(clause),
                        .impetus = impetus_in(clause),
                        .flank = clause.has(Key::Flank),
                        .higher_ground = clause.has(Key::Higher),
                        .enemy_cover = clause.get<Cover>(Key::Cover),
                        .own_cover = answer_to(clause).get<Cover>(Key::Cover)}});
    }
    share_figures(context_.tables, blows);
    return blows;
  }

  std::vector<MeleeFacts> facts_of_all() const {
    std::vector<MeleeFacts> facts(clauses_.size());
    for (const auto& [unit, men] : lost_) {
      const std::vector<Blow> blows = blows_of(unit);
      auto next = blows.begin();
      for (const Clause& clause : clauses_) {
        if (clause.unit == unit) facts[place_of(clause)] = next++->facts;
      }
    }
    return facts;
  }

  bool is_of_first_side(Index unit) const { return context_[unit].side == context_[clauses_[0].unit].side; }

  // A11.1: the side that lost more men has lost.
  void decide() {
    int lead = 0;
    for (const auto& [unit, men] : lost_)
      lead += std::min(men, troops_of(unit).men) * (is_of_first_side(unit) ? -1 : 1);
    Report& report = context_.report;
    report.outcome = report.table_outcome = lead == 0 ? Outcome::Tie : lead > 0 ? Outcome::Won : Outcome::Lost;
    for (const Clause& clause : clauses_) clause.copy(Key::Outcome, report.outcome);
  }

  // Above 0 if its side lost, and below if it won.
  int margin_of(Index unit) const {
    if (context_.report.outcome == Outcome::Tie) return 0;
    return (context_.report.outcome == Outcome::Lost) == is_of_first_side(unit) ? 1 : -1;
  }

  void remember(const Clause& clause, const MeleeFacts& facts) {
    Unit& unit = context_[clause.unit];
    std::erase_if(unit.opponents, [&](const Opponent& opponent) { return opponent.enemy == clause.other; });
    unit.opponents.push_back(
        {clause.other, facts.round, facts.moved_in, facts.flank, facts.higher_ground, facts.enemy_cover});
    unit.this_period.fought_cavalry |= is_cavalry(facts.enemy.arm);
    unit.this_period.in_cover = facts.own_cover != Cover::None;
    const char* rule =
        recoil_rule(context_.tables, unit.troops, facts.enemy, facts.moved_in, facts.round, margin_of(clause.unit) < 0);
    if (rule == nullptr) return;
    unit.this_period.recoils = true;
    context_.remark(std::string_view(rule) == "A11.2" ? "off-square" : "spent", rule, clause.unit,
                    context_.tables.melee.recoil);
  }

  void end_round(Index index, int lost) {
    Unit& unit = context_[index];
    const RoundEffect after = after_round(unit.troops, margin_of(index));
    unit.this_period.fought = true;
    unit.tests_due |= tests_after_loss(context_.tables, unit.troops, lost) | after.tests;
    unit.troops.fatigue = after.fatigue;
    unit.troops.cohesion = after.cohesion;
    context_.lose_men(index, lost);
    if (!after.abandons_guns) return;
    context_.take_off(index, Presence::Destroyed);
    context_.remark("guns-abandoned", "A11.3", index);
  }

  std::bitset<kMaxUnits> units_caught() const {
    std::bitset<kMaxUnits> caught;
    for (const Clause& clause : clauses_) caught[clause.unit] = troops_of(clause.unit).caught;
    return caught;
  }

  EntryContext& context_;
  std::vector<Clause>& clauses_;
  std::bitset<kMaxUnits> caught_before_ = units_caught();
  std::map<Index, int> lost_;  // by each unit in the melee
};

}  // namespace

void melee(EntryContext& context, std::vector<Clause>& blows) {
  context.report.rule = "A11.2";
  Round(context, blows).fight();
}

}  // namespace vedette::aigles::umpire
