#include "server/transport.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <limits>

#include "core/error.hpp"
#include "core/text.hpp"
#include "server/live_socket.hpp"
#include "server/log.hpp"

namespace vedette::server {
namespace {

constexpr auto kLinger = std::chrono::seconds(2);

bool is_this_machine(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address.is_loopback();
  return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).is_loopback();
}

// Raises the limit on open files as far as it goes, and keeps some for the database and for refusals.
std::size_t room_for_connections(std::size_t wanted) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlimit raised{std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 2 * wanted)), files.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  constexpr rlim_t kMostKept = 1'024;
  return std::min<std::size_t>(wanted, files.rlim_cur - std::min(files.rlim_cur / 4, kMostKept));
}

class Connection final : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, const asio::ip::address& peer, ConnectionContext& context)
      : stream_(std::move(socket)),
        context_(context),
        peer_(peer.to_string()),
        from_proxy_(context.addresses.is_proxy(peer_)) {}

  void start() {
    request_.client = context_.addresses.client_of(peer_, "");
    if (take_place()) read_header();
  }

 private:
  // A completion handler that keeps the connection alive until it has run.
  auto then(void (Connection::*next)(error_code)) {
    return [self = shared_from_this(), next](error_code error, std::size_t) { ((*self).*next)(error); };
  }

  // None for a proxy or this machine, when it speaks for nobody in particular.
  std::optional<std::string> holder() const {
    return from_proxy_ && request_.header("x-forwarded-for").empty() ? std::nullopt : std::optional(request_.client);
  }

  bool take_place() {
    place_.reset();
    place_ = context_.connections.take(holder());
    if (!place_) refuse(host::status::kTooMany, "the server has too many connections; try again shortly");
    return place_ != nullptr;
  }

  void read_header() {
    request_ = {};
    parser_.emplace();
    parser_->header_limit(context_.limits.header_bytes);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    stream_.expires_after(context_.limits.slow_client);
    http::async_read_header(stream_, buffer_, *parser_, then(&Connection::on_header));
  }

  void on_header(error_code error) {
    if (error) return on_read_error(error);
    describe_request();
    if (from_proxy_ && !take_place()) return;
    body_limit_ = context_.service->body_limit(request_);
    const std::uint64_t length = parser_->chunked() ? body_limit_ : parser_->content_length().value_or(0);
    if (length > body_limit_) return on_read_error(http::error::body_limit);
    parser_->body_limit(body_limit_);
    if (length > host::Limits().body_bytes) {
      large_body_ = context_.large_bodies.take(holder());
      if (!large_body_)
        return refuse(host::status::kTooMany, "the server is busy with other uploads; try again shortly");
    }
    if (!beast::iequals(parser_->get()[http::field::expect], "100-continue")) return read_body({});
    response_ = {http::status::continue_, 11};
    http::async_write(stream_, response_, then(&Connection::read_body));
  }

  void describe_request() {
    const Message& message = parser_->get();
    request_.method = std::string(message.method_string());
    request_.target = std::string(message.target());
    request_.wants_socket = websocket::is_upgrade(message);
    for (const auto& field : message) {
      std::string& value = request_.headers[lower_case(field.name_string())];
      value += (value.empty() ? "" : ", ") + std::string(field.value());
    }
    request_.client = context_.addresses.client_of(peer_, request_.header("x-forwarded-for"));
  }

  void read_body(error_code error) {
    if (error) return;
    stream_.expires_after(context_.limits.slow_client);
    http::async_read(stream_, buffer_, *parser_, then(&Connection::on_body));
  }

  void on_body(error_code error) {
    if (error) return on_read_error(error);
    keep_alive_ = parser_->keep_alive();
    HttpRequest request = request_;
    request.body = std::move(parser_->get().body());
    request.abandoned = abandoned_ = std::make_shared<std::atomic<bool>>();
    notice_hang_up();
    // Moved out by the reply, so that the connection ends on the loop's thread.
    const auto waiting = std::make_shared<std::shared_ptr<Connection>>(shared_from_this());
    context_.service->handle(std::move(request), [waiting, loop = stream_.get_executor()](HttpResponse response) {
      asio::post(loop, [self = std::move(*waiting), response = std::move(response)]() mutable {
        if (self) self->respond(std::move(response));
      });
    });
  }

  // A socket that can be read, and has nothing to read, has been closed.
  void notice_hang_up() {
    stream_.socket().async_wait(
        tcp::socket::wait_read, [weak = weak_from_this(), abandoned = abandoned_](error_code error) {
          const auto self = weak.lock();
          if (error || !self || self->abandoned_ != abandoned) return;
          char byte = 0;
          const ssize_t count = recv(self->stream_.socket().native_handle(), &byte, 1, MSG_PEEK | MSG_DONTWAIT);
          if (count < 0 && errno == EAGAIN) return self->notice_hang_up();
          if (count <= 0) *abandoned = true;
        });
  }

  void on_read_error(error_code error) {
    if (error == http::error::body_limit) {
      refuse(host::status::kTooLarge, fmt::format("the request's body is over the limit of {} bytes", body_limit_));
    } else if (error == http::error::header_limit) {
      refuse(host::status::kTooLarge,
             fmt::format("the request's headers are over the limit of {} bytes", context_.limits.header_bytes));
    } else if (error.category() == error_code(http::error::end_of_stream).category() &&
               error != http::error::end_of_stream && error != http::error::partial_message) {
      refuse(host::status::kBadRequest, "not a valid HTTP request: " + error.message());
    }
  }

  void refuse(int status, std::string_view message) {
    keep_alive_ = false;
    respond(error_response(status, message));
  }

  void respond(HttpResponse response) {
    large_body_.reset();
    if (std::exchange(abandoned_, nullptr)) {
      error_code ignored;
      stream_.socket().cancel(ignored);  // NOLINT(bugprone-unused-return-value)
    }
    unread_ = context_.room_for_reply(request_.client, response.body.size());
    // What has changed something must be answered all the same.
    if (!unread_ && request_.routed_method() == "GET") {
      response = error_response(host::status::kTooMany, "too many long replies are on their way; try again shortly");
    }
    if (response.status == host::status::kSwitchToSocket) {
      const auto live = std::make_shared<LiveSocket>(stream_.release_socket(), context_, std::move(place_), request_);
      return live->accept(parser_->get());
    }
    response_ = {static_cast<http::status>(response.status), 11};
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.set(http::field::connection, keep_alive_ ? "keep-alive" : "close");
    if (response.status != host::status::kNotModified) response_.content_length(response.body.size());
    if (request_.method != "HEAD") response_.body() = std::move(response.body);
    stream_.expires_after(context_.limits.slow_client);
    http::async_write(stream_, response_, then(&Connection::on_written));
  }

  void on_written(error_code error) {
    if (error) return;
    response_ = {};
    unread_.reset();
    if (keep_alive_) return read_header();
    stream_.socket().shutdown(tcp::socket::shutdown_send, error);  // NOLINT(bugprone-unused-return-value)
    stream_.expires_after(kLinger);
    linger(error);
  }

  // Closing with input unread would reset the connection, and the client might never see why it was refused.
  void linger(error_code error) {
    if (error) return;
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(16 << 10), then(&Connection::linger));
  }

  beast::tcp_stream stream_;
  ConnectionContext& context_;
  std::string peer_;
  bool from_proxy_;
  host::Quota::Share place_;
  host::Quota::Share large_body_;
  host::Quota::Share unread_;
  std::shared_ptr<std::atomic<bool>> abandoned_;  // while a reply is awaited
  beast::flat_buffer buffer_{64 << 10};
  std::optional<http::request_parser<http::string_body>> parser_;
  std::size_t body_limit_ = 0;
  bool keep_alive_ = false;
  HttpRequest request_;
  http::response<http::string_body> response_;
};

