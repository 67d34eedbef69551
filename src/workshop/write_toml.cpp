// A document as TOML that reads like a file written by hand.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "core/json.hpp"
#include "core/text.hpp"
#include "workshop/comments.hpp"
#include "workshop/document.hpp"
#include "workshop/game_support.hpp"

namespace vedette::workshop {
namespace {

constexpr std::size_t kWidth = 120;

// In a block, line ends stand as they are, and so does a quote that cannot be taken for the end.
std::string escaped(std::string_view text, bool block) {
  std::string written;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto letter = static_cast<unsigned char>(text[at]);
    if (letter == '\\' || (letter == '"' && (!block || at + 1 == text.size() || text[at + 1] == '"'))) {
      written += {'\\', text[at]};
    } else if (letter == '\n') {
      written += block ? "\n" : "\\n";
    } else if ((letter < ' ' && letter != '\t') || letter == 0x7f) {
      written += fmt::format("\\u{:04x}", letter);
    } else {
      written += text[at];
    }
  }
  return written;
}

// A backslash at a line's end swallows the blanks after it, so a line breaks only before a plain letter or digit.
std::string wrapped(std::string_view text) {
  std::string lines;
  std::size_t width = 0;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, std::min(text.find_first_of(" \n"), text.size() - 1) + 1);
    text.remove_prefix(word.size());
    if (width > 0 && width + count_letters(word) > kWidth - 4 && word[0] > ' ' && word[0] < 0x7f) {
      lines += "\\\n";
      width = 0;
    }
    lines += word;
    width = word.back() == '\n' ? 0 : width + count_letters(word);
  }
  return lines;
}

std::string key_text(std::string_view key) {
  constexpr std::string_view kBare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  const bool bare = !key.empty() && key.find_first_not_of(kBare) == std::string_view::npos;
  return bare ? std::string(key) : '"' + escaped(key, false) + '"';
}

bool holds_table_list(const Json& value) {
  if (!value.is_object()) return is_table_list(value);
  return std::any_of(value.begin(), value.end(), holds_table_list);
}

void require_within_limit(std::size_t bytes) {
  if (bytes > kMaxDocumentBytes) throw ProblemError(Phrase("scenario-too-big", {{"most", kMaxDocumentBytes >> 20U}}));
}

class Writer {
 public:
  Writer(const FileStyle& style, const Json& document) : style_(style), notes_(document) {
    const Note& note = notes_.on(document);
    put(note.above + (note.beside.empty() ? "" : note.beside + '\n'));
    write_body(document, "", "");
    if (!note.below.empty()) put('\n' + note.below);
  }

  std::string text;

 private:
  struct Member {
    std::string_view key;
    const Json* value;
  };

  struct Section {
    std::string path;
    Member member;
  };

  // Without its comments or its nulls. `name` is the table's own key.
  std::vector<Member> members_in_order(const Json& table, std::string_view name) const {
    static const std::vector<std::string_view> languages{"en", "it", "fr"};
    const auto known = style_.key_orders.find(name);
    const std::vector<std::string_view>& order = known == style_.key_orders.end() ? languages : known->second;
    std::vector<Member> members;
    for (auto entry = table.begin(); entry != table.end(); ++entry) {
      if (entry.key() != kCommentsKey && !entry->is_null()) members.push_back({entry.key(), &*entry});
    }
    std::ranges::stable_sort(members, {}, [&](const Member& one) { return std::ranges::find(order, one.key); });
    return members;
  }

