// The one filter for all that goes out: a game as one seat, or a spectator, may know it. Every reply, frame, summary
// and reminder is made here, as is what a computer player is given to think about.
#pragma once

#include "core/json_fwd.hpp"
#include "host/seats.hpp"
#include "match/game_module.hpp"

namespace vedette::host {

struct Errand;
struct GameOutline;
struct HostedGame;
struct Message;
struct Thought;
class ChatStore;

// Visitors wrote all of this but `game` and `topic`.
struct Reminder {
  std::string game;
  std::string scenario;
  std::string side;  // its id
  std::string side_name;
  std::string player;  // his name, if he gave one
  int turn = 0;
  Occasion occasion = Occasion::Turn;
  std::string topic;  // a secret, for the ntfy service alone; or empty
  std::string language;
};

// Match::thinker, or a test's stand-in for it.
using MakeThinker =
    std::function<Thinker(const Match&, const Actor&, std::string_view player, std::uint64_t seed, const ai::Brief&)>;

class VisibleGame {
 public:
  VisibleGame(const HostedGame& game, Caller caller) : game_(game), caller_(caller) {}

  Seq seq() const;
  // The id of the seat's side, or null.
  Json side() const;
  // The seat's number, or null.
  Json seat_number() const;
  // All that a page needs to begin with. When `brief`, the scenario is only named.
  Json overview(bool brief) const;
  // The text of {seq, events}.
  std::string events(Seq since) const;
  // The text of {seq, view, events}: both a socket's frame and an action's reply.
  std::string update(Seq since) const;
  Json timeline() const;
  Json view_at(Seq seq) const;
  Json table() const;
  // For each seat of a side {seat, side, left, running, out}, at that instant of Deadlines::now.
  Json clocks(std::int64_t now) const;
  // {chat, more}: at most `most` of the messages after number `since`.
  Json chat(ChatStore& store, std::int64_t since, std::size_t most) const;
  Json message(const Message& message) const;
  // Throws Failure while the game has secrets.
  void require_over() const;
  Json record() const;
  // The text of the record, or until the game is over of what the caller has seen.
  std::string exported() const;
  // The game as a file, for a caller who has the seats of all its people. Anybody else gets the bare record, once the
  // game is over; until then this throws Failure.
  Json saved(std::string_view other_token) const;

  // These need a seat.
  // {seen, instructions, delegated, bound, notes, topic}: what only its own player may know of it.
  Json seat_state() const;
  Json answer(const Json& question) const;
  std::vector<std::string> offered_actions() const;
  Reminder reminder(Occasion occasion) const;

  // Questions for the computer, which hold the seats' secrets and so never leave the host. All but the last need a
  // seat.
  Json thinking_question(std::string_view player) const;
  // `request` may have `tasks`, in place of those that the seat has delegated, and `only_tasks`.
  Json hint_question(const Json& request) const;
  Json delegated_question() const;
  Json review_question() const;
  Json plans_question(Seq seq) const;
  // The work that such a question asks for (host/errands.hpp), to be done here or as an errand.
  std::function<Thought(const ai::Interrupt&)> thinking(const Json& question, const MakeThinker& make) const;
  Reviewer advice(const Json& question) const;
  Errand errand(const Json& question) const;

  // These two are made from what is stored beside the record, so that it need not be replayed.
  static Json table(const GameOutline& game);
  static Json summary(const GameOutline& game, Caller caller, ChatStore& store);

 private:
  const Seat& seat() const;
  Viewer viewer() const;
  Actor actor() const;
  Json question_of(std::string_view work) const;
  Json view() const;
  bool has_every_seat(std::string_view other_token) const;
  std::string with_events(const Json& fields, Seq since) const;

  const HostedGame& game_;
  Caller caller_;
};

// The updates that one change to a game calls for. Making them is most of an action's cost, so a player's reply and
// his socket share one, as does a crowd of spectators.
class Updates {
 public:
  const std::string& text(const HostedGame& game, Caller caller, Seq since);

 private:
  std::map<std::pair<Caller, Seq>, std::string> made_;
};

}  // namespace vedette::host
