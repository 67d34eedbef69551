// A study and its games in the form in which they pass to another machine or worker, and back.
#pragma once

#include "lab/study.hpp"

namespace vedette::lab {

using Numbers = std::vector<std::int64_t>;

// The scenario goes with it, so only the sender needs the file.
Json briefing_of(const Study& study);
// Enough of the study to play its rounds.
Study study_of(const GameList& games, const Json& briefing);

void pack(const Round& round, Numbers& out);
// Moves `at` past it.
Round unpack(const Numbers& in, std::size_t& at);

}  // namespace vedette::lab
