// The Match: a record, and what is derived from it.
#pragma once

#include "match/game_list.hpp"
#include "match/keyed_dice.hpp"

namespace vedette {

// The newest. It adds the `restore` entry, and a record without one is written as format 1.
inline constexpr int kRecordFormat = 2;

// The scenario that a record embeds, with its options and tables.
ScenarioDocument document_of(const Json& record);

// The answer to `why`: allowed, unless `check` throws BadInput.
Json verdict_of(const std::function<void()>& check);

class RecordedMatch final : public Match {
 public:
  using Faces = std::optional<std::vector<int>>;

  RecordedMatch(std::shared_ptr<const Origin> origin, const DiceKey& key, const Faces& opening_dice);

  std::string_view rules() const override { return now_->rules(); }
  const GameModule& game() const override { return *origin_->games.find(rules()); }
  const About& about() const override { return now_->about(); }
  Json describe() const override;
  Json describe_for(Viewer viewer) const override;
  std::vector<std::string_view> players() const override { return now_->players(); }

  ToAct to_act() const override { return resigned_ ? ToAct{} : now_->to_act(); }
  Viewer asking_take_back() const override { return asked_ ? Viewer(asked_->side) : std::nullopt; }
  Json status() const override;
  Json view(Viewer viewer) const override;
  Seq seq(Viewer viewer) const override { return entries_.back().seq[place_of(viewer)]; }
  bool is_current(Side side, Seq seq) const override { return seq >= oldest_current_[side] && seq <= this->seq(side); }
  void each_event_list(Viewer viewer, Seq since, const std::function<void(Json&)>& take) const override;
  Json answer(Side side, const Json& request) const override;
  Thinker thinker(Side side, std::string_view player, std::uint64_t seed, const ai::Brief& brief = {}) const override;
  AdviserPointer adviser(Side side, std::uint64_t seed) const override { return now_->adviser(side, seed); }

  bool act(Side side, std::string_view action, const Faces& dice) override;
  std::optional<DiceSoFar> dice_so_far(Side side, std::string_view action, const std::vector<int>& dice) const override;
  void restore(std::uint64_t epoch) override;
  std::vector<Restore> restores(Viewer viewer) const override;

  Json header() const override;
  std::size_t entry_count() const override { return entries_.size() - 1; }
  Json entry(std::size_t index) const override;
  bool stands(std::size_t index) const override { return entries_.at(index + 1).is_step(); }
  std::string state_hash() const override;
  const DiceKey& dice_key() const override { return key_; }

  Json timeline(Viewer viewer) const override;
  Json view_at(Viewer viewer, Seq seq) const override;
  AdviserPointer adviser_at(Viewer viewer, Seq seq, Side side) const override;
  std::unique_ptr<Match> branch(Viewer viewer, Seq seq, const DiceKey& key) const override;
  std::unique_ptr<Match> restarted(const DiceKey& key) const override;
  std::unique_ptr<Match> rekeyed(const DiceKey& key) const override;

 private:
  enum class Kind : std::uint8_t { Opening, Action, Resignation, Undo, Request, Refusal, TakeBack, Restore };

  struct Entry {
    Kind kind = Kind::Opening;
    Side side = 0;
    bool given = false;  // whether people rolled its dice
    bool undone = false;
    bool stops_undo = false;
    Disclosure disclosure = Disclosure::Open;
    int turn = 0;
    Score score{};
    std::vector<std::size_t> undoes;
    std::array<Seq, 3> seq{};  // after it, for each side and then for spectators
    std::vector<int> dice;
    std::vector<int> sides;  // of each die; empty if all have six
    std::shared_ptr<const ActionResult> outcome;
    // Kept for some of the actions that stand, so that going back replays only a few.
    Engine::Pointer after;

    bool seen_by(Viewer viewer) const {
      return kind != Kind::Restore && (disclosure != Disclosure::Secret || viewer == side);
    }
    bool is_step() const { return kind <= Kind::Resignation && !undone; }
    bool is_step_for(Viewer viewer) const { return is_step() && seen_by(viewer); }
    std::string_view action() const;
    // The state after this action, with the dice that it had.
    Engine::Pointer played_on(const Engine& state) const;
    // Adds its dice to a record's entry or opening.
    Json with_dice(Json fields) const;
  };

  struct TakeBack {
    Side side = 0;
    std::size_t from = 0;  // the first entry that would be withdrawn
  };

  static std::size_t place_of(Viewer viewer) { return viewer.value_or(2); }
  void require_go(Side side) const;
  template <class Run>
  Entry roll_through(const Faces& given, Run run);
  bool play(Side side, std::string_view action, const Faces& dice);
  void keep_state(std::size_t place);
  std::optional<std::size_t> undoable(Side side) const;
  void undo(Side side);
  template <class Wanted>
  std::optional<std::size_t> last_action_before(std::size_t end, Wanted wanted) const;
  std::optional<std::size_t> beyond_undo(Side side) const;
  std::size_t take_back_point(std::size_t latest) const;
  Engine::Pointer state_before(std::size_t end) const;
  bool can_ask_take_back(Side side) const;
  void ask_take_back(Side side);
  void answer_take_back(Side side, bool accepted);
  void withdraw(const std::vector<std::size_t>& indices);
  void add(Entry entry);
  void tell(const Entry& entry, Viewer viewer, Json& list) const;
  std::size_t step_with(Viewer viewer, Seq seq) const;
  Json status_of(const Engine& state, Viewer resigned) const;
  Json view_of(const Engine& state, Viewer resigned, Viewer viewer) const;
  Json by_side(Score score) const;

  std::shared_ptr<const Origin> origin_;
  DiceKey key_;
  KeyedDice dice_;
  std::vector<Entry> entries_;            // the first is the opening
  std::vector<std::size_t> standing_{0};  // the opening, and the actions that have not been withdrawn
  std::vector<std::pair<std::size_t, std::uint64_t>> restores_;  // each one's entry and epoch
  Engine::Pointer now_;
  std::size_t first_undoable_ = 1;  // undo stops before this entry
  std::array<Seq, 2> oldest_current_{};
  Viewer resigned_;
  std::optional<TakeBack> asked_;
  std::array<bool, 2> has_asked_{};  // by side, since play last went on
};

}  // namespace vedette
