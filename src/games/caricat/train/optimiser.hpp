// Takes a network's weights down the slope of its loss. Each large matrix takes an orthogonalised step (Muon, by Jordan
// and others), which learns rare inputs about as quickly as common ones. The rest take Adam's.
#pragma once

#include <vector>

#include "games/caricat/ai/network/networks.hpp"

namespace vedette::caricat {

template <class Network>
std::span<float> parameters_of(Network& network) {
  return {reinterpret_cast<float*>(&network), sizeof(Network) / sizeof(float)};
}

// A run of rows, each kWide long, among a network's parameters.
struct Block {
  std::size_t start;
  std::size_t rows;
};

std::vector<Block> blocks_of(const ValueNetwork& network);
std::vector<Block> blocks_of(const PolicyNetwork& network);

class Optimiser {
 public:
  Optimiser(std::size_t parameters, std::vector<Block> blocks)
      : blocks_(std::move(blocks)), momentum_(parameters), energy_(parameters), step_(parameters) {}

  void step(std::span<float> weights, std::span<const float> slopes, float rate);

 private:
  std::vector<Block> blocks_;
  std::vector<float> momentum_;
  std::vector<float> energy_;
  std::vector<float> step_;
};

}  // namespace vedette::caricat
