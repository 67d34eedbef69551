// A server without sockets: the host on its threads, and on a database in a folder of its own.
#pragma once

#include <SQLiteCpp/Database.h>

#include <cstdlib>
#include <filesystem>
#include <future>
#include <thread>

#include "club/club.hpp"
#include "host/by_link.hpp"
#include "server/http_service.hpp"
#include "server/log.hpp"
#include "server/sqlite_store.hpp"
#include "server/thread_runner.hpp"

namespace vedette::server {

using namespace host;

struct TemporaryFolder {
  std::string path = std::filesystem::temp_directory_path() / "vedette-test-XXXXXX";

  TemporaryFolder() { EXPECT_NE(mkdtemp(path.data()), nullptr); }
  ~TemporaryFolder() { std::filesystem::remove_all(path); }
};

inline void wait_until(const std::function<bool()>& finished) {
  using std::chrono::steady_clock;
  for (const auto began = steady_clock::now(); !finished();
       std::this_thread::sleep_for(std::chrono::microseconds(200))) {
    if (steady_clock::now() - began > std::chrono::minutes(2)) throw std::runtime_error("the server has stalled");
  }
}

class Server : public ByLink {
 protected:
  void start() override {
    store_.emplace(database, clock);
    threads_.emplace(ServerLimits());
    options.make_extension = club::maker({});
    service_.emplace(Environment{games, *store_, *threads_, clock, log_error, limits}, options, guard, client_files());
  }
  void stop() override {
    service_.reset();
    threads_.reset();
    store_.reset();
  }
  Host& application() override { return service_->application(); }
  bool has_no_job() override { return threads_->idle(); }
  void run_until(const std::function<bool()>& finished) override { wait_until(finished); }

  HttpResponse fetch(const HttpRequest& request) {
    const auto reply = std::make_shared<std::promise<HttpResponse>>();
    service_->handle(request, [reply](HttpResponse response) { reply->set_value(std::move(response)); });
    return reply->get_future().get();
  }

  TemporaryFolder folder;
  std::string database = folder.path + "/vedette.db";
  Guard guard{{}, false};

 private:
  std::optional<SqliteStore> store_;
  std::optional<ThreadRunner> threads_;
  std::optional<HttpService> service_;
};

}  // namespace vedette::server