std::string url_of(const tcp::endpoint& local) {
  const std::string host = local.address().to_string();
  return fmt::format("http://{}:{}/", local.address().is_v6() ? "[" + host + "]" : host, local.port());
}

std::string advice_on(const error_code& error) {
  if (error == asio::error::address_in_use)
    return "another program is using that port. Stop it, or give another --port";
  if (error == asio::error::access_denied) return "that port needs privileges. Give a --port above 1023";
  return error.message() + ". Give --host an address of this machine, such as 127.0.0.1, or 0.0.0.0 for all of them";
}

}  // namespace

class Transport::Listener {
 public:
  Listener(const std::string& host, int port, const ServerLimits& limits, const std::vector<std::string>& proxies)
      : context_{limits, host::Quota(room_for_connections(limits.connections), limits.connections_per_address),
                 host::Quota(limits.large_bodies, (limits.large_bodies + 3) / 4),
                 host::Quota(limits.unread_bytes, limits.unread_bytes_per_client), ClientAddresses(proxies)} {
    try {
      const auto found = tcp::resolver(loop).resolve(host, std::to_string(port), tcp::resolver::numeric_service);
      // Of the addresses that a name such as localhost has, IPv4 is the one that every client tries.
      const auto v4 =
          std::find_if(found.begin(), found.end(), [](auto& one) { return one.endpoint().address().is_v4(); });
      acceptor = tcp::acceptor(loop, (v4 != found.end() ? v4 : found.begin())->endpoint());
    } catch (const boost::system::system_error& error) {
      throw BadInput(fmt::format("cannot listen on {} port {}: {}", host, port, advice_on(error.code())));
    }
  }

