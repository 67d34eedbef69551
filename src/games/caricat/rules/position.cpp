#include "games/caricat/rules/position.hpp"

namespace vedette::caricat {

// Out of line, so that the rules' own code stays small.
void Play::record(Event event) { events_->push_back(std::move(event)); }

}  // namespace vedette::caricat
