// Posts reminders to the URL that the operator gave, from a thread of its own. That URL is a secret: it is never
// logged.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <thread>

#include "host/host.hpp"
#include "server/limits.hpp"

namespace vedette::server {

// A JSON body that Slack, Discord and their like can show, with nothing in it that pings, links or marks up but the
// link to the game. That is left out if `public_url` is empty.
std::string webhook_body(const host::Reminder& reminder, std::string_view public_url, bool text_only = false);
// Google Chat refuses a message with any field that it does not know.
bool takes_text_only(std::string_view url);

class Webhook {
 public:
  // Throws BadInput unless both are http or https URLs; `public_url` may be empty.
  Webhook(std::string url, std::string public_url, const ServerLimits& limits);

  // Never waits.
  void send(const host::Reminder& reminder, host::Delivered delivered);
  // No host::Delivered is called once this has returned.
  void stop();

 private:
  void work(const std::stop_token& stop);

  std::string url_;
  std::string public_url_;
  bool text_only_;
  ServerLimits limits_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<std::pair<std::string, host::Delivered>> waiting_;  // each with its body
  std::jthread thread_;                                          // last, so that it stops before the rest goes
};

}  // namespace vedette::server