  void run(Service& service) {
    context_.service = &service;
    signals_.async_wait([this](error_code, int) { loop.stop(); });
    accept();
    tick();
    while (!loop.stopped()) {
      try {
        loop.run();
      } catch (const std::exception& fault) {
        log_error(std::string("a connection failed: ") + fault.what());
      }
    }
  }

 private:
  void accept() {
    accepting_ = true;
    acceptor.async_accept([this](error_code error, tcp::socket socket) {
      // With no file to spare, trying again at once would spin. The next tick does it.
      accepting_ = false;
      if (error) return;
      accept();
      const tcp::endpoint peer = socket.remote_endpoint(error);
      if (error) return;
      socket.set_option(tcp::no_delay(true));
      std::make_shared<Connection>(std::move(socket), peer.address(), context_)->start();
    });
  }

  void tick() {
    ticker_.expires_after(std::chrono::seconds(1));
    ticker_.async_wait([this](error_code cancelled) {
      if (!cancelled) tick();
    });
    if (!accepting_) accept();
    context_.service->tick();
  }

  ConnectionContext context_;  // before the loop, which may still hold connections when it is destroyed

 public:
  asio::io_context loop{1};
  tcp::acceptor acceptor{loop};

 private:
  asio::signal_set signals_{loop, SIGINT, SIGTERM};
  asio::steady_timer ticker_{loop};
  bool accepting_ = false;
};

Transport::Transport(const std::string& host, int port, const ServerLimits& limits,
                     const std::vector<std::string>& trusted_proxies)
    : listener_(std::make_unique<Listener>(host, port, limits, trusted_proxies)) {}

Transport::~Transport() = default;

std::string Transport::address() const { return url_of(listener_->acceptor.local_endpoint()); }

std::string Transport::address_from_here() const {
  tcp::endpoint local = listener_->acceptor.local_endpoint();
  if (local.address().is_unspecified())
    local.address(asio::ip::make_address(local.address().is_v6() ? "::1" : "127.0.0.1"));
  return url_of(local);
}

bool Transport::is_loopback() const { return is_this_machine(listener_->acceptor.local_endpoint().address()); }

void Transport::run(Service& service) { listener_->run(service); }

void Transport::stop() { listener_->loop.stop(); }

}  // namespace vedette::server
