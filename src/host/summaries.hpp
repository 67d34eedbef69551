// A list of games, none of which is loaded for it.
#pragma once

#include "host/environment.hpp"
#include "host/request.hpp"

namespace vedette::host {

// A game that cannot be shown has `error` and `status` in its place.
void list_summaries(const Environment& env, const Call& call);

}  // namespace vedette::host
