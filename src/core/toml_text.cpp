#include "core/toml_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace vedette {
namespace {

constexpr int kMaxKeyParts = 32;
constexpr std::size_t kMostSlips = 1000;
constexpr std::string_view kNoBreakSpace = "\u00a0";
constexpr auto kDoubleQuotes = std::to_array<std::string_view>({"\"", "“", "”", "„", "«", "»"});
constexpr auto kSingleQuotes = std::to_array<std::string_view>({"'", "‘", "’"});
constexpr auto kDashes = std::to_array<std::string_view>({"–", "−", "—"});

std::size_t line_end(std::string_view text, std::size_t at) { return std::min(text.find('\n', at), text.size()); }

bool opens_quoted(char letter) { return letter == '"' || letter == '\'' || letter == '#'; }

// The last byte of the string or comment that opens at `at`.
std::size_t skip_quoted(std::string_view text, std::size_t at) {
  if (text[at] == '#') return line_end(text, at) - 1;
  const std::string triple(3, text[at]);
  const std::string_view closing = text.substr(at, text.substr(at, 3) == triple ? 3 : 1);
  for (at += closing.size(); at < text.size(); ++at) {
    if (closing[0] == '"' && text[at] == '\\') {
      ++at;
    } else if (text.substr(at, closing.size()) == closing) {
      if (closing.size() == 1) return at;
      return std::min(text.find_first_not_of(closing[0], at), text.size()) - 1;
    } else if (closing.size() == 1 && text[at] == '\n') {
      return at - 1;
    }
  }
  return text.size() - 1;
}

// Asked for places in rising order, it passes over the text once.
class Places {
 public:
  explicit Places(std::string_view text) : text_(text) {}

  SourceLocation of(std::size_t at) {
    while (counted_ < at) {
      std::string_view rest = text_.substr(counted_);
      const bool ends_line = take_letter(rest) == '\n';
      place_ = ends_line ? SourceLocation{place_.line + 1, 1} : SourceLocation{place_.line, place_.column + 1};
      counted_ = text_.size() - rest.size();
    }
    return place_;
  }

 private:
  std::string_view text_;
  std::size_t counted_ = 0;
  SourceLocation place_;
};

class Mender {
 public:
  Mender(std::string_view text, Problems& problems) : text_(text), places_(text), problems_(problems) {}

  std::string mend() {
    while (at_ < text_.size() && slips_ < kMostSlips) step();
    return mended_.append(text_.substr(at_));
  }

 private:
  void step() {
    const char letter = text_[at_];
    if (letter == '#') return copy(line_end(text_, at_));
    if (text_.substr(at_).starts_with(kNoBreakSpace)) return replace(at_ + kNoBreakSpace.size(), " ");
    if (letter == ' ' || letter == '\t' || letter == '\n') return copy(at_ + 1);
    const char before = std::exchange(last_, letter);
    if (length_of(kDoubleQuotes, at_) > 0) return mend_string(kDoubleQuotes);
    if (length_of(kSingleQuotes, at_) > 0) return mend_string(kSingleQuotes);
    if (const std::size_t dash = length_of(kDashes, at_); dash > 0) {
      report(at_, Phrase("dash"));
      return replace(at_ + dash, "-");
    }
    if (before == '=' || (letter == '0' && (before == '[' || before == ','))) return mend_bare_value();
    copy(at_ + 1);
  }

  // Of whichever of `marks` is at `at`, or 0.
  std::size_t length_of(Words marks, std::size_t at) const {
    for (const std::string_view mark : marks) {
      if (at < text_.size() && text_.substr(at).starts_with(mark)) return mark.size();
    }
    return 0;
  }

  // Of `count` quotes in a row, or 0.
  std::size_t length_of_run(Words quotes, std::size_t at, std::size_t count) const {
    std::size_t length = 0;
    for (; count > 0; --count) {
      const std::size_t next = length_of(quotes, at + length);
      if (next == 0) return 0;
      length += next;
    }
    return length;
  }

  bool ends_value(std::size_t at) const {
    at = text_.find_first_not_of(" \t", at);
    return at == std::string_view::npos || std::string_view(",]}#=\n").find(text_[at]) != std::string_view::npos;
  }

