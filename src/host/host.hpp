// The whole application: it finds a request's route, and has it run in the right queue.
#pragma once

#include "host/environment.hpp"
#include "host/extension.hpp"
#include "host/reach.hpp"
#include "host/routes.hpp"
#include "host/visible_game.hpp"

namespace vedette::host {

// From any thread: with nothing if the reminder is done with, or else with the least time before it is tried again.
using Delivered = std::function<void(std::optional<Duration> retry)>;
using Remind = std::function<void(const Reminder&, Delivered)>;

struct HostOptions {
  std::string_view openapi;                       // the text of the API's description
  std::function<std::string_view()> report_page;  // the client's template for the lab's reports
  Remind remind;                                  // the webhook, if there is one
  Remind notify;                                  // the ntfy service, if there is one
  std::string ntfy_url;                           // where players subscribe to it
  std::string public_url;                         // empty, or ending in a slash; anybody may know it
  FindReach find_reach;                           // with none, only the public URL is known
  std::string operator_key;                       // with none, there are no operator's commands
  MakeThinker make_thinker = &Match::thinker;
  std::function<std::unique_ptr<Extension>(Services&)> make_extension;
};

// Any thread may use it. None of its functions throws or waits.
class Host {
 public:
  // Reads the list of games from the store.
  Host(Environment env, HostOptions options);
  // Stops the runner, cancels all slow work, and saves the lab's runs.
  ~Host();

  // For a request whose body has yet to be read.
  std::size_t body_limit(const Request& request) const;
  // Responds once, later. kSwitchToSocket accepts a request that wants a socket, which then goes to open_socket.
  void handle(Request request, Respond respond);
  void open_socket(const Request& request, std::string_view first_frame, const std::shared_ptr<Socket>& socket);
  // About once a second.
  void tick();

  const std::vector<Route>& routes() const { return routes_; }
  std::size_t games_in_memory() const;
  // Whether a computer player, a suggestion or a review has work in hand.
  bool is_thinking() const;

 private:
  Respond logging_faults(Respond respond) const;
  void follow(const Route& route, const Call& call);

  std::unique_ptr<Services> services_;
  std::vector<Route> routes_;
};

}  // namespace vedette::host
