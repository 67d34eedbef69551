// The Engine of any Game. Each game's module instantiates it, with its `Advice` (game_adviser.hpp) and its `Team`
// (team_rules.hpp) if it has them.
#pragma once

#include "ai/play_out.hpp"
#include "battle/rules.hpp"
#include "core/json.hpp"
#include "match/both_sides.hpp"
#include "match/game_adviser.hpp"
#include "match/game_module.hpp"

namespace vedette {

template <Game G, class Advice = void, class Team = void>
class GameEngine final : public Engine {
 public:
  using ScenarioPointer = std::shared_ptr<const typename G::Scenario>;

  explicit GameEngine(ScenarioPointer scenario, typename G::State state = {})
      : scenario_(std::move(scenario)), state_(std::move(state)) {}

  std::string_view rules() const override { return G::kName; }
  std::string_view turn_rule() const override {
    if constexpr (requires { G::kTurnRule; }) return G::kTurnRule;
    return "";
  }
  const About& about() const override { return scenario_->about; }
  Json describe() const override { return G::describe(*scenario_); }
  Json describe_for(Viewer viewer) const override {
    Json description = describe();
    if constexpr (requires { G::hide_secrets(*scenario_, state_, viewer, description); }) {
      G::hide_secrets(*scenario_, state_, viewer, description);
    }
    return description;
  }
  std::vector<std::string_view> players() const override { return ai::player_names<G>(); }

  Simulated simulate(const std::array<std::string, 2>& names, std::uint64_t seed,
                     const ai::Interrupt& interrupt) const override {
    const auto first = ai::require_player<G>(names[0]);
    const auto second = ai::require_player<G>(names[1]);
    std::int64_t decisions = 0;
    const auto count = [&](Side, const typename G::Action&, const typename G::State&) { ++decisions; };
    const typename G::State end = ai::play_out<G>(*scenario_, {first.get(), second.get()}, seed, count, interrupt);
    return {G::result(*scenario_, end), G::score(*scenario_, end), decisions};
  }

  Step start(Dice& dice) const override {
    auto log = std::make_shared<Log>(scenario_);
    return {std::make_shared<GameEngine>(scenario_, G::start(*scenario_, dice, &log->events)), log};
  }

  Step play(Side side, std::string_view text, Dice& dice) const override {
    const typename G::Action action = G::legal_action(*scenario_, state_, side, text);
    auto after = std::make_shared<GameEngine>(*this);
    auto log = std::make_shared<Log>(scenario_);
    G::apply(*scenario_, after->state_, side, action, dice, &log->events);
    log->events.shrink_to_fit();
    log->disclosure = G::disclosure(*scenario_, state_, after->state_, action);
    log->action = G::write(*scenario_, action);
    return {after, log};
  }

  void check(Side side, std::string_view text) const override { G::legal_action(*scenario_, state_, side, text); }

  ToAct to_act() const override { return G::to_act(state_); }
  int turn() const override { return G::turn(state_); }
  Score score() const override { return G::score(*scenario_, state_); }
  Result result() const override { return G::result(*scenario_, state_); }
  Json view(Viewer viewer) const override { return G::view(*scenario_, state_, viewer); }
  void encode(Encoding& encoding) const override { G::encode(state_, encoding); }

  std::vector<std::string> actions(Side side, const Part& part) const override {
    return written(*scenario_, offered(side, part));
  }

  Json offers([[maybe_unused]] Side side, [[maybe_unused]] const Part& part) const override {
    if constexpr (requires { G::offers(*scenario_, offered(side, part)); })
      return G::offers(*scenario_, offered(side, part));
    return nullptr;
  }

  Json answer(Side side, const Json& request) const override {
    Rng rng(0);
    return G::answer(*scenario_, G::sample(*scenario_, state_, side, rng), side, request);
  }

  Pointer sample(Side side, std::uint64_t seed) const override {
    Rng rng(seed);
    return std::make_shared<GameEngine>(scenario_, G::sample(*scenario_, state_, side, rng));
  }

