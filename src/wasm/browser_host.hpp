// The host, with what a browser gives it in place of a server. wasm/exchange.hpp has its messages.
#pragma once

#include "host/host.hpp"
#include "wasm/awake_clock.hpp"
#include "wasm/worker_runner.hpp"

namespace vedette::wasm {

class BrowserHost {
 public:
  explicit BrowserHost(const GameList& games) : games_(games) {}
  Json exchange(const Json& head, std::string_view text);

 private:
  void load_row(const std::string& key, std::string_view text);
  void start(std::size_t cores);
  void take(const Json& head, std::string_view text);
  void request(const Json& head, std::string_view body);
  void open(const Json& head, std::string_view first_frame);
  void close(const std::string& id);
  void run_jobs();
  Json reply();

  const GameList& games_;
  AwakeClock clock_;
  RowStore store_{clock_};
  std::string report_page_;
  Json letters_ = Json::array();
  Json errors_ = Json::array();
  std::map<std::string, std::shared_ptr<std::atomic<bool>>> unanswered_;  // whether each has been abandoned
  std::map<std::string, std::shared_ptr<host::Socket>> sockets_;
  std::optional<WorkerRunner> runner_;
  std::optional<host::Host> host_;
};

}  // namespace vedette::wasm
