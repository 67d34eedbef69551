// What `--help` and `--version` say beyond the flags.
#pragma once

#include <string>
#include <string_view>

namespace vedette::cli {

std::string program_description();
// For the man page and for the Debian package.
std::string program_title();
std::string package_description();
// The foot of the help of a command such as "vedette" or "vedette import map".
std::string examples_of(std::string_view command);
// The program's version, and those of the formats and rules that it reads.
std::string version_text(std::string_view version);

}  // namespace vedette::cli
