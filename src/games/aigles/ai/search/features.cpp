#include "games/aigles/ai/search/features.hpp"

#include <cmath>

#include "games/aigles/ai/outline.hpp"
#include "games/aigles/ai/search/survey.hpp"
#include "games/aigles/ai/side_plan.hpp"
#include "games/aigles/game.hpp"

namespace vedette::aigles {
namespace {

// Each kind of row, and the first of its inputs.
constexpr int kUnitRow = 0;
constexpr int kObjectiveRow = 1;
constexpr int kCommandRow = 2;
constexpr std::array<int, ai::kKindsOfRow> kFirstInputs{0, 66, 110};

// One of nine: five formations of foot, two of horse and two of guns.
int posture_of(const Unit& unit) {
  const Formation formation = unit.changing() ? unit.forming : unit.troops.formation;
  if (is_cavalry(unit.troops.arm)) return formation == Formation::Line ? 7 : 8;
  return static_cast<int>(formation);
}

// One side's claim on an objective.
struct Claim {
  float on_it = 0;
  float staying = 0;
  float steadiest = 0;
  float near = 0;
  float in_time = 0;
  float sent = 0;      // by its general
  float soonest = 20;  // periods
  float nearest = kOutOfSight;
};

class FeatureWriter {
 public:
  FeatureWriter(const Scenario& scenario, const State& state, Directives directives, ai::RowFeatures& row)
      : scenario_(scenario),
        state_(state),
        directives_(directives),
        row_(row),
        sites_(scenario),
        survey_(survey_of(scenario, state)),
        periods_left_(state.phase == Phase::Over ? 0 : scenario.turns - state.turn + 1),
        wear_(scenario.terms.commands.size()),
        claims_(scenario.objectives.size()) {
    float points = 10;
    for (const UnitSpec& unit : scenario.units) {
      points += real(unit.points) / 3;
      men_[unit.side] += unit.troops.full_men;
      ++units_[unit.side];
    }
    for (const battle::Objective& objective : scenario.terms.objectives)
      points += real(objective.points * (objective.scores == battle::Scoring::Turn ? scenario.turns / 2 : 1));
    a_point_ = 1 / std::sqrt(points);
  }

  void write() {
    row_.clear();
    for (int at = 0; at < std::ssize(scenario_.terms.commands); ++at) add_command(at);
    for (const UnitShape& body : survey_.bodies) add_unit(body);
    for (Index index = 0; index < state_.unit_count(); ++index) {
      if (!state_.units[index].present()) add_absent(index);
    }
    for (int at = 0; at < std::ssize(scenario_.objectives); ++at) {
      for (const Side side : kSides) add_objective(at, side);
    }
    for (const Side side : kSides) add_army(side);
  }

 private:
  // A point counts for less in a greater battle, and for more as the end nears.
  void begin_row(int kind, int site, Side side, float points) {
    row_.begin_row(kind, kFirstInputs[kind], site, (side == 0 ? points : -points) * a_point_);
    row_.add(2 / real(periods_left_ + 2));
    row_.add(std::min(periods_left_, 12), 10);
    row_.add(7 * a_point_ - 1);
  }

  void begin_unit(Index index) {
    const Unit& unit = state_.units[index];
    begin_row(kUnitRow, index, unit.side, 1.5F);
    row_.add(std::min(scenario_.units[index].points, 8) - 2, 2);
    row_.add(std::min(8 * real(unit.troops.full_men) / real(men_[unit.side]), 3.0F));
  }

  void add_absent(Index index) {
    const Unit& unit = state_.units[index];
    const bool is_awaited = unit.presence == Presence::Awaited;
    const int event = scenario_.terms.pieces[index].waits_for;
    if (is_awaited &&
        (unit.draws_off || (event != battle::kNone && state_.progress.happened_in[event] == battle::kForgotten)))
      return;
    begin_unit(index);
    row_.add(is_gone(unit.presence, false));
    row_.add(unit.presence == Presence::Left);
    const int first =
        std::max(scenario_.units[index].arrives, event != battle::kNone ? scenario_.terms.events[event].when.turn : 0);
    const int periods = std::clamp(std::min(scenario_.turns - first, periods_left_ - 1), 0, 10);
    row_.add(is_awaited ? power_of(scenario_.tables, unit.troops) * real(periods + 1) / 10 : 0);
  }

