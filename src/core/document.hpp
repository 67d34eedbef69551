// A TOML file as a tree whose nodes know their place in it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/json_fwd.hpp"

namespace vedette {

inline constexpr std::size_t kMaxDocumentBytes = 1U << 20U;

struct Node {
  enum class Kind : std::uint8_t { Table, Array, String, Integer, Decimal, Boolean, Date };

  Kind kind = Kind::Table;
  SourceLocation at;
  std::string key;  // of a table's member
  SourceLocation key_at;
  std::string string;  // a date too, as written in TOML
  std::int64_t integer = 0;
  double decimal = 0;
  bool boolean = false;
  bool starts_on_next_line = false;  // a string whose opening quotes end their line
  std::vector<Node> children;

  const Node* find(std::string_view member) const;
};

// `text` is from normalise_text. After a syntax error the result is an empty table.
Node parse_document(std::string_view text, Problems& problems);
// Tables merge member by member; any other value in `over` replaces the one in `base`.
void merge_into(Node& base, const Node& over);
Node node_of(const Json& json);
Json json_of(const Node& node);

}  // namespace vedette
