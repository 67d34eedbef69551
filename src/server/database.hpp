// The database. One connection, on a thread of its own, does all the writing and checkpointing: SQLite before 3.51.3
// can corrupt a log that two connections share that work on. Another only reads.
#pragma once

#include <functional>
#include <memory>
#include <string>

namespace SQLite {
class Database;
}

namespace vedette::server {

// Any thread may use it. Everybody's reads take turns, as do their writes, so each must be short.
class Database {
 public:
  // `prepare` is given the database before anything else is, and whether it is a backup that has been put back.
  // Throws BadInput if the file cannot be used.
  Database(const std::string& file, const std::function<void(SQLite::Database&, bool restored)>& prepare);
  ~Database();

  // Each waits for its statements, and throws what they throw, or StorageFailure or Damaged. A write is all or nothing,
  // and is synced when it returns; those that wait together share one sync.
  void read(const std::function<void()>& statements);
  void write(const std::function<void()>& statements);
  // Only within one of those.
  SQLite::Database& connection();

 private:
  class Connection;
  std::unique_ptr<Connection> writer_;
  std::unique_ptr<Connection> reader_;  // closed first, so that the writer empties the log
};

}  // namespace vedette::server
