// Typed reading of a document. A wrong value is reported with its place and replaced by a harmless one, so that
// reading goes on and one run finds every problem.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/document.hpp"
#include "core/text.hpp"

namespace vedette {

class TomlTable;

// One value, which may be absent. A getter with no fallback reports its absence.
class TomlValue {
 public:
  TomlValue(const Node* node, std::string name, SourceLocation owner_at, Problems& problems);

  explicit operator bool() const { return node_ != nullptr; }
  bool is(Node::Kind kind) const { return node_ != nullptr && node_->kind == kind; }
  const Node* node() const { return node_; }
  const std::string& name() const { return name_; }
  SourceLocation at() const { return node_ != nullptr ? node_->at : owner_at_; }
  Problems& problems() const { return *problems_; }
  void error(Phrase phrase) const { problems_->error(at(), std::move(phrase)); }
  void warn(Phrase phrase) const { problems_->warn(at(), std::move(phrase)); }
  // Reports that the value is missing, or is not `wanted`.
  void reject(const Phrase& wanted) const;

  int integer(int low, int high, std::optional<int> fallback = {}) const;
  double number(double low, double high, std::optional<double> fallback = {}) const;
  bool boolean(std::optional<bool> fallback = {}) const;
  std::string string(std::optional<std::string> fallback = {}) const;
  // Which of `words` it is, in any letter case.
  int word(Words words, std::optional<int> fallback = {}) const;
  template <class Enum>
  Enum choice(Words words, std::optional<Enum> fallback = {}) const {
    return static_cast<Enum>(word(words, fallback ? std::optional(static_cast<int>(*fallback)) : std::nullopt));
  }

  // An absent list or table is an empty one.
  std::vector<TomlValue> items(std::size_t most) const;
  TomlTable table() const;

 private:
  const Node* node_;
  std::string name_;
  SourceLocation owner_at_;
  Problems* problems_;
};

// When it goes out of scope it reports each key that nobody asked for.
class TomlTable {
 public:
  TomlTable(const Node* node, SourceLocation at, Problems& problems) : node_(node), at_(at), problems_(&problems) {}
  TomlTable(const TomlTable&) = delete;
  TomlTable& operator=(const TomlTable&) = delete;
  ~TomlTable();

  TomlValue operator[](std::string_view key);
  // For a table whose keys are the author's own.
  std::vector<TomlValue> members();
  SourceLocation at() const { return at_; }
  Problems& problems() const { return *problems_; }

 private:
  const Node* node_;
  SourceLocation at_;
  Problems* problems_;
  std::set<std::string, std::less<>> asked_;
};

// Ids are letters, digits and hyphens, and unique in their file.
class Ids {
 public:
  std::string claim(const TomlValue& field);

 private:
  std::set<std::string> taken_;
};

// Which of `ids` the field names. `what` is their kind, for the message.
std::optional<int> read_reference(const TomlValue& field, Words ids, std::string_view what);

}  // namespace vedette
