// A store that keeps everything in memory, for a host that has one thread. A copy holds the same things.
#pragma once

#include "host/environment.hpp"
#include "host/store.hpp"

namespace vedette::host {

class MemoryStore : public Store {
 public:
  explicit MemoryStore(const Clock& clock) : clock_(&clock) {}

  void add_game(const StoredGame& game) override;
  void change_game(const Setup& game, const Change& change) override;
  ListedGame remove_game(const std::string& game) override;
  GameOutline outline(const std::string& game) override;
  StoredGame load_game(const std::string& game) override;
  GameSize size_of_game(const std::string& game) override;
  Rematch::State state_of_rematch(const std::string& game) override;
  std::optional<Receipt> find_receipt(const std::string& game, SeatNumber seat, const std::string& request) override;
  std::vector<ListedGame> list_games() override;

  void add_message(const std::string& game, const Message& message, std::int64_t game_bytes) override;
  std::optional<Message> find_message(const std::string& game, SeatNumber seat, const std::string& request) override;
  std::vector<Message> messages(const std::string& game, std::int64_t since, const ChatReader& reader,
                                std::size_t most) override;
  std::int64_t count_sent(const std::string& game, SeatNumber seat, std::int64_t from, std::int64_t to) override;
  std::int64_t count_unread(const std::string& game, SeatNumber seat, std::int64_t since,
                            const ChatReader& reader) override;
  void erase_messages(const std::string& game, std::optional<SeatNumber> seat) override;

  bool put_scenario(const ListedScenario& scenario, const Draft& draft) override;
  std::optional<ListedScenario> find_scenario(const std::string& id) override;
  std::optional<std::string> scenario_text(const std::string& id) override;
  std::optional<std::string> tracing(const std::string& id) override;
  bool remove_scenario(const std::string& id) override { return scenarios_.erase(id) > 0; }
  std::vector<ListedScenario> list_scenarios() override;
  Usage scenario_usage(const std::optional<std::string>& client) override;

  void add_run(const StoredRun& run) override { runs_[run.id] = {run, clock_->unix_time()}; }
  bool save_run(const std::string& id, const std::string& state, const std::optional<std::string>& results) override;
  bool has_run(const std::string& id) override { return runs_.contains(id); }
  std::optional<StoredRun> load_run(const std::string& id) override;
  bool remove_run(const std::string& id) override { return runs_.erase(id) > 0; }
  std::vector<ListedRun> list_runs() override;
  std::vector<std::string> running_runs() override;
  Usage run_usage(const std::optional<std::string>& client) override;

  StoredBrowser load_browser(const std::string& id) override;
  void save_browser(const std::string& id, const StoredBrowser& browser) override { browsers_[id] = browser; }
  std::map<std::string, std::int64_t> browser_bytes_by_client() override;

  std::map<std::string, std::string> items(const std::string& kind) override { return items_[kind]; }
  void put_item(const std::string& kind, const std::string& id, const std::string& item) override;

 protected:
  struct GameRows : StoredGame {
    std::map<std::pair<SeatNumber, std::string>, Receipt> receipts;
    std::vector<Message> messages;
  };
  struct ScenarioRows : ListedScenario {
    std::string text;
    std::string tracing;
  };
  struct RunRows : StoredRun {
    std::int64_t created = 0;
  };

  GameRows& rows_of(const std::string& game);

  const Clock* clock_;
  std::map<std::string, GameRows> games_;
  std::map<std::string, ScenarioRows> scenarios_;
  std::map<std::string, RunRows> runs_;
  std::map<std::string, StoredBrowser> browsers_;
  std::map<std::string, std::map<std::string, std::string>> items_;  // by kind
};

}  // namespace vedette::host
