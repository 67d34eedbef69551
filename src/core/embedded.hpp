// Files that the build puts inside the program.
#pragma once

#include <span>
#include <string_view>

namespace vedette {

struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
  std::string_view sha256;
};

std::span<const EmbeddedFile> problem_files();   // the English of a file's problems, in the core room
std::span<const EmbeddedFile> scenario_files();  // scenarios/, in the match room
std::span<const EmbeddedFile> rules_files();     // scenarios/rules/, in the room of the game that reads them
std::span<const EmbeddedFile> client_files();    // the built web client, in the server room

}  // namespace vedette
