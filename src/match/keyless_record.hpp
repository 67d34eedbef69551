// The record of an unfinished game, in the form in which it may leave its host: nothing in it foretells a die.
#pragma once

#include "match/match.hpp"

namespace vedette {

// It has no key or seed, and all its dice are given. It keeps what was undone or taken back, so that every seq, and
// what can still be undone, stay as they are.
Json keyless_record_of(const Match& match);
// Replays one, and rolls from `seed` thereafter. Null if it was interrupted.
std::unique_ptr<Match> resume_record(const GameList& games, Json record, const DiceSeed& seed,
                                     const ai::Interrupt& interrupt);

}  // namespace vedette
