// One caller at one game, for the length of a request: all that he can do to it. What he learns of it comes from
// VisibleGame.
#pragma once

#include "host/routes.hpp"
#include "host/visible_game.hpp"

namespace vedette::host {

struct Interest;

// A request's `request_id`, if it has one. Throws BadInput.
std::optional<std::string> request_id_in(const Json& body, const Limits& limits);

// Those that take a `body` take the request's, as the API describes it.
class Visit {
 public:
  // Opens the call's game, as a spectator. Throws Failure if there is none.
  Visit(Services& services, const Call& call);

  // Both throw Failure. With no token he stays a spectator.
  void show_token(std::string_view token);
  void require(Access access) const;

  VisibleGame game() const { return {*game_, caller_}; }
  // The overview, with what changes by the second and what the host offers.
  Json show(bool brief) const;
  void watch(const Interest& interest, const std::shared_ptr<Socket>& socket);
  Json read_chat(std::int64_t since) const;
  // Throws Failure for an invitation that is no good.
  std::vector<SeatNumber> seats_opened_by(const std::string& invitation) const;
  // Seats him, and returns his token.
  std::string join(const Json& body);
  // Returns the new game's id, tokens and table.
  Json branch();

  // The rest need a seat.
  void get_ready(const Json& body);
  // Returns the `invitation` to a seat that it has opened, if it has.
  Json change_seat(const Json& body);
  void mark_seen(const Json& body);
  void instruct(const Json& body);
  void delegate(const Json& body);
  // Returns the message as it is listed.
  Json say(const Json& body);
  Json draw(const Json& body);
  void write_notes(const Json& body);
  // Returns {url, topic}.
  Json notify(const Json& body);
  // Returns {seat}, with an `invitation` if that is a new and open one.
  Json move_commands(const Json& body);
  // Returns the text of his update.
  std::string act(const Json& body);
  // Returns the rematch's id and table, and his side in it.
  Json offer_rematch(const Json& body);
  // Returns whether the game has gone, as it does unless another person has a share in it whose token he cannot show.
  bool leave(const std::function<std::string()>& other_token);

  // These are the umpire's.
  void pause(const Json& body);
  Json reissue(const Json& body);
  void give_verdict(const Json& body);

  // These respond to the call later.
  void suggest(const Json& body);
  void carry_out_tasks();
  void review();
  // It needs no seat.
  void show_plans(Seq seq);
  void decline_rematch();

 private:
  const Seat& seat() const;
  void set_seat(const Seat& seat);
  SeatNumber seat_to_join(const std::string& invitation, const Json& body) const;
  void start_now();
  void change_own_seat(const Json& body);
  Json change_other_seat(const Seat& other, const Json& body);
  void vacate_seat();
  // Whether he is the umpire, or that side's leader.
  bool directs(Side side) const;
  void require_unfinished() const;
  // With the rest of the request's fields.
  Message message_in(const Json& body) const;
  void require_right_to(const std::string& action) const;
  // Throws Failure if advice is not allowed. Returns whether the other side must be told of it.
  bool require_advice() const;
  void consult(const Json& question);

  Services& services_;
  const Call& call_;
  std::shared_ptr<HostedGame> game_;
  Caller caller_;
};

}  // namespace vedette::host
