#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <filesystem>
#include <fstream>
#include <numeric>

#include "core/error.hpp"
#include "core/unicode.hpp"

namespace vedette {
namespace {

// Two neighbours swapped are one slip, if they are the only one.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  if (const auto at = static_cast<std::size_t>(std::ranges::mismatch(from, to).in1 - from.begin());
      from.size() == to.size() && at + 1 < from.size() && from[at] == to[at + 1] && from[at + 1] == to[at] &&
      from.substr(at + 2) == to.substr(at + 2)) {
    return 1;
  }
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string read_file(const std::string& path, std::size_t most_bytes) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw BadInput(path + ": this is a folder, not a file");
  std::ifstream file(path, std::ios::binary);
  if (!file) throw BadInput(fmt::format("{}: {}", path, std::generic_category().message(errno)));
  std::string bytes;
  std::array<char, 65536> block{};
  while (file.read(block.data(), block.size()).gcount() > 0) {
    bytes.append(block.data(), file.gcount());
    if (bytes.size() > most_bytes) {
      throw BadInput(fmt::format("{}:1:1: the file is over the limit of {} MB", path, most_bytes >> 20U));
    }
  }
  return bytes;
}

std::string normalise_text(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t at = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0; at < text.size(); ++at) {
    if (!text.substr(at).starts_with("\r\n")) plain.push_back(text[at] == '\r' ? '\n' : text[at]);
  }
  return plain;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return lower;
}

std::vector<std::string_view> split_words(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  std::vector<std::string_view> words;
  for (std::size_t start = text.find_first_not_of(kBlanks); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(kBlanks, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(kBlanks, end);
  }
  return words;
}

std::optional<int> parse_int(std::string_view text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::optional<int> find_word(Words words, std::string_view word) {
  const auto found = std::ranges::find(words, lower_case(word), lower_case);
  if (found == words.end()) return std::nullopt;
  return static_cast<int>(found - words.begin());
}

std::string list_of_choices(Words words) {
  if (words.size() < 2) return words.empty() ? "" : std::string(words[0]);
  return fmt::format("{} or {}", fmt::join(words.first(words.size() - 1), ", "), words.back());
}

std::string_view closest_word(std::string_view word, Words words) {
  const std::string typed = lower_case(word.substr(0, 64));
  std::size_t least = typed.size() < 5 ? 2 : 3;
  std::string_view best;
  for (const std::string_view candidate : words) {
    if (candidate.size() >= typed.size() + least || typed.size() >= candidate.size() + least) continue;
    const std::size_t distance = edit_distance(typed, lower_case(candidate.substr(0, 64)));
    if (distance >= least) continue;
    least = distance;
    best = candidate;
  }
  return best;
}

std::string did_you_mean(std::string_view word, Words words) { return guess_among(word, words).message; }

std::size_t count_letters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); take_letter(text)) ++count;
  return count;
}

std::string_view first_letters(std::string_view text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) return text;
  std::size_t end = 0;
  for (std::string_view rest = text; text.size() - rest.size() <= most_bytes; take_letter(rest)) {
    end = text.size() - rest.size();
  }
  return text.substr(0, end);
}

std::string excerpt(std::string_view text) {
  constexpr int kMostLetters = 40;
  std::string_view rest = text;
  for (int letters = 0; letters < kMostLetters && !rest.empty(); ++letters) take_letter(rest);
  std::string shown(text.substr(0, text.size() - rest.size()));
  std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' '; }, ' ');
  return shown.size() < text.size() ? shown + "..." : shown;
}

std::string quote(std::string_view text) { return fmt::format("`{}`", excerpt(text)); }

}  // namespace vedette
