#include "core/base64.hpp"

#include "core/browser/script.hpp"

namespace vedette {

std::optional<std::string> from_base64(std::string_view text) { return call_script("fromBase64", {text}); }

}  // namespace vedette