  std::string one_line(const Json& value, std::string_view key) const {
    if (value.is_string()) return '"' + escaped(value.get_ref<const std::string&>(), false) + '"';
    if (value.is_number_unsigned() && value.get<std::uint64_t>() > std::numeric_limits<std::int64_t>::max()) {
      return Json(value.get<double>()).dump();
    }
    // A list has no way to leave a gap, and the validator will point at this.
    if (value.is_null()) return "\"\"";
    if (value.is_primitive()) return value.dump();
    std::vector<std::string> parts;
    if (value.is_array()) {
      for (const Json& item : value) parts.push_back(one_line(item, key));
      return fmt::format("[{}]", fmt::join(parts, ", "));
    }
    for (const auto& [name, inner] : members_in_order(value, key)) {
      parts.push_back(key_text(name) + " = " + one_line(*inner, name));
    }
    return parts.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(parts, ", "));
  }

  void put(std::string_view more) {
    text += more;
    require_within_limit(text.size());
  }

  void put_above(const Json& value, std::string_view indent) {
    for (std::string_view lines = notes_.on(value).above; !lines.empty();) {
      const std::string_view line = lines.substr(0, lines.find('\n') + 1);
      lines.remove_prefix(line.size());
      put(line == "\n" ? "" : indent);
      put(line);
    }
  }

  void end_line(const Json& value) {
    const std::string& beside = notes_.on(value).beside;
    put(beside.empty() ? "\n" : ' ' + beside + '\n');
  }

  void leave_gap() {
    if (!text.empty() && !text.ends_with("\n\n")) put("\n");
  }

  bool needs_header(const Member& entry, const std::string& within) const {
    const Json& value = *entry.value;
    if (holds_table_list(value)) return true;
    if (!value.is_object()) return false;
    // Dotted keys give the table no line of its own to carry a comment.
    if (notes_.any_on(value) && notes_.any_within(value)) return true;
    if (within.empty()) return std::ranges::count(kTexts, entry.key) == 0;
    return std::ranges::any_of(style_.headed_tables, [&](std::string_view path) {
      return path.starts_with(within) && (path.substr(within.size()) == "*" || path.substr(within.size()) == entry.key);
    });
  }

  void write_body(const Json& table, std::string_view name, const std::string& path) {
    std::vector<Section> sections;
    write_keys(table, name, path, "", sections);
    for (const auto& [inner_path, entry] : sections) {
      if (entry.value->is_object()) {
        write_section(*entry.value, entry.key, inner_path, false);
        continue;
      }
      leave_gap();
      put_above(*entry.value, "");
      if (!notes_.on(*entry.value).beside.empty()) put(notes_.on(*entry.value).beside + '\n');
      for (const Json& item : *entry.value) write_section(item, entry.key, inner_path, true);
    }
  }

  void write_section(const Json& table, std::string_view name, const std::string& path, bool listed) {
    const std::vector<Member> members = members_in_order(table, name);
    const bool has_keys =
        std::ranges::any_of(members, [&](const Member& one) { return !needs_header(one, path + '.'); });
    if (listed || has_keys || members.empty() || notes_.any_on(table)) {
      leave_gap();
      put_above(table, "");
      put(listed ? "[[" + path + "]]" : '[' + path + ']');
      end_line(table);
    }
    write_body(table, name, path + '.');
  }

  void write_keys(const Json& table, std::string_view name, const std::string& path, const std::string& dots,
                  std::vector<Section>& sections) {
    for (const Member& entry : members_in_order(table, name)) {
      const Json& value = *entry.value;
      const std::string key = dots + key_text(entry.key);
      if (needs_header(entry, path + dots)) {
        sections.push_back({path + key, entry});
        section_bytes_ += sections.back().path.size();
        require_within_limit(section_bytes_);
        continue;
      }
      const std::string line = one_line(value, entry.key);
      const bool fits = key.size() + 3 + count_letters(line) <= kWidth && !notes_.any_within(value);
      const bool prose = path.empty() && dots.empty() && !fits && (value.is_string() || value.is_object());
      if (prose) leave_gap();
      const bool nests = value.is_object() && line.find("= {") != std::string::npos;
      if (value.is_object() && (!fits || nests) && line != "{}" && !notes_.any_on(value)) {
        write_keys(value, entry.key, path, key + '.', sections);
        continue;
      }
      put_above(value, "");
      put(key + " = ");
      if (value.is_array() && !value.empty() && !fits) {
        write_list(value, entry.key, "");
        put("\n");
        continue;
      }
      const bool is_rows =
          std::ranges::count(style_.unwrapped_tables, std::string_view(path).substr(0, path.size() - 1)) > 0;
      put(value.is_string() ? string_text(value.get_ref<const std::string&>(), is_rows, fits) : line);
      end_line(value);
    }
  }

  static std::string string_text(std::string_view string, bool is_rows, bool fits) {
    const bool block = string.find('\n') != std::string_view::npos || (!fits && string.find(' ') != std::string::npos);
    if (!block) return '"' + escaped(string, false) + '"';
    return "\"\"\"\n" + (is_rows ? escaped(string, true) : wrapped(escaped(string, true))) + "\"\"\"";
  }

  // Over several lines. Small items share a line, while a long list, or an item with a comment, has its own.
  void write_list(const Json& list, std::string_view key, const std::string& outer) {
    const std::string indent = outer + "  ";
    put("[");
    end_line(list);
    std::size_t width = 0;
    const auto close_line = [&] { put(std::exchange(width, 0) > 0 ? "\n" : ""); };
    for (const Json& item : list) {
      const std::string line = one_line(item, key);
      const bool is_long = item.is_array() && !item.empty() && (item.size() > 2 || item[0].is_string());
      const bool alone = is_long || notes_.any_on(item) || notes_.any_within(item);
      if (alone || width + count_letters(line) + 2 > kWidth) close_line();
      put_above(item, indent);
      put(width > 0 ? " " : indent);
      if (item.is_array() && (notes_.any_within(item) || (is_long && indent.size() + count_letters(line) >= kWidth))) {
        write_list(item, key, indent);
        put(",\n");
        continue;
      }
      put(line + ',');
      width += (width > 0 ? 1 : indent.size()) + count_letters(line) + 1;
      if (!alone) continue;
      end_line(item);
      width = 0;
    }
    close_line();
    put(outer + ']');
  }

  static constexpr std::array<std::string_view, 5> kTexts{"name", "date", "briefing", "history", "estimates"};
  const FileStyle& style_;
  Notes notes_;
  std::size_t section_bytes_ = 0;
};

}  // namespace

std::string write_toml(const GameList& games, const Json& document) {
  return std::move(Writer(likeliest_support(games, document).style(), document).text);
}

}  // namespace vedette::workshop
