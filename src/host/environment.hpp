// All that the host is given. It has no socket, thread, clock or database of its own.
#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "ai/player.hpp"
#include "host/limits.hpp"

namespace vedette {
class GameList;
namespace lab {
class JobSource;
struct Study;
}  // namespace lab
}  // namespace vedette

namespace vedette::host {

class Store;

class Clock {
 public:
  virtual ~Clock() = default;
  // It never goes back.
  virtual Time steady() const = 0;
  // The date, as the time since 1970.
  virtual std::chrono::milliseconds since_epoch() const = 0;

  std::int64_t unix_time() const { return std::chrono::floor<std::chrono::seconds>(since_epoch()).count(); }
};

// What slow work gives way to.
enum class Priority : std::uint8_t { BehindRequests, BehindAllElse };

// The slowest work, as text, for a runner whose workers share no memory with the host. See host/errands.hpp.
struct Errand {
  std::string question;
  std::string game;  // the stored game that it is about, if any, and how many of its entries count
  std::size_t entries = 0;
  std::function<void(const std::string& answer)> take;
};

struct SlowWork {
  std::function<void(const ai::Interrupt&)> run;  // it owns all that it touches, since it may outlive the host
  const std::atomic<bool>* cancelled = nullptr;   // lives as long as `run`
  Duration allowed{};                             // from its start until the interrupt is due
  Priority priority = Priority::BehindRequests;
  std::optional<Errand> errand;  // which may be done in place of `run`
};

// Runs the host's work, on any number of threads. No job waits for another, so one thread will do.
// Each function returns before what it was given has begun.
class Runner {
 public:
  // Told what the work threw, if anything. It only posts a job.
  using Done = std::function<void(const std::exception_ptr&)>;

  virtual ~Runner() = default;
  // Jobs of one queue run in order, one at a time; one with no queue waits for no other. `client` is whose share of
  // the threads it takes.
  virtual void post(std::string queue, const std::string& client, std::function<void()> job) = 0;
  virtual void start(SlowWork work, Done done) = 0;
  // Plays the lab's games, behind all else, until `jobs` has no more.
  virtual void play(std::shared_ptr<const lab::Study> study, std::shared_ptr<lab::JobSource> jobs, Done done) = 0;
  // Once this has returned no job is running, and none, nor any Done, will be.
  virtual void stop() = 0;

  // A job of the host's own, which takes no visitor's share.
  void post(const std::string& queue, std::function<void()> job) { post(queue, queue, std::move(job)); }
};

struct Environment {
  const GameList& games;
  Store& store;
  Runner& runner;
  const Clock& clock;
  std::function<void(std::string_view)> log_error;  // no token, invitation or dice key may go into it
  Limits limits;
};

}  // namespace vedette::host
