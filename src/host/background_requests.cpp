#include "host/background_requests.hpp"

#include "host/errands.hpp"

namespace vedette::host {

BackgroundRequests::BackgroundRequests(std::size_t most, std::size_t most_for_a_client, const char* busy)
    : waiting_(std::make_shared<Quota>(most, most_for_a_client)), busy_(busy) {}

BackgroundRequests::Finish BackgroundRequests::ready(Response response) {
  return [response = std::move(response)] { return response; };
}

void BackgroundRequests::run(WorkQueue& queue, const Call& call, Work work, bool cancellable) {
  const auto finish = std::make_shared<Finish>();
  const auto task = std::make_shared<Task>();
  task->work = [finish, work = std::move(work)](const ai::Interrupt& interrupt) { *finish = work(interrupt); };
  submit(queue, call, task, finish, cancellable);
}

void BackgroundRequests::ask(WorkQueue& queue, const Call& call, const GameList& games, const std::string& question) {
  const auto finish = std::make_shared<Finish>();
  const auto take = [finish](const std::string& answer) { *finish = ready(json_text_response(answer)); };
  const auto task = std::make_shared<Task>();
  task->work = [take, &games, question](const ai::Interrupt& interrupt) {
    take(answer_errand(games, question, nullptr, interrupt));
  };
  task->errand = {.question = question, .take = take};
  submit(queue, call, task, finish, false);
}

void BackgroundRequests::submit(WorkQueue& queue, const Call& call, const std::shared_ptr<Task>& task,
                                const std::shared_ptr<Finish>& finish, bool cancellable) {
  const Request& request = call.request;
  struct Place {
    std::shared_ptr<Quota> quota;
    Quota::Share share;
  };
  const Place place{waiting_, waiting_->take(request.client)};
  if (!place.share) throw Failure(status::kTooMany, busy_, "busy");
  task->done = [finish, place, respond = call.respond](const std::exception_ptr& failure) {
    respond_after(respond, failure, *finish);
  };
  if (cancellable || request.method == "GET") task->abandoned = request.abandoned;
  queue.submit(request.client, task);
}

}  // namespace vedette::host
