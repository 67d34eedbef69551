// The words of a scenario file, as another program's file may give them in English, Italian or French.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace vedette::workshop {

// Its plain words, with hyphens: `light-cavalry` for `Light Cavalry`.
std::string hyphenated(std::string_view text);

class Vocabulary {
 public:
  // A key, and each of the file's words for it, with a colon and then the others for that word, without their accents.
  using Entry = std::pair<std::string_view, std::string_view>;

  // Adds to those that every game has. The keys `heading`, `qualifier`, `language` and `flag` stand for those uses.
  explicit Vocabulary(std::initializer_list<Entry> entries = {});

  // The file's own word for `text`, as a value of `key`, or else `text` hyphenated.
  std::string own_word(std::string_view key, std::string_view text) const;

 private:
  void add(const Entry& entry);

  std::map<std::pair<std::string_view, std::string_view>, std::string_view> own_words_;  // by key and other word
};

}  // namespace vedette::workshop
