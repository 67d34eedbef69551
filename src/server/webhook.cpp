#include "server/webhook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "server/curl.hpp"
#include "server/log.hpp"

namespace vedette::server {
namespace {

constexpr std::size_t kLongestName = 160;  // bytes

// Chat services mark up, mention and link by ASCII punctuation, so only the harmless kinds are kept.
std::string inert(std::string_view text) {
  std::string kept;
  for (const char byte : first_letters(text, kLongestName)) {
    const auto code = static_cast<unsigned char>(byte);
    const bool joins_words = (byte == '\'' || byte == ',' || byte == '-') && !kept.empty() && kept.back() != ' ';
    kept += code >= 0x80U || std::isalnum(code) != 0 || joins_words ? byte : ' ';
  }
  return fmt::format("{}", fmt::join(split_words(kept), " "));
}

void require_web_address(const std::string& url, std::string_view flag) {
  if (!is_web_address(url)) {
    throw BadInput(fmt::format("{} must be a whole URL that begins with https:// or http://", flag));
  }
}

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

bool takes_text_only(std::string_view url) {
  const std::string lowered = lower_case(url);
  return lowered.starts_with("https://chat.googleapis.com/") || lowered.find("/v1/spaces/") != std::string::npos;
}

std::string webhook_body(const host::Reminder& reminder, std::string_view public_url, bool text_only) {
  // By Occasion.
  constexpr std::array kWords{"Your turn", "A take-back is asked of you", "A rematch is offered to you"};
  constexpr std::array kEvents{"your-turn", "take-back", "rematch"};
  const auto occasion = static_cast<std::size_t>(reminder.occasion);
  const std::string player = inert(reminder.player);
  const std::string side = inert(reminder.side_name.empty() ? reminder.side : reminder.side_name);
  std::string text = fmt::format("{}, {} ({}, turn {})", kWords.at(occasion),
                                 player.empty() ? side : fmt::format("{} as {}", player, side),
                                 inert(reminder.scenario), reminder.turn);
  Json url;
  if (!public_url.empty()) {
    url = fmt::format("{}/#/game/{}", public_url.substr(0, public_url.find_last_not_of('/') + 1), reminder.game);
    text += " " + url.get<std::string>();
  }
  if (text_only) return to_text({{"text", text}});
  return to_text({{"text", text},
                  {"content", text},
                  {"message", text},
                  {"allowed_mentions", {{"parse", Json::array()}}},
                  {"event", kEvents.at(occasion)},
                  {"game", reminder.game},
                  {"side", reminder.side},
                  {"player", player.empty() ? Json() : Json(player)},
                  {"turn", reminder.turn},
                  {"url", url}});
}

Webhook::Webhook(std::string url, std::string public_url, const ServerLimits& limits)
    : url_(std::move(url)), public_url_(std::move(public_url)), text_only_(takes_text_only(url_)), limits_(limits) {
  require_web_address(url_, "--webhook");
  if (!public_url_.empty()) require_web_address(public_url_, "--public-url");
  thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void Webhook::send(const host::Reminder& reminder, host::Delivered delivered) {
  std::string body = webhook_body(reminder, public_url_, text_only_);
  std::unique_lock lock(mutex_);
  if (waiting_.size() >= limits_.webhook_queue) {
    lock.unlock();
    return delivered(host::Duration());
  }
  waiting_.emplace_back(std::move(body), std::move(delivered));
  arrived_.notify_one();
}

void Webhook::stop() { thread_ = {}; }

void Webhook::work(const std::stop_token& stop) {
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
    problem.empty() ? log_info("the webhook is working again") : log_error("the webhook failed: " + problem);
  }
}

}  // namespace vedette::server
