#include "fuzz/targets.hpp"
#include "host/harness.hpp"

namespace vedette::fuzz {
namespace {

using namespace server;

// A server of its own. `$` in a path stands for the id of whatever was created last.
class Visit final : public Server {
 public:
  Visit() { restart(); }
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  ~Visit() override { api.reset(); }

  // "SEAT METHOD PATH BODY", where SEAT is 0 or 1 for one with a token. The method LIVE opens a socket.
  void request(std::string_view line) {
    const std::string_view seat = take_until(line, ' ');
    const std::string method(take_until(line, ' '));
    std::string path(take_until(line, ' '));
    if (const std::size_t at = path.find('$'); at != std::string::npos) path.replace(at, 1, id_);
    const std::string token = seat == "0" ? tokens_[0] : seat == "1" ? tokens_[1] : "";
    const Headers headers{{"authorization", "Bearer " + token}};
    if (method == "LIVE") {
      sockets_.push_back(std::make_shared<FakeSocket>());
      api->open_socket({"GET", "/api/games/" + id_ + "/live", headers}, line, sockets_.back());
      return await_quiet();
    }
    // A review is a long search.
    if (path.find("review") != std::string::npos) return;
    const Reply reply = send({method, path, headers, std::string(line)});
    require(reply.status != status::kOurFault, "the server met a fault: " + reply.body);
    if (reply.status == status::kOk && method == "POST") remember(reply.json());
  }

 private:
  void TestBody() override {}

  void remember(const Json& reply) {
    if (!reply.contains("id")) return;
    id_ = reply["id"];
    if (reply.contains("tokens")) tokens_ = Seated(reply).tokens;
    if (reply.contains("token")) tokens_[0] = reply["token"];
  }

  std::string id_;
  std::array<std::string, 2> tokens_;
  std::vector<std::shared_ptr<FakeSocket>> sockets_;
};

}  // namespace

void api_lines(std::string_view bytes) {
  Visit visit;
  for (const std::string& line : lines_of(bytes)) visit.request(line);
}

}  // namespace vedette::fuzz
