// A store in memory that also notes each change as rows of text, for the page to keep in IndexedDB.
// docs/client.md has the keys.
#pragma once

#include "core/json_fwd.hpp"
#include "host/memory_store.hpp"

namespace vedette::wasm {

class RowStore final : public host::MemoryStore {
 public:
  using MemoryStore::MemoryStore;

  // In the order of their keys. Throws if it cannot be read.
  void load_row(std::string_view key, std::string_view text);
  // The `writes` of wasm/exchange.hpp.
  Json take_writes();
  // Without room, nothing can be done but to delete.
  void set_room(bool free) { has_room_ = free; }
  const host::StoredGame& game(const std::string& id) { return rows_of(id); }

  void add_game(const host::StoredGame& game) override;
  void change_game(const host::Setup& game, const host::Change& change) override;
  host::ListedGame remove_game(const std::string& game) override;
  void add_message(const std::string& game, const host::Message& message, std::int64_t game_bytes) override;
  void erase_messages(const std::string& game, std::optional<SeatNumber> seat) override;
  bool put_scenario(const host::ListedScenario& scenario, const host::Draft& draft) override;
  bool remove_scenario(const std::string& id) override;
  void add_run(const host::StoredRun& run) override;
  bool save_run(const std::string& id, const std::string& state, const std::optional<std::string>& results) override;
  bool remove_run(const std::string& id) override;
  void save_browser(const std::string& id, const host::StoredBrowser& browser) override;

 private:
  void require_room() const;
  void load_game_row(const std::string& id, std::string_view part, std::string_view text);
  void note_outline(const std::string& id);
  void note_entries(const std::string& id, std::size_t first);
  void note_run(const std::string& id);
  void note_removal(const std::string& key);

  bool has_room_ = true;
  std::map<std::string, std::optional<std::string>> writes_;
};

}  // namespace vedette::wasm