  Thinker thinker(Side side, std::string_view name, std::uint64_t seed, const ai::Brief& brief,
                  const Part& part) const override {
    const std::shared_ptr<ai::Player<G>> player = ai::require_player<G>(name);
    Rng rng(seed);
    typename G::State guess = G::sample(*scenario_, state_, side, rng);
    return [scenario = scenario_, guess = std::move(guess), player, side, rng, brief,
            part](const ai::Interrupt& interrupt) {
      Rng own = rng;
      std::vector<typename G::Action> plan;
      if constexpr (kHasTeams) {
        if (!part.is_whole() || part.stands_in) {
          const typename G::State shown = Team::shown_to_computer(*scenario, guess, side, part);
          player->plan({*scenario, shown, side, own, interrupt, brief}, plan);
          return written(*scenario, Team::own_plan(*scenario, guess, side, part, plan));
        }
      }
      player->plan({*scenario, guess, side, own, interrupt, brief}, plan);
      return written(*scenario, plan);
    };
  }

  AdviserPointer adviser([[maybe_unused]] Side side, [[maybe_unused]] std::uint64_t seed,
                         [[maybe_unused]] const Part& part) const override {
    if constexpr (!std::is_void_v<Advice>)
      return std::make_shared<GameAdviser<G, Advice, Team>>(scenario_, state_, side, seed, part);
    return nullptr;
  }

  std::vector<Share> shares() const override {
    if constexpr (kHasTeams) return Team::shares(*scenario_);
    return {};
  }

  int go() const override {
    if constexpr (kHasTeams) return Team::go(state_);
    return turn();
  }

  TeamDecision decision([[maybe_unused]] Side side) const override {
    if constexpr (kHasTeams) return Team::decision(*scenario_, state_, side);
    return {};
  }

  Claim claim(Side side, std::string_view text) const override {
    const typename G::Action action = G::legal_action(*scenario_, state_, side, text);
    Claim claim;
    if constexpr (kHasTeams) claim = Team::claim(*scenario_, state_, action);
    claim.written = G::write(*scenario_, action);
    return claim;
  }

  std::vector<std::string> known_pieces([[maybe_unused]] Viewer viewer) const override {
    std::vector<std::string> ids;
    if constexpr (kHasTeams) {
      for (const battle::Piece& piece : scenario_->terms.pieces) {
        const bool is_known = viewer == kBothSides || battle::knows_piece(scenario_->terms, state_.progress, viewer,
                                                                          static_cast<int>(ids.size()));
        ids.push_back(is_known ? piece.id : "");
      }
    }
    return ids;
  }

 private:
  static constexpr bool kHasTeams = !std::is_void_v<Team>;

  struct Log final : ActionResult {
    explicit Log(ScenarioPointer of) : scenario(std::move(of)) {}
    void append_events(Viewer viewer, Json& list) const override {
      for (const typename G::Event& event : events) {
        const auto told_to = [&](Viewer one) { return G::event_json(*scenario, event, one); };
        Json told = viewer == kBothSides ? both_sides(told_to(0), told_to(1), told_to(std::nullopt)) : told_to(viewer);
        if (!told.is_null()) list.push_back(std::move(told));
      }
    }
    ScenarioPointer scenario;
    std::vector<typename G::Event> events;
  };

  std::vector<typename G::Action> offered(Side side, [[maybe_unused]] const Part& part) const {
    std::vector<typename G::Action> actions;
    G::list_actions(*scenario_, state_, side, actions);
    if constexpr (kHasTeams) {
      if (!part.is_whole() && decision(side).at_once) {
        std::erase_if(
            actions, [&](const auto& action) { return !part.has_all(Team::claim(*scenario_, state_, action).pieces); });
      }
    }
    return actions;
  }

  static std::vector<std::string> written(const typename G::Scenario& scenario,
                                          const std::vector<typename G::Action>& actions) {
    std::vector<std::string> texts;
    texts.reserve(actions.size());
    for (const typename G::Action& action : actions) texts.push_back(G::write(scenario, action));
    return texts;
  }

  ScenarioPointer scenario_;
  typename G::State state_;
};

template <Game G, class Advice = void, class Team = void>
Engine::Pointer load_engine(ScenarioDocument& document) {
  auto scenario = read_scenario<G>(document);
  return scenario ? std::make_shared<GameEngine<G, Advice, Team>>(std::move(scenario)) : nullptr;
}

}  // namespace vedette
