// Playing: actions, undo and resignation.
#include "match/recorded_match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/json.hpp"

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

void RecordedMatch::require_go(Side side) const {
  if (!to_act()[side]) throw out_of_turn(about(), to_act(), side, now_->turn_rule());
}

void RecordedMatch::add(Entry entry) {
  entry.turn = now_->turn();
  entry.score = now_->score();
  for (const Viewer viewer : {Viewer(0), Viewer(1), Viewer()}) {
    if (!entries_.empty()) entry.seq[place_of(viewer)] = seq(viewer) + (entry.seen_by(viewer) ? 1 : 0);
  }
  const bool only_talk = entry.kind == Kind::Request || entry.kind == Kind::Refusal || entry.kind == Kind::Restore;
  for (const Side side : kSides) {
    const bool unaffected = side != entry.side && (entry.disclosure == Disclosure::Sealed || !entry.seen_by(side));
    if (!unaffected && !only_talk) oldest_current_[side] = entry.seq[side];
  }
  // A request that lapsed at a secret action would give that action away.
  if (!only_talk && entry.disclosure != Disclosure::Secret) {
    asked_.reset();
    has_asked_ = {};
  }
  entries_.push_back(std::move(entry));
}

bool RecordedMatch::act(Side side, std::string_view action, const Faces& dice) {
  const bool answers = action == kAcceptTakeBack || action == kDeclineTakeBack;
  if (action != "undo" && action != "resign" && action != kAskTakeBack && !answers) return play(side, action, dice);
  if (over()) require_go(side);
  if (dice) GivenDice(*dice).require_all_used();
  if (answers) {
    answer_take_back(side, action == kAcceptTakeBack);
  } else if (action == kAskTakeBack) {
    ask_take_back(side);
  } else if (action == "undo") {
    undo(side);
  } else {
    resigned_ = side;
    add({.kind = Kind::Resignation, .side = side});
  }
  return false;
}

bool RecordedMatch::play(Side side, std::string_view action, const Faces& dice) {
  require_go(side);
  const ToAct before = to_act();
  Entry entry = roll_through(dice, [&](Dice& source) { return now_->play(side, action, source); });
  entry.kind = Kind::Action;
  entry.side = side;
  const bool something_new = !entry.dice.empty() || entry.disclosure == Disclosure::Revealing;
  const bool changes_player = !before[enemy_of(side)] && to_act()[enemy_of(side)];
  entry.stops_undo = something_new || changes_player;
  standing_.push_back(entries_.size());
  add(std::move(entry));
  if (entries_.back().stops_undo) first_undoable_ = entries_.size();
  keep_state(standing_.size() - 1);
  return !something_new && to_act()[side];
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

std::optional<std::size_t> RecordedMatch::undoable(Side side) const {
  for (auto index = standing_.rbegin(); to_act()[side] && *index >= first_undoable_; ++index) {
    if (entries_[*index].side == side) return *index;
  }
  return std::nullopt;
}

void RecordedMatch::undo(Side side) {
  const std::optional<std::size_t> undone = undoable(side);
  if (!undone) {
    throw Refused("", "nothing-to-undo",
                  "nothing can be undone: undo stops at a roll, a revelation or a change of player");
  }
  withdraw({*undone});
  add({.kind = Kind::Undo, .side = side, .disclosure = entries_[*undone].disclosure, .undoes = {*undone}});
}

Thinker RecordedMatch::thinker(Side side, std::string_view player, std::uint64_t seed, const ai::Brief& brief) const {
  require_go(side);
  return now_->thinker(side, player, seed, brief);
}

std::string RecordedMatch::state_hash() const {
  Encoding encoding;
  now_->encode(encoding);
  encoding.add(place_of(resigned_));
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
    if (entry.is_step()) past->act(entry.side, entry.action(), entry.dice);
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
  for (auto entry = entries_.begin() + 1; entry != entries_.end(); ++entry) {
    again->act(entry->side, entry->action(), entry->dice);
  }
  return again;
}

}  // namespace vedette
