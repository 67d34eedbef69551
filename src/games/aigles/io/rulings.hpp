// The protocol's `rule` command: a question from the table, answered by the code that the game itself uses.
#pragma once

#include "core/json_fwd.hpp"
#include "games/aigles/io/rules_file.hpp"

namespace vedette::aigles {

// The answer's fields, with `rule` and `reason`. Throws BadInput, naming the field at fault.
Json ruling(const Json& request, const Tables& tables = default_tables());

}  // namespace vedette::aigles
