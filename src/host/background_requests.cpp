#include "host/background_requests.hpp"

namespace vedette::host {

BackgroundRequests::BackgroundRequests(std::size_t most, std::size_t most_for_a_client, const char* busy)
    : waiting_(std::make_shared<Quota>(most, most_for_a_client)), busy_(busy) {}

BackgroundRequests::Finish BackgroundRequests::ready(Response response) {
  return [response = std::move(response)] { return response; };
}

void BackgroundRequests::run(WorkQueue& queue, const Call& call, Work work, bool cancellable) {
  const Request& request = call.request;
  struct Place {
    std::shared_ptr<Quota> quota;
    Quota::Share share;
  };
  const Place place{waiting_, waiting_->take(request.client)};
  if (!place.share) throw Failure(status::kTooMany, busy_, "busy");
  const auto finish = std::make_shared<Finish>();
  auto task = std::make_shared<Task>();
  task->work = [finish, work = std::move(work)](const ai::Interrupt& interrupt) { *finish = work(interrupt); };
  task->done = [finish, place, respond = call.respond](const std::exception_ptr& failure) {
    respond_after(respond, failure, *finish);
  };
  if (cancellable || request.method == "GET") task->abandoned = request.abandoned;
  queue.submit(request.client, std::move(task));
}

}  // namespace vedette::host
