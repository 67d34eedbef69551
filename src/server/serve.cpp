#include "server/serve.hpp"

#include <fmt/format.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <thread>

#include "club/club.hpp"
#include "server/data_folder.hpp"
#include "server/http_service.hpp"
#include "server/log.hpp"
#include "server/operator.hpp"
#include "server/poster.hpp"
#include "server/reachability.hpp"
#include "server/sqlite_store.hpp"
#include "server/system_clock.hpp"
#include "server/thread_runner.hpp"
#include "server/transport.hpp"
#include "server/webhook.hpp"

namespace vedette::server {
namespace {

// glibc's threads share a few heaps. One at a low priority that lost the processor while it had a heap locked would
// hold up every quick request on that heap.
void give_each_thread_its_own_heap() {
#ifdef __GLIBC__
  constexpr int kHeaps = 256;
  mallopt(M_ARENA_MAX, kHeaps);
#endif
}

void run(const GameList& games, const ServeOptions& options) {
  const ServerLimits limits;
  const std::string public_url = public_url_from(options.public_url);
  host::HostOptions hosting{.public_url = public_url, .operator_key = host::random_id()};
  hosting.make_extension = club::maker({options.club || !options.club_code.empty(), options.club_code});
  std::optional<Poster> webhook;
  if (!options.webhook.empty()) {
    require_web_address(options.webhook, "--webhook");
    webhook.emplace(options.webhook, "the webhook", limits);
    hosting.remind = [&](const host::Reminder& reminder, host::Delivered delivered) {
      webhook->send(webhook_body(reminder, public_url, takes_text_only(options.webhook)), std::move(delivered));
    };
  }
  std::optional<Poster> ntfy;
  if (!options.ntfy.empty()) {
    hosting.ntfy_url = ntfy_url_from(options.ntfy);
    ntfy.emplace(hosting.ntfy_url, "the ntfy service", limits);
    hosting.notify = [&](const host::Reminder& reminder, host::Delivered delivered) {
      ntfy->send(ntfy_body(reminder, host::url_for_others(hosting)), std::move(delivered));
    };
  }
  Transport transport(options.host, options.port, limits, options.trusted_proxies);
  const DataFolder folder(data_folder_or_default(options.data));
  const SystemClock clock;
  SqliteStore store(folder.database(), clock);
  ThreadRunner runner(limits);

  std::vector<std::string> names = options.allowed_hosts;
  // The name that it listens on is its own. An address needs no listing, and listed would admit its other ports' pages.
  if (!transport.is_loopback() && transport.address().find(options.host) == std::string::npos) {
    names.push_back(options.host);
  }
  const host::Environment env{games, store,     runner,
                              clock, log_error, {.tasks_at_once = std::max(2U, std::thread::hardware_concurrency())}};
  hosting.find_reach = reach_finder(options, transport.address(), transport.is_loopback());
  HttpService service(env, hosting, Guard(names, !transport.is_loopback(), public_url), client_files());
  const OperatorFile operator_file(folder.database().parent_path(), transport.address_from_here(),
                                   hosting.operator_key);

  if (const std::string words = reach_in_words(public_url, hosting.find_reach()); !words.empty()) log_info(words);
  log_info(fmt::format("games are kept in {}. Open this address in a browser; Ctrl-C stops the server",
                       folder.database().string()));
  // A browser keeps its games by address, so this one stays the same when the network is let in.
  fmt::print("{}\n", transport.address_from_here());
  std::fflush(stdout);
  transport.run(service);
  if (webhook) webhook->stop();
  if (ntfy) ntfy->stop();
}

}  // namespace

int serve(const GameList& games, const ServeOptions& options) {
  // A closed pipe or a limit on file size is then an error to report, and not the end of every game.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  give_each_thread_its_own_heap();
  try {
    run(games, options);
    return 0;
  } catch (const std::runtime_error& error) {
    fmt::print(stderr, "vedette: {}\n", error.what());
    return 1;
  }
}

}  // namespace vedette::server
