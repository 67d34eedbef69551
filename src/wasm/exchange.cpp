#include "wasm/exchange.hpp"

#include "core/json.hpp"
#include "games/list.hpp"
#include "lab/bench.hpp"
#include "wasm/browser_host.hpp"
#include "wasm/helper.hpp"

namespace vedette::wasm {

Worker::Worker(const GameList& games)
    : games_(games), host_(std::make_unique<BrowserHost>(games)), helper_(std::make_unique<Helper>(games)) {}

Worker::~Worker() = default;

std::string Worker::exchange(std::string_view message) {
  try {
    const Json head = Json::parse(host::take_until(message, '\n'));
    const std::string kind = head.at("kind");
    if (kind == "signature") return lab::play_signature(games_);
    if (kind == "errand") return helper_->answer(head, message);
    if (kind == "rounds") return helper_->play_rounds(head);
    return to_text(host_->exchange(head, message));
  } catch (const std::exception& failure) {
    return std::string("!") + failure.what();
  }
}

}  // namespace vedette::wasm

const char* vedette_exchange(const char* message) {
  static vedette::wasm::Worker worker(vedette::built_in_games());
  static std::string reply;
  reply = worker.exchange(message);
  return reply.c_str();
}