  void add_condition(const UnitShape& body) {
    const Unit& unit = *body.unit;
    const MarkerKind owed = unit.compulsion.kind;
    row_.add_choice(3 + posture_of(unit), 12);
    row_.add_choice(static_cast<int>(at_rest(unit).cohesion), 4);
    for (const bool flag :
         {owed == MarkerKind::Retreat, owed == MarkerKind::Rout, owed > MarkerKind::Rout, unit.halted, unit.draws_off})
      row_.add(flag);
    row_.add(unit.change_left, kPeriod);
    float opposed = 0;
    bool outflanked = false;
    for (const Contact& contact : unit.contacts) {
      opposed += power_of(scenario_.tables, state_.units[contact.enemy].troops);
      outflanked |= contact.face != Face::Front;
    }
    row_.add(unit.in_melee());
    row_.add(std::min(opposed, 3.0F));
    row_.add(outflanked);
    row_.add(body.power);
    row_.add(std::min(fighting_power(scenario_.tables, unit.troops), 3.0F));
    row_.add(body.morale);
    row_.add(2 * (unit.troops.full_men - unit.troops.men), real(unit.troops.full_men));
    row_.add(std::min(unit.troops.fatigue, 3), 3);
    row_.add(body.cover, 2);
    row_.add(wear_[scenario_.units[body.index].command]);
  }

  // From its edge to the objective's, by the real route if that is not plain.
  float way_to(const UnitShape& body, int at) const {
    const Objective& objective = scenario_.objectives[at];
    const float gap = std::max(gap_to(body, objective.at) - real_paces(objective.radius), 0.0F);
    if (gap < 40 || gap > body.stride * real(periods_left_ + 2)) return gap;
    const Length way = directives_[0]->ground->way_to(at, body.unit->box.centre) - objective.radius;
    return std::max(gap, real_paces(way) - body.half_width);
  }

  void stake_claim(const UnitShape& body, int at, float way, bool is_sent) {
    const Unit& unit = *body.unit;
    Claim& claim = claims_[at][unit.side];
    const bool leaving = unit.compelled();
    const float turning = dot(scenario_.objectives[at].at - unit.box.centre, unit.box.forward) < 0 ? 0.4F : 0;
    const bool delayed = leaving || unit.in_melee() || unit.halted || unit.changing();
    const float periods = way > 0 ? way / body.stride + turning + (delayed ? 1.0F : 0) : 0;
    const float weight = body.power * std::clamp(real(periods_left_) - periods + 0.5F, 0.0F, 2.0F) / (periods + 4);
    claim.near += body.power * nearness(way);
    claim.in_time += weight;
    claim.sent += is_sent ? weight : 0;
    claim.soonest = std::min(claim.soonest, periods);
    claim.nearest = std::min(claim.nearest, way);
    if (way > 0) return;
    claim.on_it += body.power;
    claim.staying += leaving ? 0 : 1;
    claim.steadiest = std::max(claim.steadiest, leaving ? 0 : 1 + body.morale / 2);
  }

  void add_task(const UnitShape& body) {
    const Unit& unit = *body.unit;
    const CommandTask& task = directives_[unit.side]->of_unit(scenario_, body.index);
    std::array<float, 2> pull{};
    float to_its_task = 0;
    for (int at = 0; at < std::ssize(scenario_.objectives) && !unit.routing() && !unit.draws_off; ++at) {
      const float way = way_to(body, at);
      stake_claim(body, at, way, task.objective == at);
      pull[state_.holders[at] == unit.side ? 1 : 0] +=
          real(std::min(stake_at(scenario_, state_, at), 20)) * 20 / (way + 200);
      if (task.objective == at) to_its_task = way;
    }
    const bool attacks = task.kind == battle::TaskKind::Take;
    const bool leaves =
        attacks && task.objective >= 0 && battle::is_exit_for(scenario_.terms.objectives[task.objective], unit.side);
    const float spare = real(periods_left_) - to_its_task / real_paces(marching_stride(scenario_.tables, unit.troops));
    for (const float value : pull) row_.add(std::min(value, 3.0F));
    row_.add(attacks);
    row_.add(leaves ? std::clamp(spare, 0.0F, 2.0F) * real(std::min(scenario_.objectives[task.objective].points, 6)) / 4
                    : 0);
    row_.add(task.kind > battle::TaskKind::Hold);
    row_.add(std::min(to_its_task / 500, 2.0F));
    row_.add(attacks ? nearness(to_its_task) : 0);
    row_.add(std::clamp(spare, 0.0F, 6.0F) / 6);
  }

  void add_unit(const UnitShape& body) {
    const Surroundings& about = survey_.surroundings[body.index];
    begin_unit(body.index);
    add_condition(body);
    row_.add(150 / (about.gap + 100));
    row_.add(about.facing * (0.3F + nearness(about.gap)));
    for (const float value :
         {about.enemies / 2, about.friends / 2, about.foot_threat, about.horse_threat, about.flank_threat,
          about.sudden_threat, about.horse_near, about.best_prey, about.flank_prey, about.fire_taken / 40,
          about.fire_given / 40, about.guns_near, about.friends_behind * nearness(about.gap)}) {
      row_.add(std::min(value, 4.0F));
    }
    add_task(body);
  }

