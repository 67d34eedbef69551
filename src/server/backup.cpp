#include "server/backup.hpp"

#include <SQLiteCpp/Database.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <utility>

#include "core/error.hpp"
#include "server/data_folder.hpp"
#include "server/query.hpp"

namespace vedette::server {
namespace {

namespace fs = std::filesystem;

constexpr int kBackupWaitMilliseconds = 30'000;

[[noreturn]] void fail_with_errno() { throw std::system_error(errno, std::generic_category()); }

// Beside the file that it is to become, and for its owner's eyes alone. It is removed unless it got there.
class PartialFile {
 public:
  explicit PartialFile(const fs::path& file)
      : path_(file.string() + ".partial-XXXXXX"), descriptor_(mkstemp(path_.data())) {
    if (descriptor_ < 0) fail_with_errno();
  }
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  ~PartialFile() {
    close(descriptor_);
    unlink(path_.c_str());
    unlink((path_ + "-journal").c_str());
  }

  const std::string& path() const { return path_; }

  void become(const fs::path& file) const {
    if (fsync(descriptor_) != 0 || rename(path_.c_str(), file.c_str()) != 0) fail_with_errno();
    const int folder = open(file.parent_path().c_str(), O_RDONLY | O_CLOEXEC);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
  }

 private:
  std::string path_;
  int descriptor_;
};

fs::path file_for(const fs::path& destination) {
  const bool is_folder = fs::is_directory(destination) || !destination.has_filename();
  return fs::weakly_canonical(fs::absolute(is_folder ? destination / kDatabaseName : destination));
}

bool is_our_database(const fs::path& file) {
  try {
    return SQLite::Database(file.string()).tableExists("games");
  } catch (const SQLite::Exception&) {
    return false;
  }
}

void require_safe_to_write(const fs::path& file, const fs::path& source) {
  const std::string name = file.filename().string();
  const bool in_data_folder = fs::exists(file.parent_path() / kLockName);
  const bool is_source = fs::exists(file) && fs::equivalent(file, source);
  // A log left beside the copy would be played into it.
  if (is_source ||
      (in_data_folder && (name == kDatabaseName || name.starts_with(fmt::format("{}-", kDatabaseName)) ||
                          name == kLockName || name == kOperatorName)) ||
      fs::exists(file.string() + "-wal")) {
    throw BadInput("that is a server's own file. Give another place");
  }
  if (fs::exists(file) && (!fs::is_regular_file(file) || (fs::file_size(file) > 0 && !is_our_database(file)))) {
    throw BadInput("it exists, and is not an earlier backup. Give another name");
  }
}

bool is_sound(const std::string& copy) {
  SQLite::Database database(copy);
  return database.execAndGet("PRAGMA integrity_check").getString() == "ok" && !has_garbled_values(database);
}

// One read transaction, which in WAL mode keeps no writer waiting. The copy is not in that mode, by which a server
// knows it for a backup.
bool copy_whole(const fs::path& source, const std::string& copy) {
  try {
    SQLite::Database live(source.string(), SQLite::OPEN_READONLY, kBackupWaitMilliseconds);
    Query(live, "VACUUM INTO ?", copy).exec();
    return is_sound(copy);
  } catch (const SQLite::Exception& error) {
    if (!may_be_damage(error)) throw;
    return false;
  }
}

fs::path unused_name_beside(const fs::path& file) {
  for (int number = 1;; ++number) {
    fs::path other = file;
    other.replace_filename(fmt::format("{}.rescued-{}{}", file.stem().string(), number, file.extension().string()));
    if (!fs::exists(other)) return other;
  }
}

void count_contents(const std::string& copy, Backup& backup) {
  SQLite::Database database(copy);
  backup.games = database.execAndGet("SELECT count(*) FROM games WHERE hash != ''").getInt64();
  backup.scenarios = database.execAndGet("SELECT count(*) FROM scenarios").getInt64();
}

}  // namespace

Backup back_up(const GameList& games, const fs::path& data, const fs::path& destination) {
  const fs::path source = data / kDatabaseName;
  require_database_in(data);
  try {
    if (destination.empty()) throw BadInput("name a file or a folder to write");
    const fs::path file = file_for(destination);
    require_safe_to_write(file, source);
    fs::create_directories(file.parent_path());
    Backup backup{file};
    std::optional<PartialFile> draft(file);
    if (!copy_whole(source, draft->path())) {
      draft.emplace(file);
      SQLite::Database live(source.string(), SQLite::OPEN_READONLY, kBackupWaitMilliseconds);
      backup.damage = rescue(games, live, draft->path());
      if (!is_sound(draft->path())) throw BadInput("the copy is damaged");
    }
    if (backup.damage && backup.damage->lost_something() && fs::exists(file) && fs::file_size(file) > 0) {
      backup.spared = std::exchange(backup.file, unused_name_beside(file));
    }
    count_contents(draft->path(), backup);
    draft->become(backup.file);
    return backup;
  } catch (const std::runtime_error& error) {
    const auto* system = dynamic_cast<const std::system_error*>(&error);
    throw BadInput(fmt::format("cannot back up {} to {}: {}", source.string(), destination.string(),
                               system != nullptr ? system->code().message() : error.what()));
  }
}

}  // namespace vedette::server
