// A WebSocket. Only transport.cpp includes this, so that no other file has to compile Boost.
#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>

#include "server/connection_context.hpp"

namespace vedette::server {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::error_code;
using Message = http::request<http::string_body>;

inline constexpr std::size_t kFirstFrameBytes = 4096;

class LiveSocket final : public std::enable_shared_from_this<LiveSocket> {
 public:
  LiveSocket(tcp::socket socket, ConnectionContext& context, host::Quota::Share place, HttpRequest request)
      : stream_(std::move(socket)),
        first_frame_timer_(stream_.get_executor()),
        context_(context),
        place_(std::move(place)),
        client_(request.client),
        request_(std::move(request)) {}

  void accept(const Message& upgrade) {
    handle_ = std::make_shared<Handle>(shared_from_this(), stream_.get_executor());
    stream_.set_option(websocket::stream_base::timeout{context_.limits.slow_client, context_.limits.slow_client, true});
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "vedette"); }));
    stream_.read_message_max(kFirstFrameBytes);
    stream_.auto_fragment(false);
    stream_.async_accept(upgrade, [self = shared_from_this()](error_code error) {
      if (!error) self->await_first_frame();
    });
  }

 private:
  // What other threads hold, so that the socket itself is only ever touched, and destroyed, by the loop.
  struct Handle final : host::Socket {
    Handle(const std::shared_ptr<LiveSocket>& socket, asio::any_io_executor on) : live(socket), loop(std::move(on)) {}
    void send(std::string frame) override {
      unsent += frame.size();
      asio::post(loop, [weak = live, frame = std::move(frame)]() mutable {
        if (const auto socket = weak.lock()) socket->send(std::move(frame));
      });
    }
    void close() override {
      asio::post(loop, [weak = live] {
        if (const auto socket = weak.lock()) socket->close();
      });
    }
    std::size_t unsent_bytes() const override { return unsent; }
    host::Time last_ping() const override { return pinged; }

    std::weak_ptr<LiveSocket> live;
    asio::any_io_executor loop;
    std::atomic<std::size_t> unsent = 0;
    std::atomic<host::Time> pinged = host::Time::min();
  };

  void send(std::string frame) {
    if (closing_) return;
    host::Quota::Share room = context_.room_for_reply(client_, frame.size());
    if (!room) return close();
    unsent_.emplace_back(std::move(frame), std::move(room));
    if (unsent_.size() == 1) write();
  }

  void close() {
    if (!std::exchange(closing_, true) && unsent_.empty()) write();
  }

  void await_first_frame() {
    first_frame_timer_.expires_after(context_.limits.first_frame);
    first_frame_timer_.async_wait([self = shared_from_this()](error_code cancelled) {
      if (cancelled) return;
      host::close_with(
          *self->handle_,
          host::Failure(host::status::kBadRequest, R"(the first frame, {"token", "since"}, never came)").response());
    });
    read();
  }

  // A page cannot see the protocol's own pings, so it has a frame for that.
  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](error_code error, std::size_t) { self->on_read(error); });
  }

  void on_read(error_code error) {
    first_frame_timer_.cancel();
    if (error) return drop();
    const std::string frame = beast::buffers_to_string(buffer_.data());
    if (const auto request = std::exchange(request_, std::nullopt)) {
      context_.service->open_socket(*request, frame, handle_);
    } else if (frame == "ping") {
      handle_->pinged = std::chrono::steady_clock::now();
      if (handle_->unsent == 0) handle_->send(R"({"pong":true})");
    }
    buffer_.clear();
    read();
  }

  void write() {
    if (!unsent_.empty()) {
      stream_.async_write(asio::buffer(unsent_.front().first),
                          [self = shared_from_this()](error_code error, std::size_t) { self->on_write(error); });
    } else if (closing_) {
      stream_.async_close(websocket::close_code::policy_error, [self = shared_from_this()](error_code) {});
    }
  }

  void on_write(error_code error) {
    if (error) return drop();
    handle_->unsent -= unsent_.front().first.size();
    unsent_.pop_front();
    write();
  }

  void drop() {
    closing_ = true;
    beast::close_socket(stream_.next_layer());
  }

  websocket::stream<tcp::socket, false> stream_;
  asio::steady_timer first_frame_timer_;
  ConnectionContext& context_;
  host::Quota::Share place_;
  std::string client_;
  std::shared_ptr<Handle> handle_;
  std::optional<HttpRequest> request_;  // until the first frame
  beast::flat_buffer buffer_;
  std::deque<std::pair<std::string, host::Quota::Share>> unsent_;
  bool closing_ = false;
};

}  // namespace vedette::server