  void add_objective(int at, Side side) {
    const battle::Objective& terms = scenario_.terms.objectives[at];
    const Viewer holder = state_.holders[at];
    const bool each_turn = terms.scores == battle::Scoring::Turn;
    const float points = real(terms.points) * (each_turn                               ? real(periods_left_)
                                               : terms.scores == battle::Scoring::Exit ? 2
                                                                                       : 1);
    if (points <= 0) return;
    begin_row(kObjectiveRow, sites_.objectives + at, side, points / 2);
    row_.add_choice(holder ? *holder ^ side : 2, 3);
    row_.add(static_cast<int>(scenario_.terrain.cover_at(scenario_.objectives[at].at)), 2);
    for (const bool flag : {each_turn, terms.scores == battle::Scoring::Exit, terms.ends_battle, terms.only_for == side,
                            terms.only_for == enemy_of(side)})
      row_.add(flag);
    const float left = real(periods_left_);
    for (const Side whose : {side, enemy_of(side)}) {
      const Claim& claim = claims_[at][whose];
      for (const float value :
           {claim.nearest > 0 ? 0 : 1.0F, std::min(claim.on_it / 2, 3.0F), std::min(claim.staying, 3.0F) / 2,
            claim.steadiest, std::min(claim.near / 3, 4.0F), std::min(claim.in_time / 2, 4.0F),
            std::min(claim.sent, 4.0F), 100 / (claim.nearest + 100), claim.soonest <= std::min(left, 1.0F) ? 1.0F : 0,
            std::clamp(left - claim.soonest + 0.5F, 0.0F, 1.0F), std::clamp(left - claim.soonest, 0.0F, 6.0F) / 4}) {
        row_.add(value);
      }
    }
    const std::array<Claim, 2>& claims = claims_[at];
    row_.add((claims[side].near - claims[enemy_of(side)].near) / (claims[0].near + claims[1].near + 0.5F));
    row_.add((claims[side].sent - claims[enemy_of(side)].sent) / (claims[0].sent + claims[1].sent + 0.3F));
  }

  // A17: how near it is to being spent, and what that would do to its army.
  void add_command(int at) {
    const battle::Command& command = scenario_.terms.commands[at];
    if (command.spent_at <= 0 || command.units.empty()) return;
    const bool is_spent = battle::draws_off(state_.progress, at);
    const battle::Share wear = TableSituation(scenario_, state_).wear(at);
    wear_[at] = is_spent ? 1 : std::min(100 * real(wear.part) / real(std::max(wear.whole * command.spent_at, 1)), 1.0F);
    const auto units = static_cast<int>(command.units.size());
    begin_row(kCommandRow, sites_.commands + at, command.side, real(units));
    row_.add(true);
    row_.add(is_spent);
    row_.add(wear_[at]);
    row_.add(wear_[at] * wear_[at] * wear_[at]);
    const int quits_at = scenario_.terms.armies[command.side].quits_at;
    if (quits_at <= 0 || is_spent) return;
    const battle::Share spent = battle::spent_units(scenario_.terms, state_.progress, command.side);
    row_.add(std::min(real(100 * units) / real(quits_at * units_[command.side]), 1.0F));
    row_.add(100 * (spent.part + units) >= quits_at * spent.whole);
  }

  // Every unit answers for this row, so it has only what the others cannot show.
  void add_army(Side side) {
    constexpr int kInputsOfCommand = 6;
    begin_row(kCommandRow, sites_.whole, side, 10);
    for (int count = 0; count < kInputsOfCommand; ++count) row_.add(false);
    row_.add(std::min(real(state_.progress.earned[side]) / 15, 6.0F));
    row_.add(state_.broken[side]);
    const ArmyScore army = army_score(scenario_, state_, side);
    row_.add(std::clamp(3 * real(army.men_gone) / real(army.breaks_at) - 2, 0.0F, 1.0F));
  }

  const Scenario& scenario_;
  const State& state_;
  Directives directives_;
  ai::RowFeatures& row_;
  Sites sites_;
  Survey survey_;
  int periods_left_;
  float a_point_ = 0;
  std::array<int, 2> men_{};
  std::array<int, 2> units_{};
  std::vector<float> wear_;                   // by command: 1 once it is spent
  std::vector<std::array<Claim, 2>> claims_;  // by objective and side
};

}  // namespace

void describe_position(const Scenario& scenario, const State& state, Directives directives, ai::RowFeatures& features) {
  FeatureWriter(in_force(scenario, state), state, directives, features).write();
}

Score final_score(const Scenario& scenario, const State& state) {
  constexpr int kRout = 10;
  Score score = Game::score(scenario, state);
  if (state.broken[0] != state.broken[1]) {
    const Side winner = state.broken[0] ? 1 : 0;
    score[winner] = std::max(score[winner], score[enemy_of(winner)]) + kRout;
  }
  return score;
}

}  // namespace vedette::aigles
