// The policy network, which guesses what the value network would think of a unit's choices, at a fiftieth of the cost.
// It starts from what that network made of each unit and objective as the activation began.
#pragma once

#include "games/caricat/ai/choices.hpp"
#include "games/caricat/ai/network/value_network.hpp"

namespace vedette::caricat {

inline constexpr std::size_t kUnitSummary = 2 * kWide;
inline constexpr std::size_t kObjectiveSummary = 2 * kObjectiveWidth + 8;
inline constexpr std::size_t kPolicyWidth = 16;
inline constexpr int kNeighbourKinds = kEnemyRange + 2 * kFriendRange + 1;

// A score is this much of a lead.
inline constexpr float kScoreUnit = 0.01F;

struct PolicyNetwork {
  ai::Matrix<kUnitSummary, kWide> mover;
  ai::Matrix<kUnitSummary, kWide> target;
  std::array<ai::Matrix<kUnitSummary, kWide>, 2> neighbour;  // a friend, and an enemy
  ai::Matrix<kNeighbourKinds, kWide> from_neighbour;
  ai::Matrix<kObjectiveSummary, kWide> objective;
  ai::Matrix<kUnitInputs, kWide> choice;
  ai::Matrix<kWide, kPolicyWidth> second;
  ai::Values<kPolicyWidth> second_bias;
  ai::Values<kPolicyWidth> score;
  Wide first_to_score;
};

// A judgement, as one side's policy takes it.
struct Summary {
  struct Unit {
    ai::Inputs<kUnitSummary> in;
    UnitId id;
    bool is_enemy;
  };
  struct Objective {
    ai::Inputs<kObjectiveSummary> in;
    float stake;
    float held;  // the chance that it will be this side's
  };

  std::vector<Unit> units;          // those on the map
  std::vector<std::uint16_t> rows;  // by unit
  std::vector<Objective> objectives;
};

struct ChoiceFeatures {
  struct Neighbour {
    std::uint16_t row;
    std::uint16_t kind;  // by side and distance, and whether it has yet to move
  };

  UnitInputs in;
  std::uint16_t mover = kNobody;  // these are rows
  std::uint16_t target = kNobody;
  std::vector<Neighbour> neighbours;
  std::vector<std::array<float, 2>> progress;  // toward each objective: near it, and from afar
};

// What each row of a summary tells the choices near it.
struct Signals {
  std::vector<Wide> units;
  std::vector<Wide> objectives;
  std::uint16_t last_mover = kNobody;
  Wide of_last_mover;
};

struct ChoiceLayers {
  Wide first;
  ai::Values<kPolicyWidth> second;
};

// choice_features.cpp
void summarise(const Position& at, Side side, const Features& features, const Judgement& judgement, Summary& summary);
void describe_choice(const Position& at, const Marches& marches, const Summary& summary, const Choice& choice,
                     ChoiceFeatures& features);

// policy_network.cpp
void find_signals(const PolicyNetwork& network, const Summary& summary, Signals& signals);
// Ending the activation scores 0.
float score_choice(const PolicyNetwork& network, const Summary& summary, Signals& signals,
                   const ChoiceFeatures& features, ChoiceLayers& layers);

}  // namespace vedette::caricat
