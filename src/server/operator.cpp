#include "server/operator.hpp"

#include <curl/curl.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <future>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "host/administration.hpp"
#include "server/data_folder.hpp"
#include "server/log.hpp"

namespace vedette::server {
namespace {

std::size_t append_to(char* bytes, std::size_t size, std::size_t count, void* text) {
  static_cast<std::string*>(text)->append(bytes, size * count);
  return size * count;
}

std::string ask_server(const Json& server, const std::string& body) {
  const std::unique_ptr<CURL, void (*)(CURL*)> curl(curl_easy_init(), curl_easy_cleanup);
  const std::string key = "Vedette-Token: " + string_field(server, "key");
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(curl_slist_append(nullptr, key.c_str()),
                                                                   curl_slist_free_all);
  const std::string url = fmt::format("{}{}", string_field(server, "address"), kOperatorRoute.substr(1));
  std::string reply;
  curl_easy_setopt(curl.get(), CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl.get(), CURLOPT_PROXY, "");
  curl_easy_setopt(curl.get(), CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl.get(), CURLOPT_POSTFIELDS, body.c_str());
  curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, append_to);
  curl_easy_setopt(curl.get(), CURLOPT_WRITEDATA, &reply);
  if (const CURLcode code = curl_easy_perform(curl.get()); code != CURLE_OK) {
    throw BadInput(fmt::format("the server that has this folder does not answer: {}", curl_easy_strerror(code)));
  }
  return reply;
}

// Nothing ticks, so no computer moves and no reminder is sent.
std::string do_it_here(const DataFolder& folder, const Json& command) {
  const Limits limits;
  Store store(folder.database());
  Strands strands(limits);
  DiskShares shares(limits.bytes_per_client);
  Games games(store, strands, shares, limits, true);
  std::promise<std::string> reply;
  Administration administration(games, "", [](const std::string&) {});
  const Respond respond = [&](const Response& response) { reply.set_value(response.body); };
  or_respond(respond, [&] { administration.run(command, respond); });
  std::string text = reply.get_future().get();
  strands.stop();
  return text;
}

}  // namespace

Json run_operator_command(const std::string& data_folder, const Json& command) {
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
  Json reply = Json::parse(folder ? do_it_here(*folder, command)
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
