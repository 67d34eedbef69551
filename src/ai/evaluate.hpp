// A game's fitted evaluation, for code that serves any game.
#pragma once

namespace vedette::ai {

// Network::value of an unfinished state. Each game defines it, in its own folder.
template <class G>
float evaluate(const typename G::Scenario& scenario, const typename G::State& state);

}  // namespace vedette::ai
