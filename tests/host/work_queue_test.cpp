#include "host/work_queue.hpp"

#include "host/harness.hpp"

namespace vedette::host {
namespace {

TEST(WorkQueue, ATaskAbandonedWhileItWaitsEndsBeforeTheOneAheadOfIt) {
  TestClock clock;
  MemoryStore store{clock};
  SteppedRunner runner;
  const Environment env{built_in_games(), store, runner, clock, [](std::string_view) {}, Limits{}};
  WorkQueue queue(env, {.queue = "tasks", .allowed = std::chrono::hours(1)});
  const auto gone = std::make_shared<std::atomic<bool>>(false);
  std::vector<std::string> ended;
  for (const std::string name : {"first", "second", "third"}) {
    const auto task = std::make_shared<Task>();
    task->work = [](const ai::Interrupt&) {};
    task->done = [&ended, name](const std::exception_ptr& failure) {
      ended.push_back(failure ? name + " failed" : name);
    };
    if (name == "second") task->abandoned = gone;
    queue.submit("client", task);
  }
  *gone = true;
  queue.tick();
  EXPECT_EQ(queue.waiting_for("client"), 1);
  while (runner.step()) continue;
  EXPECT_THAT(ended, testing::ElementsAre("second failed", "first", "third"));
}

}  // namespace
}  // namespace vedette::host
