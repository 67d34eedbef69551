#include "server/poster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "server/curl.hpp"
#include "server/log.hpp"

namespace vedette::server {
namespace {

struct Outcome {
  std::string problem;                  // empty if it was delivered
  std::optional<host::Duration> retry;  // none if trying again would do no good
};

Outcome deliver(const std::string& url, const std::string& body, host::Duration timeout, const std::stop_token& stop) {
  const PostResult reply = send_post({url, "Content-Type: application/json", body, false, timeout, stop});
  if (!reply.problem.empty()) return {reply.problem, host::Duration()};
  if (reply.status / 100 == 2) return {};
  Outcome outcome{fmt::format("it answered with status {}", reply.status)};
  const bool may_pass = reply.status == 408 || reply.status == host::status::kTooMany || reply.status / 100 == 5;
  if (may_pass) outcome.retry = std::clamp<std::chrono::seconds>(reply.retry_after, {}, std::chrono::hours(24));
  return outcome;
}

}  // namespace

Poster::Poster(std::string url, std::string name, const ServerLimits& limits)
    : url_(std::move(url)),
      name_(std::move(name)),
      limits_(limits),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Poster::send(std::string body, host::Delivered delivered) {
  std::unique_lock lock(mutex_);
  if (waiting_.size() >= limits_.webhook_queue) {
    lock.unlock();
    return delivered(host::Duration());
  }
  waiting_.emplace_back(std::move(body), std::move(delivered));
  arrived_.notify_one();
}

void Poster::stop() { thread_ = {}; }

void Poster::work(const std::stop_token& stop) {
  std::string last_problem;
  // Retry-After speaks for every post, and not just for the one that got it.
  host::Time not_before;
  for (;;) {
    std::unique_lock lock(mutex_);
    if (!arrived_.wait(lock, stop, [&] { return !waiting_.empty(); }) || stop.stop_requested()) return;
    const auto [body, delivered] = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    if (const host::Time now = std::chrono::steady_clock::now(); now < not_before) {
      delivered(not_before - now);
      continue;
    }
    const auto [problem, retry] = deliver(url_, body, limits_.webhook_timeout, stop);
    if (stop.stop_requested()) return;
    if (retry) not_before = std::chrono::steady_clock::now() + *retry;
    delivered(retry);
    if (problem == std::exchange(last_problem, problem)) continue;
    problem.empty() ? log_info(name_ + " is working again") : log_error(name_ + " failed: " + problem);
  }
}

}  // namespace vedette::server
