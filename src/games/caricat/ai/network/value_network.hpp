// The value network. Each unit is read by itself, twice hears from the units near it, and bears on each objective by
// how soon it could be there. From that it foretells each unit's fate, each objective's holder and, last, the result.
// It fits any map and any armies, and it treats the two sides alike.
#pragma once

#include "games/caricat/ai/network/features.hpp"

namespace vedette::caricat {

inline constexpr std::size_t kWide = 48;
inline constexpr std::size_t kToEnemies = 32;  // of a unit's layer. Its friends hear the rest
inline constexpr std::size_t kToFriends = kWide - kToEnemies;
inline constexpr std::size_t kToObjectives = 16;  // of its last
inline constexpr std::size_t kHearings = 2;
inline constexpr std::size_t kObjectiveWidth = 32;
inline constexpr std::size_t kMarginInputs = 8;

using Wide = ai::Values<kWide>;
using ObjectiveLayer = ai::Values<kObjectiveWidth>;

// What is foretold of a unit, each as a chance.
enum Fate : std::uint8_t { kIsEliminated, kLeavesByExit, kIsSoonHit, kIsSpent, kFates };

struct Hearing {
  ai::Matrix<std::size_t{kClosings} * (kEnemyRange + 1), kToEnemies> from_enemy;  // by Features::Pair's bearings
  ai::Matrix<kFriendRange + 1, kToFriends> from_friend;
  ai::Matrix<kWide, kWide> own;
  ai::Matrix<kWide, kWide> heard;
  Wide bias;
};

struct ValueNetwork {
  ai::Matrix<kSideInputs, kWide> side_to_unit;
  ai::Matrix<kUnitInputs, kWide> unit;
  std::array<Hearing, kHearings> hearings;
  ai::Matrix<kFates, kWide> fate;
  ai::Values<8> fate_bias;

  ai::Matrix<kSideInputs, kWide> side_to_objective;
  ai::Matrix<kObjectiveInputs, kWide> objective;
  std::array<ai::Matrix<kToObjectives, kWide>, 2> pressure;  // its own side's, and the enemy's
  ai::Matrix<kWide, kObjectiveWidth> objective_second;
  ObjectiveLayer objective_bias;
  ObjectiveLayer holder;

  ai::Matrix<kSideInputs, kWide> side_to_head;
  std::array<ai::Matrix<kWide, kWide>, 2> armies;
  std::array<ai::Matrix<kObjectiveWidth, kWide>, 2> objectives;
  ai::Matrix<kMarginInputs, kWide> margin;
  Wide result;
  ai::Values<kMarginInputs> margin_to_result;
};

// What the network made of a position, layer by layer.
struct Judgement {
  struct Unit {
    std::array<Wide, kHearings + 1> layers;
    std::array<Wide, kHearings> heard;
    std::array<float, kFates> fates;  // the last two, which only training reads, are not yet squashed
  };
  struct Objective {
    std::array<ai::Values<kToObjectives>, 2> pressure;  // all of these by side
    std::array<Wide, 2> first;
    std::array<ObjectiveLayer, 2> second;
    float held;  // the chance that it will be the first side's
  };

  std::vector<Unit> units;
  std::vector<Objective> objectives;
  std::array<Wide, 2> armies;
  std::array<ObjectiveLayer, 2> ground;
  std::array<ai::Values<kMarginInputs>, 2> margins;
  std::array<Wide, 2> head;
  float lead = 0;  // positive when the first side is ahead; ai::squash makes it a worth
};

// How much of each of a unit's signals reaches an objective. Some fade sooner than others, some stop where the unit
// could not be there in time, and the last are shared out among the objectives.
[[gnu::always_inline]] inline ai::Values<kToObjectives> reach_of(const Features::Approach& approach) {
  using Each = std::array<float, kToObjectives>;
  static constexpr Each kFading{6,    2,     1.2F,  0.7F, 0.7F, 0.45F, 0.45F, 0.3F,
                                0.2F, 0.12F, 0.06F, 0,    0.5F, 0.25F, 0.12F, 0.05F};
  static constexpr Each kJustInTime{1, 1, 1, 1, 1, 1, 0.5F, 0.6F, 0.5F, 0.3F, 0.2F, 1, 1, 0.6F, 0.5F, 0.3F};
  static constexpr Each kForEachSpare{0, 0, 6, 6, 0, 6, 0.5F, 0.6F, 0.4F, 0.25F, 0.15F, 0, 3, 0.6F, 0.3F, 0.2F};
  static constexpr Each kWhole{1, 1, 0.8F, 0.6F, 0.6F, 0.5F, 0.5F, 0.4F, 0.3F, 0.25F, 0.2F, 0.1F, 0, 0, 0, 0};
  static constexpr Each kShared{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0.8F, 0.7F, 0.6F};
  ai::Values<kToObjectives> reach;
#pragma GCC unroll 2
  for (std::size_t at = 0; at < kToObjectives; at += 8) {
    const ai::Lanes near = 1 - ai::lanes(kFading[at]) * approach.goes;
    const ai::Lanes time = ai::lanes(kJustInTime[at]) + ai::lanes(kForEachSpare[at]) * approach.spare;
    const ai::Lanes in_time = time > 1 ? 1 : time;
    ai::lanes(reach[at]) = (near > 0 ? near : 0) * (in_time > 0 ? in_time : 0) *
                           (ai::lanes(kWhole[at]) + ai::lanes(kShared[at]) * approach.share);
  }
  return reach;
}

void judge_position(const ValueNetwork& network, const Features& features, Judgement& judgement);

}  // namespace vedette::caricat
