#pragma once

#include <optional>
#include <string_view>

namespace vedette {

// Nothing unless all the text is one finite number, such as -1.5 or 1.2e+03.
std::optional<double> parse_decimal(std::string_view text);

}  // namespace vedette
