#include "server/database.hpp"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "host/store.hpp"
#include "server/log.hpp"

namespace vedette::server {
namespace {

// Every save waits while one does, so it is short.
constexpr int kLockWaitMilliseconds = 500;
constexpr const char* kDamagedCause = "its database is damaged. `vedette backup` rescues what can be read";

std::string cause_of(const SQLite::Exception& error) {
  switch (error.getErrorCode()) {
    case SQLITE_FULL: return "its disk is full";
    case SQLITE_BUSY:
    case SQLITE_LOCKED: return "another program has locked its database";
    case SQLITE_IOERR: return "its disk is full or failing";
    case SQLITE_CORRUPT: return kDamagedCause;
    default: return error.what();
  }
}

}  // namespace

class Database::Connection {
 public:
  Connection(const std::string& file, bool writes)
      : database(file, writes ? SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE : SQLite::OPEN_READONLY,
                 kLockWaitMilliseconds),
        writes_(writes),
        thread_([this](const std::stop_token& stop) { work(stop); }) {}

  bool is_this_thread() const { return thread_.get_id() == std::this_thread::get_id(); }

  void run(const std::function<void()>& statements) {
    Job job{&statements};
    std::unique_lock lock(mutex_);
    waiting_.push_back(&job);
    arrived_.notify_one();
    job.finished.wait(lock, [&] { return job.done; });
    lock.unlock();
    if (job.failure) std::rethrow_exception(job.failure);
  }

  SQLite::Database database;

 private:
  struct Job {
    const std::function<void()>* statements;
    std::exception_ptr failure;
    bool done = false;
    std::condition_variable finished;
  };
  using Jobs = std::vector<Job*>;

  void work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (arrived_.wait(lock, stop, [&] { return !waiting_.empty(); })) {
      // A read need not wait for those behind it.
      const auto end = writes_ ? waiting_.end() : waiting_.begin() + 1;
      const Jobs jobs(waiting_.begin(), end);
      waiting_.erase(waiting_.begin(), end);
      lock.unlock();
      if (writes_) {
        commit(jobs);
      } else {
        jobs[0]->failure = attempt(*jobs[0]->statements);
      }
      lock.lock();
      for (Job* job : jobs) {
        job->done = true;
        job->finished.notify_one();
      }
    }
  }

  void commit(const Jobs& jobs) {
    std::exception_ptr failure = attempt([&] { database.exec("BEGIN IMMEDIATE"); });
    for (Job* job : jobs) {
      if (failure) break;
      job->failure = attempt([&] {
        database.exec("SAVEPOINT job");
        (*job->statements)();
        database.exec("RELEASE job");
      });
      // Some faults end the whole transaction, and with it the others' work.
      if (job->failure && database.tryExec("ROLLBACK TO job; RELEASE job") != SQLITE_OK) failure = not_saved(cause_);
    }
    if (!failure) failure = attempt([&] { database.exec("COMMIT"); });
    if (failure) database.tryExec("ROLLBACK");
    for (Job* job : jobs) job->failure = job->failure ? job->failure : failure;
    // Until a write succeeds, the others neither wait for a lock nor fill the log.
    if (failing_ == (failure != nullptr)) return;
    failing_ = !failing_;
    database.setBusyTimeout(failing_ ? 0 : kLockWaitMilliseconds);
    if (failing_) return log_error(fmt::format("cannot write to {}: {}", database.getFilename(), cause_));
    log_info("games are being saved again");
  }

  std::exception_ptr attempt(const std::function<void()>& statements) {
    try {
      statements();
      return nullptr;
    } catch (const SQLite::Exception& error) {
      return failure_for(error);
    } catch (...) {
      return std::current_exception();
    }
  }

  std::exception_ptr failure_for(const SQLite::Exception& error) {
    cause_ = cause_of(error);
    // The system may have dropped the data, and a second try would not say so. Only what is read back from the disk
    // can be trusted now.
    if (error.getExtendedErrorCode() == SQLITE_IOERR_FSYNC) {
      log_error(fmt::format("cannot sync {}: its disk is failing. The server stops, so as to lose no answered action",
                            database.getFilename()));
      std::_Exit(EXIT_FAILURE);
    }
    // A page that points past the largest database is reported as a full disk, which no read can meet.
    if (error.getErrorCode() == SQLITE_CORRUPT || (!writes_ && error.getErrorCode() == SQLITE_FULL)) {
      cause_ = kDamagedCause;
      if (!std::exchange(damage_told_, true)) log_error(fmt::format("{}: {}", database.getFilename(), cause_));
      return std::make_exception_ptr(host::Damaged("this lies in a damaged part of the server's database"));
    }
    if (writes_) return not_saved(cause_);
    log_error(fmt::format("cannot read {}: {}", database.getFilename(), error.what()));
    return std::make_exception_ptr(host::StorageFailure("the server could not read this, because " + cause_));
  }

  static std::exception_ptr not_saved(const std::string& cause) {
    return std::make_exception_ptr(
        host::StorageFailure(fmt::format("the server could not save this, because {}. Nothing has changed", cause)));
  }

  bool writes_;
  bool failing_ = false;
  bool damage_told_ = false;
  std::string cause_;  // of the latest failure
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  Jobs waiting_;
  std::jthread thread_;  // last, so that it stops before the rest goes
};

Database::Database(const std::string& file, const std::function<void(SQLite::Database&, bool)>& prepare) {
  try {
    writer_ = std::make_unique<Connection>(file, true);
    SQLite::Database& database = writer_->database;
    database.exec("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
    // A server's own database always has a log, and a backup never does.
    const bool restored = database.execAndGet("PRAGMA journal_mode").getString() != "wal";
    prepare(database, restored);
    database.exec("PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 500; PRAGMA journal_size_limit = 16000000");
    // The first read opens the log, which the other connection may not create.
    database.exec("SELECT count(*) FROM sqlite_master");
    reader_ = std::make_unique<Connection>(file, false);
  } catch (const SQLite::Exception& error) {
    throw BadInput(fmt::format("the server cannot open {}: {}", file, cause_of(error)));
  }
}

Database::~Database() = default;

void Database::read(const std::function<void()>& statements) {
  if (writer_->is_this_thread() || reader_->is_this_thread()) return statements();
  reader_->run(statements);
}

void Database::write(const std::function<void()>& statements) { writer_->run(statements); }

SQLite::Database& Database::connection() { return (writer_->is_this_thread() ? writer_ : reader_)->database; }

}  // namespace vedette::server
