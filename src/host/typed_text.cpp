#include "host/typed_text.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace vedette::host {
namespace {

// Controls, the separators of lines and paragraphs, and the marks that embed, override or isolate a direction.
bool steers(char32_t point) {
  return point < 0x20 || (point >= 0x7F && point <= 0x9F) || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069);
}

std::string tidy(std::string_view text, char line_break, std::size_t most, std::string_view what) {
  std::string kept;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t point = take_letter(text);
    if (point == '\n' || point == '\t') kept += point == '\n' ? line_break : ' ';
    if (!steers(point)) kept += before.substr(0, before.size() - text.size());
  }
  kept.erase(kept.find_last_not_of(" \n") + 1);
  kept.erase(0, kept.find_first_not_of(" \n"));
  if (const std::size_t length = count_letters(kept); length > most) {
    throw BadInput(fmt::format("{} may have up to {} characters, and this has {}", what, most, length));
  }
  return kept;
}

}  // namespace

std::string tidy_name(std::string_view text, std::size_t most) { return tidy(text, ' ', most, "a name"); }

std::string tidy_note(std::string_view text, std::size_t most) { return tidy(text, ' ', most, "a note"); }

std::string tidy_message(std::string_view text, std::size_t most) {
  std::string message = tidy(text, '\n', most, "a message");
  if (message.empty()) throw BadInput("the message is empty");
  return message;
}

std::string tidy_notes(std::string_view text, std::size_t most) { return tidy(text, '\n', most, "a seat's notes"); }

}  // namespace vedette::host
