// The whole server but its sockets: guards a request, and gives it to the strand of whatever it is about.
#pragma once

#include <span>

#include "core/embedded.hpp"
#include "host/administration.hpp"
#include "host/browsers.hpp"
#include "host/lab_routes.hpp"
#include "host/lobby.hpp"
#include "host/reminder_sender.hpp"
#include "host/summaries.hpp"
#include "host/workshop_routes.hpp"
#include "server/guard.hpp"

namespace vedette::server {

struct ApiOptions {
  Limits limits;
  Guard guard{{}, false};
  std::span<const EmbeddedFile> files;
  std::size_t threads = 2;  // for each kind of slow work
  MakeThinker make_thinker = &Match::thinker;
  Remind remind;
  std::string public_url;
  std::string operator_key;  // with none, there are no operator's commands
};

class Api final : public Service {
 public:
  Api(Store& store, ApiOptions options);
  Api(const Api&) = delete;
  Api& operator=(const Api&) = delete;
  ~Api() override;

  std::size_t body_limit(const Request& request) const override;
  void handle(Request request, Respond respond) override;
  void open_socket(const Request& request, std::string_view first_frame,
                   const std::shared_ptr<Socket>& socket) override;
  void tick(Clock::time_point now) override;

  std::size_t games_in_memory() const { return games_.in_memory(); }
  // Whether all that was asked has been done, but for what is on a work queue; and whether that has too.
  bool quiet() const { return strands_.idle(); }
  bool idle() const { return quiet() && computers_.idle() && thinking_.idle() && quiet(); }

 private:
  static std::string strand_for(const Request& request);
  void route(const Request& request, const Respond& respond);
  void administer(const Request& request, const Respond& respond);
  std::shared_ptr<HostedGame> visit(std::string_view id);

  ApiOptions options_;
  Strands strands_;
  DiskShares shares_;
  Games games_;
  // Apart, so that a save never waits for a thought or an import.
  WorkQueue thinking_;
  WorkQueue importing_;
  WorkQueue editing_;
  Computers computers_;
  ReminderSender reminders_;
  Shelf shelf_;
  Lobby lobby_;
  Summaries summaries_;
  BrowserStore browsers_;
  Administration administration_;
  WorkshopRoutes workshop_;
  LabRoutes lab_;
};

}  // namespace vedette::server
