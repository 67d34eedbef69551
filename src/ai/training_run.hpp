// Self-play that fits a game's evaluation.
#pragma once

#include <fmt/format.h>

#include "ai/trainer.hpp"

namespace vedette::ai {

// `learn` plays game number `index` of `games`, with the trainer's present network, and learns from it.
template <class Net>
std::string train(void (*learn)(Trainer<Net>& trainer, int index, int games), int games) {
  Trainer<Net> trainer(1);
  for (int index = 0; index < games; ++index) {
    learn(trainer, index, games);
    if ((index + 1) % 2000 == 0) {
      fmt::print(stderr, "{} games: squared error {:.4f}\n", index + 1, trainer.take_error());
    }
  }
  return trainer.weights_text();
}

}  // namespace vedette::ai
