// One caller at one game, for the length of a request: all that he can do to it. What he learns of it comes from
// VisibleGame.
#pragma once

#include "host/routes.hpp"
#include "host/visible_game.hpp"

namespace vedette::host {

struct Interest;

// Those that take a `body` take the request's, as the API describes it.
class Visit {
 public:
  // Opens the call's game, as a spectator. Throws Failure if there is none.
  Visit(Services& services, const Call& call);

  // Both throw Failure. With no token he stays a spectator.
  void show_token(std::string_view token);
  void require(Access access) const;

  VisibleGame game() const { return {*game_, caller_}; }
  void watch(const Interest& interest, const std::shared_ptr<Socket>& socket);
  Json read_chat(std::int64_t since) const;
  // Seats him, and returns his token.
  std::string join(const Json& body);
  // Returns the new game's id, tokens and table.
  Json branch();

  // The rest need a seat.
  void get_ready(const Json& body);
  void change_seat(const Json& body);
  void mark_seen(const Json& body);
  void instruct(const Json& body);
  void delegate(const Json& body);
  // Returns the message as it is listed.
  Json say(const Json& body);
  // Returns the text of his update.
  std::string act(const Json& body);
  // Returns the rematch's id and table, and his side in it.
  Json offer_rematch(const Json& body);
  // Returns whether the game has gone, as it does unless another person has a share in it whose token he cannot show.
  bool leave(const std::function<std::string()>& other_token);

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
  // Throws Failure if advice is not allowed. Returns whether the other side must be told of it.
  bool require_advice() const;
  void consult(const Json& question);

  Services& services_;
  const Call& call_;
  std::shared_ptr<HostedGame> game_;
  Caller caller_;
};

}  // namespace vedette::host
