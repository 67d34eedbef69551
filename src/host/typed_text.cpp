#include "host/typed_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"

namespace vedette::server {
namespace {

bool begins_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

// UTF-8 sorts as its code points do.
bool is_control(std::string_view character) {
  const auto within = [&](std::string_view first, std::string_view last) {
    return character >= first && character <= last;
  };
  return character < " " || within("\x7F", "\xC2\x9F") || within("\xE2\x80\xA8", "\xE2\x80\xAE") ||
         within("\xE2\x81\xA6", "\xE2\x81\xA9");
}

std::string tidy(std::string_view text, char line_break, std::size_t most, std::string_view what) {
  std::string kept;
  while (!text.empty()) {
    const std::string_view character(text.begin(), std::find_if(text.begin() + 1, text.end(), begins_character));
    text.remove_prefix(character.size());
    if (character == "\n" || character == "\t") kept += character == "\n" ? line_break : ' ';
    if (!is_control(character)) kept += character;
  }
  kept.erase(kept.find_last_not_of(" \n") + 1);
  kept.erase(0, kept.find_first_not_of(" \n"));
  if (const std::size_t length = std::ranges::count_if(kept, begins_character); length > most) {
    throw BadInput(fmt::format("{} may have up to {} characters, and this has {}", what, most, length));
  }
  return kept;
}

}  // namespace

std::string tidy_name(std::string_view text, std::size_t most) { return tidy(text, ' ', most, "a name"); }

std::string tidy_message(std::string_view text, std::size_t most) {
  std::string message = tidy(text, '\n', most, "a message");
  if (message.empty()) throw BadInput("the message is empty");
  return message;
}

}  // namespace vedette::server
