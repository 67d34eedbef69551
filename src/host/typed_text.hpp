// Names and messages, as players type them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace vedette::host {

// Each takes UTF-8, and drops outer blanks and the characters that steer a terminal or the direction of writing.
// They throw BadInput for more than `most` characters.
std::string tidy_name(std::string_view text, std::size_t most);
std::string tidy_note(std::string_view text, std::size_t most);
// It keeps its line breaks, and may not be empty.
std::string tidy_message(std::string_view text, std::size_t most);
// The same, but they may be.
std::string tidy_notes(std::string_view text, std::size_t most);

}  // namespace vedette::host
