// Requests whose slow part is done on a work queue, with a limit on how many may wait.
#pragma once

#include "host/quota.hpp"
#include "host/work_queue.hpp"

namespace vedette::host {

class BackgroundRequests {
 public:
  // What is left to do as a job of the runner's, once the slow part is over.
  using Finish = std::function<Response()>;
  using Work = std::function<Finish(const ai::Interrupt&)>;

  // `busy` is the message for one request too many.
  BackgroundRequests(std::size_t most, std::size_t most_for_a_client, const char* busy);

  // For work that leaves nothing to do.
  static Finish ready(Response response);
  // If the caller hangs up, the work of a GET is interrupted, as is any that is `cancellable`.
  void run(WorkQueue& queue, const Call& call, Work work, bool cancellable = false);
  // The same, for work that replies with the answer to an errand's question about no stored game.
  void ask(WorkQueue& queue, const Call& call, const GameList& games, const std::string& question);

 private:
  void submit(WorkQueue& queue, const Call& call, const std::shared_ptr<Task>& task,
              const std::shared_ptr<Finish>& finish, bool cancellable);

  std::shared_ptr<Quota> waiting_;  // shared with the tasks, which may outlive this
  const char* busy_;
};

}  // namespace vedette::host
