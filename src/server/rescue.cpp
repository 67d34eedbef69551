#include "server/rescue.hpp"

#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sqlite3.h>

#include <algorithm>
#include <functional>
#include <map>

#include "core/error.hpp"
#include "server/query.hpp"
#include "server/rescue_game.hpp"

namespace vedette::server {
namespace {

using Names = std::set<std::string>;

struct LongColumn {
  const char* table;
  const char* column;
  bool is_json;

  std::string garbled() const {
    return fmt::format("instr(CAST({0} AS BLOB), x'00') > 0 OR ({1} AND NOT json_valid({0}))", column, is_json);
  }
};

constexpr auto kLongColumns = std::to_array<LongColumn>({{"headers", "header", true},
                                                         {"entries", "entry", true},
                                                         {"messages", "text", false},
                                                         {"scenarios", "text", false},
                                                         {"tracings", "tracing", true},
                                                         {"lab_runs", "plan", true},
                                                         {"lab_results", "results", true},
                                                         {"items", "item", true}});

// What the operator calls a table's rows.
std::string words_for_table(const std::string& table) {
  static const std::map<std::string, std::string> words{
      {"games", "game"},       {"scenarios", "scenario"},  {"lab_runs", "lab run"},
      {"headers", "set-up"},   {"entries", "moves"},       {"messages", "chat"},
      {"tracings", "tracing"}, {"lab_results", "results"}, {"requests", "receipts for moves"},
      {"browsers", "browser"}, {"items", "item"}};
  return words.contains(table) ? words.at(table) : table;
}

// A table, each of whose rows belongs to the row of `parent` whose id is in its column `key`.
struct RescuedTable {
  std::string name;
  std::string key;
  std::string parent;  // itself, if it has none
  bool one_row_each = false;
  bool has_rowid = false;
  int columns = 0;
};

std::vector<RescuedTable> tables_in(SQLite::Database& database) {
  std::vector<RescuedTable> tables;
  Query row(database, R"sql(
    SELECT t.name, (SELECT name FROM pragma_table_info(t.name) WHERE pk = 1),
      coalesce((SELECT "table" FROM pragma_foreign_key_list(t.name)), t.name),
      (SELECT max(pk) = 1 FROM pragma_table_info(t.name)), NOT t.wr, t.ncol
    FROM pragma_table_list AS t WHERE t.schema = 'main' AND t.name NOT LIKE 'sqlite%')sql");
  while (row.executeStep()) {
    tables.push_back({row.text(0), row.text(1), row.text(2), row.number(3) != 0, row.number(4) != 0,
                      static_cast<int>(row.number(5))});
  }
  return tables;
}

void bind_column(SQLite::Statement& statement, int index, const SQLite::Column& value) {
  switch (value.getType()) {
    case SQLITE_INTEGER: return statement.bind(index, value.getInt64());
    case SQLITE_FLOAT: return statement.bind(index, value.getDouble());
    case SQLITE_TEXT: return statement.bind(index, value.getString());
    case SQLITE_BLOB: return statement.bind(index, value.getBlob(), value.getBytes());
    default: return statement.bind(index);
  }
}

bool step_unless_damaged(Query& row) {
  try {
    return row.executeStep();
  } catch (const SQLite::Exception& error) {
    if (!may_be_damage(error)) throw;
    return false;
  }
}

class Rescuer {
 public:
  Rescuer(const GameList& games, SQLite::Database& damaged, const std::string& copy)
      : games_(games), from_(damaged), to_(copy, SQLite::OPEN_READWRITE) {}

  Damage run() {
    // The first lets a file that has been cut short be opened.
    from_.exec("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON");
    // An unfinished statement keeps all the reading to one instant. Some errors would end a transaction.
    Query instant(from_, "SELECT 1 FROM sqlite_master");
    step_unless_damaged(instant);
    SQLite::Transaction transaction(to_);
    copy_schema();
    tables_ = tables_in(to_);
    for (const RescuedTable& table : tables_) copy_in_order(table);
    for (const RescuedTable& table : tables_) {
      if (damage_.tables.contains(table.name)) copy_by_id(table);
    }
    drop_garbled_values();
    for (const RescuedTable& table : tables_) {
      if (table.name == table.parent) settle(table);
    }
    transaction.commit();
    return damage_;
  }

 private:
  using Visit = std::function<void(Query&)>;

  // Reads up to the damage from each end in turn, and says whether it met none.
  bool scan(const std::string& select, const std::string& order, const Visit& visit, const auto&... values) {
    for (const char* direction : {"ASC", "DESC"}) {
      Query row(from_, fmt::format("{} ORDER BY {} {}", select, order, direction).c_str(), values...);
      while (step_unless_damaged(row)) visit(row);
      if (row.isDone()) return true;
    }
    return false;
  }

  void copy_schema() {
    const bool whole = scan("SELECT sql FROM sqlite_master WHERE sql NOT NULL AND name NOT LIKE 'sqlite%'", "rowid",
                            [&](Query& row) { to_.tryExec(row.text(0)); });
    if (!whole || !to_.tableExists("games")) {
      throw BadInput("its list of tables is damaged, so nothing can be read. Restore an earlier backup");
    }
    to_.exec(fmt::format("PRAGMA user_version = {}", from_.execAndGet("PRAGMA user_version").getInt()));
  }

