#include "lab/threads.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>

namespace vedette::lab {

int usable_threads(int asked) {
  const int cores = tbb::this_task_arena::max_concurrency();
  return asked > 0 ? std::min(asked, cores) : cores;
}

void on_each_thread(int asked, const std::function<void()>& work) {
  const int workers = usable_threads(asked);
  tbb::task_arena(workers).execute(
      [&] { tbb::parallel_for(0, workers, [&](int) { work(); }, tbb::simple_partitioner()); });
}

}  // namespace vedette::lab
