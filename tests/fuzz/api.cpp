#include "fuzz/targets.hpp"
#include "host/harness.hpp"

namespace vedette::fuzz {
namespace {

using namespace host;

// A host of its own. `$` in a path stands for the id of whatever was created last.
class FuzzedHost final : public Hosting {
 public:
  FuzzedHost() { restart(); }

  // "SEAT METHOD PATH BODY", where SEAT is 0 or 1 for one with a token. The method LIVE opens a socket.
  void request(std::string_view line) {
    const std::string_view seat = take_until(line, ' ');
    const std::string method(take_until(line, ' '));
    std::string path(take_until(line, ' '));
    if (const std::size_t at = path.find('$'); at != std::string::npos) path.replace(at, 1, id_);
    const std::string token = seat == "0" ? tokens_[0] : seat == "1" ? tokens_[1] : "";

    if (method == "LIVE") {
      sockets_.push_back(std::make_shared<FakeSocket>());
      application().open_socket({"GET", "/api/games/" + id_ + "/live", token}, line, sockets_.back());
      return finish_jobs();
    }
    // A review is a long search.
    if (path.find("review") != std::string::npos) return;
    const Reply reply = send({method, path, token, std::string(line)});
    require(reply.status != status::kOurFault, "the host met a fault: " + (log.empty() ? reply.body : log.back()));
    if (reply.status == status::kOk && method == "POST") remember(reply.json());
  }

 private:
  void TestBody() override {}

  void remember(const Json& reply) {
    if (!reply.contains("id")) return;
    id_ = reply["id"];
    if (reply.contains("tokens")) tokens_ = TestGame(reply).tokens;
    if (reply.contains("token")) tokens_[0] = reply["token"];
  }

  std::string id_;
  std::array<std::string, 2> tokens_;
  std::vector<std::shared_ptr<FakeSocket>> sockets_;
};

}  // namespace

void api_lines(std::string_view bytes) {
  FuzzedHost fuzzed;
  for (const std::string& line : lines_of(bytes)) fuzzed.request(line);
}

}  // namespace vedette::fuzz
