#include "server/backup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <csignal>

#include "cli/commands.hpp"
#include "games/list.hpp"
#include "server/data_folder.hpp"

namespace vedette::cli {
namespace {

void tell_of_damage(const server::Backup& made) {
  const server::Damage& damage = *made.damage;
  if (!damage.lost_something()) {
    fmt::print(stderr, "The server's database is damaged, but nothing was lost: this backup is whole.\n");
  } else {
    fmt::print(stderr, "The server's database is damaged, so this backup is partial. It has all that could be read.\n");
    fmt::print(stderr, "  Damaged tables: {}\n", fmt::join(damage.tables, ", "));
    for (const std::string& loss : damage.losses) fmt::print(stderr, "  {}\n", loss);
  }
  if (!made.spared.empty()) fmt::print(stderr, "The earlier backup, {}, was not replaced.\n", made.spared.string());
  fmt::print(stderr, "To mend the server, stop it and put a backup in an empty data folder as vedette.db.\n");
}

}  // namespace

int backup(const std::string& data, const std::string& destination) {
  // A limit on file size is then an error, after which the partial copy is removed.
  std::signal(SIGXFSZ, SIG_IGN);
  const server::Backup made = server::back_up(built_in_games(), server::data_folder_or_default(data), destination);
  fmt::print("{}: {} game{}, {} scenario{}\n", made.file.string(), made.games, made.games == 1 ? "" : "s",
             made.scenarios, made.scenarios == 1 ? "" : "s");
  if (made.damage) tell_of_damage(made);
  return made.damage && made.damage->lost_something() ? 1 : 0;
}

}  // namespace vedette::cli
