// Playing: actions, undo and resignation.
#include "match/recorded_match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/json.hpp"
#include "match/record.hpp"

namespace vedette {

std::unique_ptr<Match> start_match(const GameList& games, const ScenarioFile& scenario, const Json& options,
                                   const DiceKey& key) {
  return std::make_unique<RecordedMatch>(games.shared_origin(scenario, options, Json()), key, std::nullopt);
}

Side Match::side_named(std::string_view id) const {
  for (const Side side : kSides) {
    if (side_id(side) == id) return side;
  }
  throw BadInput(fmt::format("no side has the id {}: use {} or {}", quote(id), side_id(0), side_id(1)));
}

std::string_view RecordedMatch::Entry::action() const {
  switch (kind) {
    case Kind::Resignation: return "resign";
    case Kind::Undo: return "undo";
    case Kind::Request: return kAskTakeBack;
    case Kind::Refusal: return kDeclineTakeBack;
    case Kind::TakeBack: return kAcceptTakeBack;
    case Kind::Restore: return kRestore;
    case Kind::Assignment: return kAssign;
    case Kind::Verdict: return kVerdict;
    default: return outcome->action;
  }
}

// Moves on to the state that `run(dice)` gives, unless it throws.
template <class Run>
RecordedMatch::Entry RecordedMatch::roll_through(const Faces& given, Run run) {
  KeyedDice keyed = dice_;
  GivenDice theirs(given.value_or(std::vector<int>()));
  NotedDice dice(given ? static_cast<Dice&>(theirs) : keyed);
  Engine::Step step = run(dice);
  theirs.require_all_used();
  dice_ = keyed;
  now_ = std::move(step.after);
  const bool all_six = std::ranges::all_of(dice.sides, [](int sides) { return sides == 6; });
  return {.given = given.has_value(),
          .disclosure = step.outcome->disclosure,
          .dice = std::move(dice.faces),
          .sides = all_six ? std::vector<int>() : std::move(dice.sides),
          .outcome = std::move(step.outcome)};
}

RecordedMatch::RecordedMatch(std::shared_ptr<const Origin> origin, const DiceKey& key, const Faces& opening_dice)
    : origin_(std::move(origin)), key_(key), dice_(key.key) {
  add(roll_through(opening_dice, [&](Dice& dice) { return origin_->rules->start(dice); }));
  entries_[0].after = now_;
}

bool RecordedMatch::is_current(const Actor& actor, Seq seq) const {
  const Seq oldest = std::max(oldest_current_[actor.side], actor.seat ? seats_.at(*actor.seat).oldest_current : 0);
  return seq >= oldest && seq <= this->seq(actor.side);
}

void RecordedMatch::add(Entry entry) {
  entry.turn = now_->turn();
  entry.score = now_->score();
  for (const Viewer viewer : {Viewer(0), Viewer(1), kBothSides, Viewer()}) {
    if (!entries_.empty()) entry.seq[place_of(viewer)] = seq(viewer) + (entry.seen_by(viewer) ? 1 : 0);
  }
  const bool only_talk = entry.kind == Kind::Request || entry.kind == Kind::Refusal || entry.kind >= Kind::Restore;
  const bool is_preparation = entry.disclosure == Disclosure::Sealed || entry.disclosure == Disclosure::Secret;
  for (const Side side : kSides) {
    const bool unaffected = side == entry.side ? entry.is_for_one_seat : is_preparation;
    if (!unaffected && !only_talk) oldest_current_[side] = entry.seq[side];
  }
  if (entry.is_for_one_seat) seats_[entry.seat.value()].oldest_current = entry.seq[entry.side];
  // A request that lapsed at a secret action would give that action away.
  if (!only_talk && entry.disclosure != Disclosure::Secret) {
    asked_.reset();
    has_asked_ = {};
  }
  entries_.push_back(std::move(entry));
  note_awaited();
}

bool RecordedMatch::act(const Actor& actor, std::string_view action, const Faces& dice) {
  require_seat(actor);
  const Side side = actor.side;
  const bool answers = action == kAcceptTakeBack || action == kDeclineTakeBack;
  if (action != "undo" && action != "resign" && action != kAskTakeBack && !answers) return play(actor, action, dice);
  if (over()) require_go(side);
  if (dice) GivenDice(*dice).require_all_used();
  if (answers) {
    answer_take_back(side, action == kAcceptTakeBack);
  } else if (action == kAskTakeBack) {
    ask_take_back(side);
  } else if (action == "undo") {
    undo(actor);
  } else {
    ending_ = {win_for(enemy_of(side)), side};
    add({.kind = Kind::Resignation, .side = side});
  }
  return false;
}

void RecordedMatch::give_verdict(Viewer winner) {
  if (over()) require_go(0);
  ending_ = Ending{winner ? win_for(*winner) : Result::Draw};
  add({.kind = Kind::Verdict});
}

bool RecordedMatch::play(const Actor& actor, std::string_view action, const Faces& dice) {
  const Side side = actor.side;
  const std::optional<Claim> claim = checked_claim(actor, action);
  const bool enemy_was_to_act = to_act()[enemy_of(side)];
  const std::vector<SeatNumber> were_awaited = awaited(side);
  const bool seals = claim && claim->seals;
  const bool seals_seat = seals && were_awaited.size() > 1;
  Entry entry = roll_through(dice, [&](Dice& source) {
    return seals_seat ? seal_seat(side, *claim, source) : now_->play(side, action, source);
  });
  entry.kind = Kind::Action;
  entry.side = side;
  entry.seat = actor.seat;
  entry.seals_seat = seals_seat;
  entry.is_for_one_seat = claim && seals == seals_seat;
  if (seals_seat) {
    seats_[actor.seat.value()].has_sealed = true;
  } else if (seals) {
    unseal(side);
  }
  const bool something_new = !entry.dice.empty() || entry.disclosure == Disclosure::Revealing;
  standing_.push_back(entries_.size());
  add(std::move(entry));
  const bool changes_player =
      (!enemy_was_to_act && to_act()[enemy_of(side)]) || !std::ranges::includes(were_awaited, awaited(side));
  // Team-mates' seals have been spent, and undo could not bring them back.
  const bool seals_team = seals && !seals_seat && to_act()[side] && !part_of(actor).is_whole();
  entries_.back().stops_undo = something_new || changes_player || seals_team;
  if (entries_.back().stops_undo) first_undoable_ = entries_.size();
  keep_state(standing_.size() - 1);
  return !something_new && is_to_act(actor);
}

// Gives the present state to that place in standing_. The latest few keep theirs, and one in so many of the rest.
void RecordedMatch::keep_state(std::size_t place) {
  constexpr std::size_t kLatest = 4;
  constexpr std::size_t kOneIn = 32;
  entries_[standing_[place]].after = now_;
  if (place > kLatest && (place - kLatest) % kOneIn != 0) entries_[standing_[place - kLatest]].after = nullptr;
}

std::optional<DiceSoFar> RecordedMatch::dice_so_far(Side side, std::string_view action,
                                                    const std::vector<int>& dice) const {
  // Stops at the first roll for which there are no good dice.
  struct Taken final : Dice {
    explicit Taken(const std::vector<int>& faces) : given(faces), noted(given) {}
    Rolled roll(const Roll& roll) override {
      next = roll;
      const Rolled rolled = noted.roll(roll);
      next.reset();
      return rolled;
    }
    GivenDice given;
    NotedDice noted;
    std::optional<Roll> next;
  } taken(dice);
  try {
    require_go(side);
    now_->play(side, action, taken);
  } catch (const BadInput&) {
    if (!taken.next) return std::nullopt;
  }
  return DiceSoFar{taken.noted.faces, taken.next};
}

void RecordedMatch::restore(std::uint64_t epoch) {
  if (over()) throw BadInput("a game that is over has no dice to renew");
  dice_.begin_epoch(std::max(epoch, dice_.epoch() + 1));
  restores_.emplace_back(entries_.size(), dice_.epoch());
  add({.kind = Kind::Restore});
}

std::vector<Restore> RecordedMatch::restores(Viewer viewer) const {
  std::vector<Restore> list;
  list.reserve(restores_.size());
  for (const auto& [index, epoch] : restores_) list.push_back({epoch, entries_[index].seq[place_of(viewer)]});
  return list;
}

std::optional<std::size_t> RecordedMatch::undoable(const Actor& actor) const {
  const bool has_sealed = actor.seat && seats_[*actor.seat].has_sealed && !over();
  if (!has_sealed && !is_to_act(actor)) return std::nullopt;
  const std::size_t first = std::max(first_undoable_, last_assignment_[actor.side]);
  for (auto index = standing_.rbegin(); *index >= first; ++index) {
    if (entries_[*index].side == actor.side && entries_[*index].seat == actor.seat) return *index;
  }
  return std::nullopt;
}

void RecordedMatch::undo(const Actor& actor) {
  const std::optional<std::size_t> index = undoable(actor);
  if (!index) {
    throw Refused("", "nothing-to-undo",
                  "nothing can be undone: undo stops at a roll, a revelation or a change of player");
  }
  if (actor.seat) require_nothing_rests_on(*index);
  withdraw({*index});
  const Entry& undone = entries_[*index];
  if (undone.seals_seat) seats_[actor.seat.value()].has_sealed = false;
  add({.kind = Kind::Undo,
       .side = actor.side,
       .seat = undone.seat,
       .is_for_one_seat = undone.is_for_one_seat,
       .seals_seat = undone.seals_seat,
       .disclosure = undone.disclosure,
       .undoes = {*index}});
}

Thinker RecordedMatch::thinker(const Actor& actor, std::string_view player, std::uint64_t seed,
                               const ai::Brief& brief) const {
  require_go(actor);
  Part part = part_of(actor);
  part.stands_in = actor.stands_in;
  return now_->thinker(actor.side, player, seed, brief, part);
}

std::string RecordedMatch::state_hash() const {
  Encoding encoding;
  now_->encode(encoding);
  encoding.add((ending_ ? ending_->resigned : std::nullopt).value_or(2));
  if (ending_ && !ending_->resigned) encoding.add(ending_->result);
  return to_hex(sha256(encoding.bytes()));
}

std::size_t RecordedMatch::step_with(Viewer viewer, Seq seq) const {
  // The entry that raised the viewer's seq is the first to have it.
  const auto seq_of = [&](const Entry& entry) { return entry.seq[place_of(viewer)]; };
  const auto step = std::ranges::lower_bound(entries_, seq, {}, seq_of);
  if (step == entries_.end() || seq_of(*step) != seq || !step->is_step_for(viewer)) {
    throw BadInput(fmt::format("this game's timeline has no step with seq {}", seq));
  }
  return step - entries_.begin();
}

std::unique_ptr<Match> RecordedMatch::branch(Viewer viewer, Seq seq, const DiceKey& key) const {
  auto past = std::make_unique<RecordedMatch>(origin_, key, entries_[0].dice);
  for (const Entry& entry : std::span(entries_).subspan(1, step_with(viewer, seq))) {
    if (entry.kind == Kind::Verdict) {
      past->give_verdict(std::nullopt);
    } else if (entry.is_step() && !entry.played().empty()) {
      past->act(entry.side, entry.played(), entry.dice);
    }
  }
  if (past->over()) throw BadInput("the game is over at that step: branch from an earlier one");
  return past;
}

std::unique_ptr<Match> RecordedMatch::restarted(const DiceKey& key) const {
  if (!origin_->has_earlier_rules) return std::make_unique<RecordedMatch>(origin_, key, std::nullopt);
  // A new game keeps a club's numbers, but has the rules as they have since been corrected.
  ScenarioDocument document(origin_->scenario, json_of(origin_->options));
  document.tables = origin_->tables;
  document.starts_afresh = true;
  return std::make_unique<RecordedMatch>(origin_->games.origin_of(document), key, std::nullopt);
}

std::unique_ptr<Match> RecordedMatch::rekeyed(const DiceKey& key) const {
  auto again =
      std::make_unique<RecordedMatch>(origin_, key, entries_[0].given ? Faces(entries_[0].dice) : std::nullopt);
  if (teams_) again->form_teams(Json::parse(first_teams_));
  for (std::size_t index = 0; index < entry_count(); ++index) replay_entry(*again, entry(index));
  return again;
}

}  // namespace vedette
