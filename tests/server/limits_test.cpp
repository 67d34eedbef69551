// The limits that docs/api.md states, made small. Those on sockets are met on a listener of the test's own.
#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <future>
#include <thread>

#include "server/harness.hpp"
#include "server/transport.hpp"

namespace vedette::server {
namespace {

using testing::HasSubstr;

class Client {
 public:
  Client(const Transport& transport, std::string_view bytes) {
    const std::string url = transport.address();
    const sockaddr_in address{AF_INET, htons(std::stoi(url.substr(url.rfind(':') + 1))), {htonl(INADDR_LOOPBACK)}};
    const timeval patience{60};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    send(bytes);
  }
  ~Client() { close(socket_); }

  void send(std::string_view bytes) const { ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL); }

  // Up to the text wanted, or else until the server hangs up, which is shown as "(closed)".
  std::string read_until(std::string_view wanted = "(closed)") {
    std::string text;
    for (char byte = 0; !text.ends_with(wanted); text += byte) {
      const ssize_t count = recv(socket_, &byte, 1, 0);
      if (count <= 0) return text + (count == 0 || errno == ECONNRESET ? "(closed)" : "(silence)");
    }
    return text;
  }

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM, 0);
};

class Listening : public testing::Test, Service {
 protected:
  void listen() {
    transport.emplace("127.0.0.1", 0, limits);
    loop_ = std::thread([this] { transport->run(*this); });
  }
  void TearDown() override {
    transport->stop();
    loop_.join();
  }

  ServerLimits limits;
  std::optional<Transport> transport;
  std::promise<std::pair<HttpRequest, HttpRespond>> held;

 private:
  std::size_t body_limit(const HttpRequest& /*request*/) const override { return Limits().new_game_bytes; }
  void handle(HttpRequest request, HttpRespond respond) override {
    if (request.target == "/held") return held.set_value({std::move(request), std::move(respond)});
    const std::size_t bytes = request.target == "/long" ? 32 << 20 : 0;
    respond({request.wants_socket ? status::kSwitchToSocket : status::kOk, {}, std::string(bytes, 'x')});
  }
  void open_socket(const HttpRequest& /*request*/, std::string_view /*frame*/,
                   const std::shared_ptr<Socket>& /*socket*/) override {}
  void tick() override {}

  std::thread loop_;
};

constexpr std::string_view kGet = "GET / HTTP/1.1\r\n\r\n";
constexpr std::string_view kUpgrade =
    "GET / HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

TEST_F(Listening, AConnectionTooManyIsRefused) {
  limits.connections = 1;
  listen();
  Client first(*transport, kGet);
  EXPECT_THAT(first.read_until("\r\n"), HasSubstr(" 200 "));
  EXPECT_THAT(Client(*transport, kGet).read_until(), HasSubstr("too many connections"));
}

TEST_F(Listening, AnUploadTooManyIsRefused) {
  limits.large_bodies = 1;
  listen();
  const std::string upload = "POST / HTTP/1.1\r\nContent-Length: 100000\r\nExpect: 100-continue\r\n\r\n";
  Client first(*transport, upload);
  EXPECT_THAT(first.read_until("\r\n"), HasSubstr(" 100 "));
  EXPECT_THAT(Client(*transport, upload).read_until(), HasSubstr(" 429 "));
}

std::string forwarded(std::string_view start, std::string_view visitor) {
  return std::string(start) + "\r\nX-Forwarded-For: " + std::string(visitor) + "\r\n\r\n";
}

TEST_F(Listening, VisitorsBehindAProxyEachHaveTheirOwnShareOfUploads) {
  limits.large_bodies = 4;
  listen();
  constexpr std::string_view kUpload = "POST / HTTP/1.1\r\nContent-Length: 100000\r\nExpect: 100-continue";
  Client first(*transport, forwarded(kUpload, "192.0.2.1"));
  EXPECT_THAT(first.read_until("\r\n"), HasSubstr(" 100 "));
  EXPECT_THAT(Client(*transport, forwarded(kUpload, "192.0.2.1")).read_until("\r\n"), HasSubstr(" 429 "));
  EXPECT_THAT(Client(*transport, forwarded(kUpload, "192.0.2.2")).read_until("\r\n"), HasSubstr(" 100 "));
}

TEST_F(Listening, AVisitorWhoDoesNotReadHisLongRepliesGetsNoMore) {
  listen();
  constexpr std::string_view kLong = "GET /long HTTP/1.1";
  Client first(*transport, forwarded(kLong, "192.0.2.1"));
  EXPECT_THAT(first.read_until("\r\n"), HasSubstr(" 200 "));
  EXPECT_THAT(Client(*transport, forwarded(kLong, "192.0.2.1")).read_until("\r\n"), HasSubstr(" 429 "));
  EXPECT_THAT(Client(*transport, forwarded(kLong, "192.0.2.2")).read_until("\r\n"), HasSubstr(" 200 "));
}

TEST_F(Listening, ARequestLearnsThatItsCallerHasHungUp) {
  listen();
  std::optional<Client> client(std::in_place, *transport, "GET /held HTTP/1.1\r\n\r\n");
  const auto [request, respond] = held.get_future().get();
  EXPECT_FALSE(*request.abandoned);
  client.reset();
  for (int wait = 0; wait < 60'000 && !*request.abandoned; ++wait)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  EXPECT_TRUE(*request.abandoned);
  respond({});
}

TEST_F(Listening, APingFrameIsAnswered) {
  listen();
  Client client(*transport, kUpgrade);
  client.read_until("\r\n\r\n");
  using namespace std::string_view_literals;
  client.send("\x81\x82\0\0\0\0{}\x81\x84\0\0\0\0ping"sv);
  EXPECT_THAT(client.read_until("}"), testing::EndsWith(R"({"pong":true})"));
}

TEST_F(Listening, ASlowClientIsDropped) {
  limits.slow_client = std::chrono::milliseconds(100);
  listen();
  for (const std::string_view bytes :
       {std::string_view("GET / HT"), {"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"}, kUpgrade}) {
    EXPECT_THAT(Client(*transport, bytes).read_until(), testing::EndsWith("(closed)"));
  }
}

TEST_F(Listening, ASocketMustSayWhoItIsInTime) {
  limits.first_frame = std::chrono::milliseconds(10);
  listen();
  EXPECT_THAT(Client(*transport, kUpgrade).read_until("never came"), testing::EndsWith("never came"));
}

}  // namespace
}  // namespace vedette::server
