// Any game, for Python. All of it is immutable, so threads may share it and a clone costs nothing.
// JSON crosses as text, which keeps nlohmann out of the file that pybind11 already makes slow to compile.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "lab/batch.hpp"
#include "match/recorded_match.hpp"

namespace vedette::python {

using Faces = std::optional<std::vector<int>>;

// What one action led to.
struct Outcome {
  std::shared_ptr<const ActionResult> outcome;
  std::vector<int> dice;

  std::string events(Viewer viewer) const;
  bool ends_plan() const { return !dice.empty() || outcome->disclosure == Disclosure::Revealing; }
};

// A state, and the dice that are still to come.
class Moment {
 public:
  using Next = std::pair<Moment, Outcome>;

  Moment(Engine::Pointer state, KeyedDice dice) : state_(std::move(state)), dice_(std::move(dice)) {}

  const Engine& state() const { return *state_; }
  Next play(Side side, std::string_view action, const Faces& given) const;
  Moment reseeded(std::uint64_t seed) const;
  Moment sample(Side side, std::uint64_t seed) const;

  std::vector<std::string> actions(Side side) const;
  // `brief` is an object, as read_brief takes it.
  std::vector<std::string> plan(Side side, std::string_view player, std::uint64_t seed, std::string_view brief) const;
  std::string describe(Viewer viewer) const;
  std::string view(Viewer viewer) const;
  std::string answer(Side side, std::string_view request) const;

 private:
  void require_go(Side side) const;

  Engine::Pointer state_;
  KeyedDice dice_;
};

class Battle {
 public:
  using Entry = std::tuple<Side, std::string, Faces>;

  // A built-in name or a path. Throws BadInput with every problem that it has.
  Battle(const std::string& scenario, std::string_view options, const std::string& encoding);

  const Origin& origin() const { return *origin_; }
  const Engine& rules() const { return *origin_->rules; }
  std::string describe() const;
  Moment::Next start(std::uint64_t seed) const;
  // An entry with no dice of its own takes the seed's.
  std::string record(std::uint64_t seed, const std::vector<Entry>& entries) const;

 private:
  std::shared_ptr<const Origin> origin_;
};

std::string reply_for(const BadInput& problem);

}  // namespace vedette::python
