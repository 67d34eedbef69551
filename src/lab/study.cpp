#include "lab/study.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace vedette::lab {
namespace {

using Simulations = std::vector<std::unique_ptr<Simulation>>;

void play_jobs(const Study& study, const Simulations& simulations, JobSource& jobs) {
  while (const std::optional<std::int64_t> index = jobs.next_game()) {
    Round round{*index};
    for (const std::unique_ptr<Simulation>& simulation : simulations) {
      std::optional<Played> played = simulation->play(study.pairing(*index), {&jobs.stopped});
      if (!played) return;
      round.games.push_back(std::move(*played));
    }
    jobs.add_round(std::move(round));
  }
}

}  // namespace

Study::Study(std::vector<Variant> versions, Batch games, std::optional<Sprt> test)
    : variants(std::move(versions)), batch(std::move(games)), sprt(test) {
  for (const std::string& player : batch.players) variants.at(0).require_player(player);
}

void play_rounds(const Study& study, JobSource& jobs, int threads, const std::function<void()>& prepare) {
  Simulations simulations;
  for (const Variant& variant : study.variants) simulations.push_back(variant.load());
  const auto work = [&](int) {
    try {
      if (prepare) prepare();
      play_jobs(study, simulations, jobs);
    } catch (...) {
      jobs.stopped = true;
      throw;
    }
  };
  const int workers = usable_threads(threads);
  tbb::task_arena(workers).execute([&] { tbb::parallel_for(0, workers, work, tbb::simple_partitioner()); });
}

}  // namespace vedette::lab
