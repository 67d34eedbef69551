// The host's store, in SQLite. When a write returns it has been synced.
#pragma once

#include "host/environment.hpp"
#include "host/store.hpp"
#include "server/database.hpp"

namespace vedette::server {

// A side as the tables hold it, with -1 for none.
inline int number_of(std::optional<Side> side) { return side ? *side : -1; }
inline std::optional<Side> side_numbered(std::int64_t number) {
  return number == 0 || number == 1 ? std::optional(static_cast<Side>(number)) : std::nullopt;
}

class SqliteStore final : public host::Store {
 public:
  // Throws BadInput if the file cannot be used.
  SqliteStore(const std::string& file, const host::Clock& clock);

  void add_game(const host::StoredGame& game) override;
  void change_game(const host::Setup& game, const host::Change& change) override;
  host::ListedGame remove_game(const std::string& game) override;
  host::GameOutline outline(const std::string& game) override;
  host::StoredGame load_game(const std::string& game) override;
  host::GameSize size_of_game(const std::string& game) override;
  host::Rematch::State state_of_rematch(const std::string& game) override;
  std::optional<host::Receipt> find_receipt(const std::string& game, SeatNumber seat,
                                            const std::string& request) override;
  std::vector<host::ListedGame> list_games() override;
  std::vector<host::ListedGame> recover_games() override;

  void add_message(const std::string& game, const host::Message& message, std::int64_t game_bytes) override;
  std::optional<host::Message> find_message(const std::string& game, SeatNumber seat,
                                            const std::string& request) override;
  std::vector<host::Message> messages(const std::string& game, std::int64_t since, const host::ChatReader& reader,
                                      std::size_t most) override;
  std::int64_t count_sent(const std::string& game, SeatNumber seat, std::int64_t from, std::int64_t to) override;
  std::int64_t count_unread(const std::string& game, SeatNumber seat, std::int64_t since,
                            const host::ChatReader& reader) override;
  void erase_messages(const std::string& game, std::optional<SeatNumber> seat) override;

  bool put_scenario(const host::ListedScenario& scenario, const host::Draft& draft) override;
  std::optional<host::ListedScenario> find_scenario(const std::string& id) override;
  std::optional<std::string> scenario_text(const std::string& id) override;
  std::optional<std::string> tracing(const std::string& id) override;
  bool remove_scenario(const std::string& id) override;
  std::vector<host::ListedScenario> list_scenarios() override;
  host::Usage scenario_usage(const std::optional<std::string>& client) override;

  void add_run(const host::StoredRun& run) override;
  bool save_run(const std::string& id, const std::string& state, const std::optional<std::string>& results) override;
  bool has_run(const std::string& id) override;
  std::optional<host::StoredRun> load_run(const std::string& id) override;
  bool remove_run(const std::string& id) override;
  std::vector<host::ListedRun> list_runs() override;
  std::vector<std::string> running_runs() override;
  host::Usage run_usage(const std::optional<std::string>& client) override;

  host::StoredBrowser load_browser(const std::string& id) override;
  void save_browser(const std::string& id, const host::StoredBrowser& browser) override;
  std::map<std::string, std::int64_t> browser_bytes_by_client() override;

  std::map<std::string, std::string> items(const std::string& kind) override;
  void put_item(const std::string& kind, const std::string& id, const std::string& item) override;

 private:
  void add_entries(const std::string& game, const std::vector<std::string>& entries, std::size_t& number);
  void erase(const std::string& game);
  // With those that are half added or half deleted.
  std::vector<host::ListedGame> all_games();

  const host::Clock& clock_;
  Database database_;
};

}  // namespace vedette::server
