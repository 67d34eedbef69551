// What a caller keeps to list and apply many actions, so that no game needs buffers of its own.
#pragma once

namespace vedette::ai {

// A game with nothing to keep is its own stepper, since its functions are static.
template <class G>
struct StepperOf {
  using Type = G;
};
template <class G>
  requires requires { typename G::Stepper; }
struct StepperOf<G> {
  using Type = typename G::Stepper;
};

// It has the game's list_actions and apply, with the same results. It serves one thread at a time.
template <class G>
using Stepper = typename StepperOf<G>::Type;

}  // namespace vedette::ai
