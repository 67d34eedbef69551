#include "host/background_requests.hpp"

namespace vedette::server {

Errands::Errands(std::size_t most, std::size_t most_for_a_client, const char* busy)
    : waiting_(std::make_shared<Quota>(most, most_for_a_client)), busy_(busy) {}

Errands::Finish Errands::ready(Response response) {
  return [response = std::move(response)] { return response; };
}

void Errands::run(WorkQueue& queue, const Request& request, const Respond& respond, Work work, bool cancellable) {
  struct Turn {
    std::shared_ptr<Quota> quota;
    Quota::Share share;
  };
  const Turn turn{waiting_, waiting_->take(request.client)};
  if (!turn.share) throw Failure(status::kTooMany, busy_, "busy");
  const auto finish = std::make_shared<Finish>();
  auto task = std::make_shared<Task>();
  task->work = [finish, work = std::move(work)](const ai::Interrupt& interrupt) { *finish = work(interrupt); };
  task->done = [finish, turn, respond](const std::exception_ptr& failure) { respond_after(respond, failure, *finish); };
  if (cancellable || request.routed_method() == "GET") task->abandoned = request.abandoned;
  queue.submit(request.client, std::move(task));
}

}  // namespace vedette::server
