#include "ai/simple_players.hpp"
#include "games/aigles/ai/lieutenant.hpp"
#include "games/aigles/ai/search/rehearsal.hpp"
#include "games/aigles/ai/search/search.hpp"
#include "games/aigles/game.hpp"

namespace vedette::aigles {
namespace {

class LieutenantPlayer final : public ai::Player<Game> {
 public:
  void plan(const ai::Situation<Game>& now, std::vector<Action>& plan) override {
    lieutenant_.command(now.scenario, now.state, now.side,
                        directive_at_a_glance(now.scenario, now.state, now.side, now.brief), {}, commands_,
                        now.interrupt);
    plan.push_back({commands_.front(), {commands_.begin() + 1, commands_.end()}});
  }

 private:
  Lieutenant lieutenant_;
  std::vector<Command> commands_;
};

}  // namespace
}  // namespace vedette::aigles

namespace vedette::ai {

using Aigles = aigles::Game;

template <>
std::vector<std::string_view> player_names<Aigles>() {
  return {"random", "passive", "lieutenant", "colonel", "marshal"};
}

template <>
std::vector<battle::Task> plan_of_battle<Aigles>(const Situation<Aigles>& now) {
  return aigles::rehearsed_plan(now);
}

template <>
std::unique_ptr<Player<Aigles>> make_player<Aigles>(std::string_view name) {
  if (name == "random") return std::make_unique<RandomPlayer<Aigles>>();
  if (name == "passive") return std::make_unique<PassivePlayer<Aigles>>();
  if (name == "lieutenant") return std::make_unique<aigles::LieutenantPlayer>();
  if (name == "colonel") return std::make_unique<aigles::Search>(aigles::kColonel);
  if (name == "marshal") return std::make_unique<aigles::Search>(aigles::kMarshal);
  return nullptr;
}

}  // namespace vedette::ai
