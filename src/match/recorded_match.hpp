// The Match: a record, and what is derived from it.
#pragma once

#include <map>

#include "match/game_list.hpp"
#include "match/keyed_dice.hpp"

namespace vedette {

// The newest. Format 2 adds the `restore` entry, and 3 adds teams and verdicts. A record has the lowest that will do.
inline constexpr int kRecordFormat = 3;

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

  void form_teams(const Json& seats) override;
  const Teams* teams() const override { return teams_ ? &*teams_ : nullptr; }

  ToAct to_act() const override { return ending_ ? ToAct{} : now_->to_act(); }
  bool is_to_act(const Actor& actor) const override {
    return actor.seat ? seats_.at(*actor.seat).is_awaited : to_act()[actor.side];
  }
  int go() const override { return now_->go(); }
  Viewer asking_take_back() const override { return asked_ ? Viewer(asked_->side) : std::nullopt; }
  Json status() const override;
  Json view(Viewer viewer) const override;
  Json view_for(const Actor& actor) const override;
  Seq seq(Viewer viewer) const override { return entries_.back().seq[place_of(viewer)]; }
  bool is_current(const Actor& actor, Seq seq) const override;
  void each_event_list(Viewer viewer, Seq since, const std::function<void(Json&)>& take) const override;
  Json answer(const Actor& actor, const Json& request) const override;
  Thinker thinker(const Actor& actor, std::string_view player, std::uint64_t seed,
                  const ai::Brief& brief = {}) const override;
  AdviserPointer adviser(const Actor& actor, std::uint64_t seed) const override {
    return now_->adviser(actor.side, seed, part_of(actor));
  }

  bool act(const Actor& actor, std::string_view action, const Faces& dice) override;
  void assign(const Actor& to, const std::vector<std::string>& commands) override;
  void give_verdict(Viewer winner) override;
  std::optional<DiceSoFar> dice_so_far(Side side, std::string_view action, const std::vector<int>& dice) const override;
  void restore(std::uint64_t epoch) override;
  std::vector<Restore> restores(Viewer viewer) const override;

  Json header() const override;
  std::size_t entry_count() const override { return entries_.size() - 1; }
  Json entry(std::size_t index) const override;
  bool stands(std::size_t index) const override { return entries_.at(index + 1).is_step(); }
  std::string_view played(std::size_t index) const override { return entries_.at(index + 1).played(); }
  std::string state_hash() const override;
  const DiceKey& dice_key() const override { return key_; }

  Json timeline(Viewer viewer) const override;
  Json view_at(Viewer viewer, Seq seq) const override;
  AdviserPointer adviser_at(Viewer viewer, Seq seq, Side side) const override;
  std::unique_ptr<Match> branch(Viewer viewer, Seq seq, const DiceKey& key) const override;
  std::unique_ptr<Match> restarted(const DiceKey& key) const override;
  std::unique_ptr<Match> rekeyed(const DiceKey& key) const override;

 private:
  enum class Kind : std::uint8_t {
    Opening,
    Action,
    Verdict,
    Resignation,
    Undo,
    Request,
    Refusal,
    TakeBack,
    Restore,
    Assignment
  };

  struct Entry {
    Kind kind = Kind::Opening;
    Side side = 0;
    std::optional<std::uint8_t> seat;
    bool is_for_one_seat = false;  // so that what team-mates are preparing stays good
    bool seals_seat = false;       // or undoes such a seal. Everybody is told that much, though it counts as secret
    bool given = false;            // whether people rolled its dice
    bool undone = false;
    bool stops_undo = false;
    Disclosure disclosure = Disclosure::Open;
    int turn = 0;
    Score score{};
    std::vector<std::size_t> undoes;
    std::array<Seq, 4> seq{};  // after it: for each side, the umpire and spectators
    std::vector<int> dice;
    std::vector<int> sides;  // of each die; empty if all have six
    std::shared_ptr<const ActionResult> outcome;
    // Kept for some of the actions that stand, so that going back replays only a few.
    Engine::Pointer after;

    bool seen_by(Viewer viewer) const {
      return kind != Kind::Restore &&
             (disclosure != Disclosure::Secret || seals_seat || viewer == side || viewer == kBothSides);
    }
    bool is_step() const { return kind <= Kind::Resignation && !undone; }
    bool is_step_for(Viewer viewer) const { return is_step() && seen_by(viewer); }
    std::string_view action() const;
    std::string_view played() const { return outcome ? outcome->played() : action(); }
    // The state after this action, with the dice that it had.
    Engine::Pointer played_on(const Engine::Pointer& state) const;
    // Adds its dice to a record's entry or opening.
    Json with_dice(Json fields) const;
  };

  struct TakeBack {
    Side side = 0;
    std::size_t from = 0;  // the first entry that would be withdrawn
  };

  // An end that the rules did not bring about.
  struct Ending {
    Result result = Result::Draw;
    Viewer resigned;  // none for a verdict
  };

  struct SeatState {
    bool is_awaited = false;
    bool has_sealed = false;  // while its side has not
    Seq oldest_current = 0;
  };

  static std::size_t place_of(Viewer viewer) { return viewer.value_or(3); }
  void require_go(const Actor& actor) const;
  template <class Run>
  Entry roll_through(const Faces& given, Run run);
  bool play(const Actor& actor, std::string_view action, const Faces& dice);
  void keep_state(std::size_t place);
  std::optional<std::size_t> undoable(const Actor& actor) const;
  void undo(const Actor& actor);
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
  Json status_of(const Engine& state, const std::optional<Ending>& ending) const;
  Json view_of(const Engine& state, const std::optional<Ending>& ending, Viewer viewer) const;
  Json present_view(Viewer viewer) const;
  Json by_side(Score score) const;
  Json verdicts_winner() const;

  // team_play.cpp
  void note_awaited();
  std::vector<SeatNumber> awaited(Side side) const;
  void unseal(Side side);
  void require_seat(const Actor& actor) const;
  Part part_of(const Actor& actor) const;
  // Throws Refused unless the action is his to send. It has a claim only where seats act at once.
  std::optional<Claim> checked_claim(const Actor& actor, std::string_view action) const;
  Engine::Step seal_seat(Side side, const Claim& claim, Dice& dice) const;
  void require_nothing_rests_on(std::size_t index) const;
  Json team_view(Viewer viewer) const;

  std::shared_ptr<const Origin> origin_;
  DiceKey key_;
  KeyedDice dice_;
  std::vector<Entry> entries_;            // the first is the opening
  std::vector<std::size_t> standing_{0};  // the opening, and the actions that have not been withdrawn
  std::vector<std::pair<std::size_t, std::uint64_t>> restores_;  // each one's entry and epoch
  Engine::Pointer now_;
  std::size_t first_undoable_ = 1;  // undo stops before this entry
  std::array<Seq, 2> oldest_current_{};
  std::optional<Ending> ending_;
  std::optional<TakeBack> asked_;
  std::array<bool, 2> has_asked_{};  // by side, since play last went on

  std::optional<Teams> teams_;
  std::string first_teams_;  // JSON: as they were formed
  std::vector<SeatState> seats_;
  std::map<std::size_t, std::vector<std::string>> assignments_;  // by entry, the commands that it moved
  std::array<std::size_t, 2> last_assignment_{};                 // by side; undo stops there
};

}  // namespace vedette
