#include "lab/study.hpp"

namespace vedette::lab {
namespace {

void play_jobs(const Study& study, const Simulations& simulations, JobSource& jobs) {
  while (const std::optional<std::int64_t> index = jobs.next_game()) {
    std::optional<Round> round = play_round(study, simulations, *index, {&jobs.stopped});
    if (!round) return;
    jobs.add_round(std::move(*round));
  }
}

}  // namespace

Study::Study(std::vector<Variant> versions, Batch games, std::optional<Sprt> test)
    : variants(std::move(versions)), batch(std::move(games)), sprt(test) {
  for (const std::string& player : batch.players) variants.at(0).require_player(player);
}

Simulations load_simulations(const Study& study) {
  Simulations simulations;
  for (const Variant& variant : study.variants) simulations.push_back(variant.load());
  return simulations;
}

std::optional<Round> play_round(const Study& study, const Simulations& simulations, std::int64_t index,
                                const ai::Interrupt& interrupt) {
  Round round{index};
  for (const std::unique_ptr<Simulation>& simulation : simulations) {
    std::optional<Played> played = simulation->play(study.pairing(index), interrupt);
    if (!played) return std::nullopt;
    round.games.push_back(std::move(*played));
  }
  return round;
}

void play_rounds(const Study& study, JobSource& jobs, int threads, const std::function<void()>& prepare) {
  const Simulations simulations = load_simulations(study);
  on_each_thread(threads, [&] {
    try {
      if (prepare) prepare();
      play_jobs(study, simulations, jobs);
    } catch (...) {
      jobs.stopped = true;
      throw;
    }
  });
}

}  // namespace vedette::lab
