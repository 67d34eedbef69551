#include "server/operator.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <future>

#include "club/club.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "host/host.hpp"
#include "server/curl.hpp"
#include "server/data_folder.hpp"
#include "server/log.hpp"
#include "server/sqlite_store.hpp"
#include "server/system_clock.hpp"
#include "server/thread_runner.hpp"

namespace vedette::server {
namespace {

constexpr const char* kOperatorRoute = "api/operator";

std::string ask_server(const Json& server, const std::string& body) {
  const PostResult reply = send_post(
      {string_field(server, "address") + kOperatorRoute, "Vedette-Token: " + string_field(server, "key"), body, true});
  if (reply.problem.empty()) return reply.body;
  throw BadInput(fmt::format("the server that has this folder does not answer: {}", reply.problem));
}

// Nothing ticks, so no computer moves, and the reminders that are owed stay so.
std::string do_it_here(const GameList& games, const DataFolder& folder, const Json& command) {
  const SystemClock clock;
  SqliteStore store(folder.database(), clock);
  ThreadRunner runner({});
  std::promise<std::string> reply;
  const std::string key = host::random_id();
  host::Host application({games, store, runner, clock, log_error},
                         {.remind = [](const auto&...) {}, .operator_key = key, .make_extension = club::maker({})});
  application.handle({"POST", fmt::format("/{}", kOperatorRoute), key, to_text(command)},
                     [&](const host::Response& response) { reply.set_value(response.body); });
  return reply.get_future().get();
}

}  // namespace

Json run_operator_command(const GameList& games, const std::string& data_folder, const Json& command) {
  const std::filesystem::path path = data_folder_or_default(data_folder);
  std::error_code error;
  if (!std::filesystem::exists(path / kDatabaseName, error)) {
    throw BadInput(fmt::format("cannot open {}: {}. Give the server's folder with --data",
                               (path / kDatabaseName).string(), error ? error.message() : "there is no such file"));
  }
  std::optional<DataFolder> folder;
  try {
    folder.emplace(path);
  } catch (const BadInput&) {
    if (!std::filesystem::exists(path / kOperatorName, error)) throw;
  }
  Json reply = Json::parse(folder ? do_it_here(games, *folder, command)
                                  : ask_server(parse_object(read_file(path / kOperatorName, 4096)), to_text(command)),
                           nullptr, false);
  if (!reply.is_object()) throw BadInput("another program answers at the address of this folder's server");
  if (reply.contains("error")) throw BadInput(reply["error"].get<std::string>());
  return reply;
}

OperatorFile::OperatorFile(const std::filesystem::path& data_folder, const std::string& address, const std::string& key)
    : path_(data_folder / kOperatorName) {
  // With the disk full the games can still be read, so a failure here does not stop the server.
  unlink(path_.c_str());
  const int descriptor = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  const std::string text = to_text({{"address", address}, {"key", key}});
  if (write(descriptor, text.data(), text.size()) != std::ssize(text)) {
    log_error(fmt::format("cannot write {}, so the operator's commands need the server stopped", path_.string()));
  }
  if (descriptor >= 0) close(descriptor);
}

OperatorFile::~OperatorFile() { unlink(path_.c_str()); }

}  // namespace vedette::server