  Visit inserter(const RescuedTable& table) {
    const std::string sql = fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", table.name,
                                        fmt::join(std::vector(table.columns, '?'), ", "));
    return [insert = std::make_shared<Query>(to_, sql.c_str())](Query& row) {
      for (int column = 0; column < row.getColumnCount(); ++column)
        bind_column(*insert, column + 1, row.getColumn(column));
      insert->exec();
      insert->reset();
    };
  }

  void copy_in_order(const RescuedTable& table) {
    const Visit insert = inserter(table);
    const auto keep = [&](Query& row) {
      insert(row);
      ids_[table.parent].insert(row.text(row.getColumnIndex(table.key.c_str())));
    };
    if (scan("SELECT * FROM " + table.name, table.has_rowid ? "rowid" : table.key, keep)) return;
    damage_.tables.insert(table.name);
    // Its index, which lies on other pages, knows the rows that are not reached from either end.
    scan(fmt::format("SELECT {} FROM {}", table.key, table.name), table.key,
         [&](Query& row) { ids_[table.parent].insert(row.text(0)); });
  }

  // This reaches the rows between two damaged pages, and finds out whose are lost.
  void copy_by_id(const RescuedTable& table) {
    const Visit insert = inserter(table);
    const std::string select = fmt::format("SELECT * FROM {} WHERE {} = ?", table.name, table.key);
    const std::string order = table.one_row_each ? table.key : second_key_of(table);
    for (const std::string& id : ids_[table.parent]) {
      if (!scan(select, order, insert, id) && !(table.one_row_each && has(table, id))) harmed_[id].insert(table.name);
    }
  }

  std::string second_key_of(const RescuedTable& table) {
    Query row(to_, "SELECT name FROM pragma_table_info(?) WHERE pk = 2", table.name);
    row.executeStep();
    return row.text(0);
  }

  bool has(const RescuedTable& table, const std::string& id) {
    return Query(to_, fmt::format("SELECT 1 FROM {} WHERE {} = ?", table.name, table.key).c_str(), id).executeStep();
  }

  void drop_garbled_values() {
    for (const LongColumn& column : kLongColumns) {
      const auto table = std::ranges::find(tables_, column.table, &RescuedTable::name);
      if (table == tables_.end()) continue;
      Query row(to_,
                fmt::format("DELETE FROM {} WHERE {} RETURNING {}", table->name, column.garbled(), table->key).c_str());
      while (row.executeStep()) {
        damage_.tables.insert(table->name);
        harmed_[row.text(0)].insert(table->name);
      }
    }
  }

  // Says what became of each row of a table that has no parent, and leaves nothing behind of one that is lost.
  void settle(const RescuedTable& parent) {
    for (const std::string& id : ids_[parent.name]) {
      const auto tell = [&](const std::string& fate) {
        damage_.losses.push_back(fmt::format("{} {} {}", words_for_table(parent.name), id, fate));
      };
      Names parts = harmed_.contains(id) ? harmed_[id] : Names();
      parts.erase(parent.name);
      if (has(parent, id) && !parts.contains("headers") && !parts.contains("lab_results")) {
        if (!parts.empty()) tell("may have lost some of its " + listed(parts));
      } else if (parent.name == "games" && parts.empty() && rebuild_game(games_, to_, id)) {
        tell("lost only its settings, and was rebuilt from its moves");
      } else {
        erase(parent, id);
        damage_.tables.insert(parts.empty() ? parent.name : *parts.begin());
        tell("is lost");
      }
    }
  }

  static std::string listed(const Names& tables) {
    std::vector<std::string> words;
    for (const std::string& table : tables) words.push_back(words_for_table(table));
    return fmt::format("{}", fmt::join(words, " and "));
  }

  void erase(const RescuedTable& parent, const std::string& id) {
    for (const RescuedTable& table : tables_) {
      if (table.parent != parent.name) continue;
      Query(to_, fmt::format("DELETE FROM {} WHERE {} = ?", table.name, table.key).c_str(), id).exec();
    }
  }

  const GameList& games_;
  SQLite::Database& from_;
  SQLite::Database to_;
  std::vector<RescuedTable> tables_;
  std::map<std::string, Names> ids_;     // all that any table speaks of, by the table that should have them
  std::map<std::string, Names> harmed_;  // by id, the tables in which its rows could not all be read
  Damage damage_;
};

}  // namespace

// A garbled page number can be past the greatest, for which SQLite says that the disk is full.
bool may_be_damage(const SQLite::Exception& error) {
  const int code = error.getExtendedErrorCode();
  return error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_CONSTRAINT || code == SQLITE_FULL ||
         code == SQLITE_TOOBIG || code == SQLITE_IOERR_READ || code == SQLITE_IOERR_CORRUPTFS;
}

bool has_garbled_values(SQLite::Database& database) {
  return std::ranges::any_of(kLongColumns, [&](const LongColumn& column) {
    return database.tableExists(column.table) &&
           Query(database, fmt::format("SELECT 1 FROM {} WHERE {}", column.table, column.garbled()).c_str())
               .executeStep();
  });
}

Damage rescue(const GameList& games, SQLite::Database& damaged, const std::string& copy) {
  return Rescuer(games, damaged, copy).run();
}

}  // namespace vedette::server
