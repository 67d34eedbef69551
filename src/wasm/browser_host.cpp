#include "wasm/browser_host.hpp"

#include <fmt/format.h>

namespace vedette::wasm {
namespace {

// Jobs stop after this long, so that what they have done is stored and shown, and new requests come in.
constexpr std::chrono::milliseconds kTimeForJobs{30};

class PageSocket final : public host::Socket {
 public:
  PageSocket(std::string id, Json& letters) : id_(std::move(id)), letters_(letters) {}
  void send(std::string frame) override {
    if (open_) letters_.push_back({{"id", id_}, {"frame", std::move(frame)}});
  }
  void close() override { open_ = false; }
  std::size_t unsent_bytes() const override { return 0; }
  host::Time last_ping() const override { return {}; }

 private:
  std::string id_;
  Json& letters_;
  bool open_ = true;
};

host::Request request_in(const Json& head, std::string_view body) {
  return {.method = string_field(head, "method", "GET"),
          .path = string_field(head, "path"),
          .token = string_field(head, "token", ""),
          .body = std::string(body),
          .client = "this browser",
          .parameters = object_field(head, "parameters"),
          .browser_secret = to_hex(Digest{})};  // there is no other browser to keep anything from
}

// Nobody else is waiting, and a tablet may be several times slower than a server.
host::Limits browser_limits() {
  return {.bytes_per_client = std::int64_t{1} << 30, .thinking = std::chrono::seconds(40)};
}

}  // namespace

Json BrowserHost::exchange(const Json& head, std::string_view text) {
  if (head.at("kind") == "row") {
    load_row(head.at("key"), text);
    return Json::object();
  }
  if (head.at("kind") == "start") start(head.at("cores"));
  if (!host_) throw std::logic_error("the host has not been started");
  if (clock_.end_waiting()) runner_->restart_errands();
  take(head, text);
  run_jobs();
  clock_.begin_waiting();
  return reply();
}

// It stays in the browser's store, and the other games go on. The parser's message might quote a secret.
void BrowserHost::load_row(const std::string& key, std::string_view text) {
  try {
    store_.load_row(key, text);
  } catch (const std::exception&) {
    errors_.push_back(fmt::format("the stored row {} cannot be read", key));
  }
}

void BrowserHost::start(std::size_t cores) {
  runner_.emplace(store_, clock_, cores);
  const auto log_error = [this](std::string_view error) { errors_.push_back(error); };
  host_.emplace(host::Environment{games_, store_, *runner_, clock_, log_error, browser_limits()},
                host::HostOptions{.report_page = [this] { return std::string_view(report_page_); }});
}

void BrowserHost::take(const Json& head, std::string_view text) {
  const std::string kind = head.at("kind");
  if (kind == "request") request(head, text);
  if (kind == "open") open(head, text);
  if (kind == "close") close(head.at("id"));
  if (kind == "tick") host_->tick();
  if (kind == "start" || kind == "room") store_.set_room(bool_field(head, "room", true));
  if (kind == "report-page" && report_page_.empty()) report_page_ = text;
  if (kind == "helped") {
    const std::runtime_error failure(string_field(head, "failure", ""));
    runner_->take_answer(head.at("helper"), std::string(text),
                         has_field(head, "failure") ? std::make_exception_ptr(failure) : nullptr);
  }
}

void BrowserHost::request(const Json& head, std::string_view body) {
  const std::string id = head.at("id");
  const auto respond = [this, id](host::Response response) {
    unanswered_.erase(id);
    letters_.push_back({{"id", id},
                        {"status", response.status},
                        {"type", response.content_type},
                        {"name", response.file_name},
                        {"body", std::move(response.body)}});
  };
  host::Request asked = request_in(head, body);
  if (const std::size_t limit = host_->body_limit(asked); body.size() > limit) {
    const std::string message = fmt::format("the request's body is over the limit of {} bytes", limit);
    return respond(host::Failure(host::status::kTooLarge, message).response());
  }
  asked.abandoned = unanswered_[id] = std::make_shared<std::atomic<bool>>(false);
  host_->handle(std::move(asked), respond);
}

void BrowserHost::open(const Json& head, std::string_view first_frame) {
  const std::string id = head.at("id");
  sockets_[id] = std::make_shared<PageSocket>(id, letters_);
  host_->open_socket(request_in(head, ""), first_frame, sockets_[id]);
}

void BrowserHost::close(const std::string& id) {
  sockets_.erase(id);
  if (unanswered_.contains(id)) *unanswered_[id] = true;
}

// A player's own action is shown before the computer begins its answer.
void BrowserHost::run_jobs() {
  const host::Time end = clock_.steady() + kTimeForJobs;
  const std::size_t unanswered = unanswered_.size();
  while (runner_->has_jobs() && unanswered_.size() == unanswered && clock_.steady() < end) {
    try {
      runner_->run_a_job();
    } catch (const std::exception& fault) {
      errors_.push_back(fmt::format("a job failed: {}", fault.what()));
    }
  }
  runner_->direct_helpers();
}

Json BrowserHost::reply() {
  Json reply = Json::object();
  const auto add = [&](const char* name, Json list) {
    if (!list.empty()) reply[name] = std::move(list);
  };
  add("writes", store_.take_writes());
  add("letters", std::exchange(letters_, Json::array()));
  add("errands", runner_->take_messages());
  add("errors", std::exchange(errors_, Json::array()));
  if (runner_->has_jobs()) reply["more"] = true;
  return reply;
}

}  // namespace vedette::wasm