  void mend_string(Words quotes) {
    const std::size_t count = length_of_run(quotes, at_, 3) > 0 ? 3 : 1;
    const std::size_t start = at_ + length_of_run(quotes, at_, count);
    const bool opens_straight = start == at_ + count;
    const std::size_t straight_end = opens_straight ? skip_quoted(text_, at_) + 1 : 0;
    const std::string straight(count, quotes[0][0]);
    const bool closes = straight_end >= start + count && text_.substr(0, straight_end).ends_with(straight);
    if (closes && ends_value(straight_end)) return copy(straight_end);
    const std::size_t last = opens_straight ? straight_end : count == 3 ? text_.size() : line_end(text_, at_);
    for (std::size_t end = start; end < last; ++end) {
      const std::size_t closing = length_of_run(quotes, end, count);
      if (closing == 0 || !ends_value(end + closing)) continue;
      report(opens_straight ? end : at_, Phrase("curly-quote"));
      replace(start, straight);
      copy(end);
      return replace(end + closing, straight);
    }
    if (!opens_straight) report(at_, Phrase("curly-quote"));
    copy(last);
  }

  void mend_bare_value() {
    std::string_view value = text_.substr(at_, text_.find_first_of(",[]{}#=\"\\\n", at_) - at_);
    value = value.substr(0, value.find_last_not_of(" \t") + 1);
    const std::size_t end = at_ + value.size();
    if (value.empty() || !ends_value(end)) return copy(std::max(end, at_ + 1));
    const std::string lower = lower_case(value);
    const bool digits = value.find_first_not_of("0123456789") == std::string_view::npos;
    const bool time = value.size() <= 5 && value.find(':') != std::string_view::npos;
    if (lower == "true" || lower == "false") {
      if (lower != value) report(at_, Phrase("small-letters", {{"word", lower}}));
      replace(end, lower);
    } else if (time || (digits && value.size() == 4 && value[0] == '0') || (lower[0] >= 'a' && lower[0] <= 'z')) {
      report(at_, Phrase("needs-quotes", {{"word", value}}));
      replace(end, fmt::format("\"{}\"", value));
    } else {
      copy(end);
    }
  }

  void report(std::size_t at, Phrase phrase) {
    ++slips_;
    problems_.error(places_.of(at), std::move(phrase));
  }
  void copy(std::size_t end) { replace(end, text_.substr(at_, end - at_)); }
  void replace(std::size_t end, std::string_view with) {
    mended_ += with;
    at_ = end;
  }

  std::string_view text_;
  Places places_;
  Problems& problems_;
  std::string mended_;
  std::size_t at_ = 0;
  std::size_t slips_ = 0;
  char last_ = '\n';  // that is not a blank
};

}  // namespace

std::vector<Comment> find_comments(std::string_view text) {
  std::vector<Comment> comments;
  Places places(text);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!opens_quoted(text[at])) continue;
    const std::size_t last = skip_quoted(text, at);
    if (text[at] == '#') {
      const std::size_t before = text.substr(0, at).find_last_not_of(" \t");
      const std::size_t after = text.find_first_not_of(" \t", last + 2);
      comments.push_back({.line = places.of(at).line,
                          .text = text.substr(at, last + 1 - at),
                          .alone = before == std::string_view::npos || text[before] == '\n',
                          .before_gap = after != std::string_view::npos && text[after] == '\n'});
    }
    at = last;
  }
  return comments;
}

bool has_shallow_keys(std::string_view text, Problems& problems) {
  int dots = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (opens_quoted(text[at])) {
      at = skip_quoted(text, at);
    } else if (text[at] == '\n' || text[at] == ',' || text[at] == '=') {
      dots = 0;
    } else if (text[at] == '.' && ++dots == kMaxKeyParts) {
      problems.error(Places(text).of(at), Phrase("too-many-dots", {{"most", kMaxKeyParts}}));
      return false;
    }
  }
  return true;
}

std::string mend_slips(std::string_view text, Problems& problems) { return Mender(text, problems).mend(); }

}  // namespace vedette
