// The Subject of any Game. Each game's file in this folder gives it a Scribe, who turns that game's events into Notes.
#pragma once

#include "ai/play_out.hpp"
#include "core/json.hpp"
#include "lab/simulation.hpp"

namespace vedette::lab {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

template <Game G, class Scribe>
class GameSubject final : public Subject {
 public:
  explicit GameSubject(ScenarioDocument& document)
      : scenario_(read_scenario<G>(document)), battle_(Scribe::survey(*scenario_)) {}

  const Battle& battle() const override { return battle_; }

  std::optional<Played> play(const Pairing& pairing, const ai::Interrupt& interrupt) const override {
    Notes notes(battle_);
    Scribe scribe(*scenario_, battle_, notes);
    std::vector<typename G::Event> events;
    std::int64_t decisions = 0;
    const auto watch = [&](Side side, const typename G::Action& action, const typename G::State& after) {
      ++decisions;
      scribe.hear(side, action, events, after);
      events.clear();
    };
    const typename G::State end = play_out(pairing, watch, interrupt, &events);
    const Result result = G::result(*scenario_, end);
    if (result == Result::Unfinished) return std::nullopt;
    for (int unit = 0; unit < std::ssize(end.units); ++unit) notes.fate(unit, scribe.fate_of(end.units[unit]));
    return notes.finish({result, G::score(*scenario_, end), decisions});
  }

  std::optional<std::vector<Decision>> decisions(const Pairing& pairing,
                                                 const ai::Interrupt& interrupt) const override {
    std::vector<Decision> made;
    const auto watch = [&](Side side, const typename G::Action& action, const typename G::State&) {
      made.push_back({side, G::write(*scenario_, action)});
    };
    if (G::to_act(play_out(pairing, watch, interrupt, nullptr)) != ToAct{}) return std::nullopt;
    return made;
  }

 private:
  typename G::State play_out(const Pairing& pairing, const auto& watch, const ai::Interrupt& interrupt,
                             std::vector<typename G::Event>* events) const {
    const auto first = ai::require_player<G>(pairing.players[0]);
    const auto second = ai::require_player<G>(pairing.players[1]);
    return ai::play_out<G>(*scenario_, {first.get(), second.get()}, pairing.seed, watch, interrupt, events);
  }

  std::shared_ptr<const typename G::Scenario> scenario_;
  Battle battle_;
};

}  // namespace vedette::lab
