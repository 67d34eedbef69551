// The functions of web/engine/index.ts, which do in a browser what C libraries do elsewhere.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace vedette {

// Bytes go in and come out. Nothing comes if the function refuses what it was given.
std::optional<std::string> call_script(const char* function, std::initializer_list<std::string_view> arguments);

}  // namespace vedette
