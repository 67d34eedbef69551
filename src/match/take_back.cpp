// Going back past a roll, which one side asks for and the other must accept.
#include <algorithm>
#include <span>

#include "core/error.hpp"
#include "match/recorded_match.hpp"

namespace vedette {

template <class Wanted>
std::optional<std::size_t> RecordedMatch::last_action_before(std::size_t end, Wanted wanted) const {
  for (auto index = std::ranges::lower_bound(standing_, end); index > standing_.begin() + 1;) {
    if (wanted(entries_[*--index])) return *index;
  }
  return std::nullopt;
}

// The side's last action that undo cannot reach.
std::optional<std::size_t> RecordedMatch::beyond_undo(Side side) const {
  const std::size_t end = to_act()[side] ? first_undoable_ : entries_.size();
  return last_action_before(end, [&](const Entry& entry) { return entry.side == side; });
}

// The first entry to withdraw. An action that was the only one offered is not what anybody regrets.
std::size_t RecordedMatch::take_back_point(std::size_t latest) const {
  const Side side = entries_[latest].side;
  std::size_t point = latest;
  while (state_before(point)->actions(side).size() == 1) {
    const auto earlier = last_action_before(point, [&](const Entry& entry) { return entry.side == side; });
    if (!earlier) break;
    point = *earlier;
  }
  if (entries_[point].disclosure != Disclosure::Revealing) return point;
  // Whoever sealed first must be free to change his mind too, now that his secrets have been seen.
  const auto shown =
      last_action_before(point, [](const Entry& entry) { return entry.disclosure != Disclosure::Secret; });
  return shown && entries_[*shown].disclosure == Disclosure::Sealed ? *shown : point;
}

bool RecordedMatch::can_ask_take_back(Side side) const {
  return !over() && !asked_ && !has_asked_[side] && beyond_undo(side);
}

void RecordedMatch::ask_take_back(Side side) {
  if (asked_) throw Refused("", "take-back-pending", "a take-back has been asked for already, and awaits its answer");
  if (has_asked_[side])
    throw Refused("", "take-back-declined", "a take-back cannot be asked for again until play goes on");
  const std::optional<std::size_t> latest = beyond_undo(side);
  if (!latest) throw Refused("", "nothing-to-take-back", "this side has done nothing that needs a take-back");
  asked_ = TakeBack{side, take_back_point(*latest)};
  add({.kind = Kind::Request, .side = side});
  has_asked_[side] = true;
}

void RecordedMatch::answer_take_back(Side side, bool accepted) {
  if (!asked_ || (accepted && asked_->side == side)) {
    throw Refused("", "no-take-back", "the other side is not asking for a take-back");
  }
  if (!accepted) {
    asked_.reset();
    return add({.kind = Kind::Refusal, .side = side});
  }
  Entry consent{.kind = Kind::TakeBack, .side = side};
  // What was prepared in secret while the other side stood sealed did not depend on that seal, so it stays.
  bool preparing = entries_[asked_->from].disclosure == Disclosure::Sealed;
  for (const std::size_t index : std::span(std::ranges::lower_bound(standing_, asked_->from), standing_.end())) {
    const bool secret = entries_[index].disclosure == Disclosure::Secret;
    preparing = preparing && (secret || index == asked_->from);
    if (!preparing || !secret) consent.undoes.push_back(index);
  }
  withdraw(consent.undoes);
  for (const std::size_t index : consent.undoes) unseal(entries_[index].side);
  dice_.begin_epoch(dice_.epoch() + 1);
  add(std::move(consent));
}

// Plays again the actions that stand, with the dice that they had, from the nearest state that was kept.
Engine::Pointer RecordedMatch::state_before(std::size_t end) const {
  const auto last = std::ranges::lower_bound(standing_, end) - 1;
  auto index = last;
  while (!entries_[*index].after) --index;
  Engine::Pointer state = entries_[*index].after;
  while (index != last) state = entries_[*++index].played_on(state);
  return state;
}

Engine::Pointer RecordedMatch::Entry::played_on(const Engine::Pointer& state) const {
  GivenDice same(dice);
  return played().empty() ? state : state->play(side, played(), same).after;
}

// Where both sides act at once, the other's later actions may stand, so the state is rebuilt rather than restored.
void RecordedMatch::withdraw(const std::vector<std::size_t>& indices) {
  const std::size_t first = indices.front();
  const auto stops_undo = [](const Entry& entry) { return entry.stops_undo; };
  if (first < first_undoable_) first_undoable_ = last_action_before(first, stops_undo).value_or(0) + 1;
  for (const std::size_t index : indices) entries_[index].undone = true;

  const auto outdated = std::ranges::lower_bound(standing_, first);
  std::size_t place = outdated - standing_.begin() - 1;
  for (const std::size_t index : std::span(outdated, standing_.end())) entries_[index].after = nullptr;
  const auto is_undone = [&](std::size_t index) { return entries_[index].undone; };
  standing_.erase(std::remove_if(outdated, standing_.end(), is_undone), standing_.end());

  while (!entries_[standing_[place]].after) --place;
  now_ = entries_[standing_[place]].after;
  while (++place < standing_.size()) {
    now_ = entries_[standing_[place]].played_on(now_);
    keep_state(place);
  }
}

}  // namespace vedette
