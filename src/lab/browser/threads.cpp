#include "lab/threads.hpp"

namespace vedette::lab {

int usable_threads(int /*asked*/) { return 1; }

void on_each_thread(int /*asked*/, const std::function<void()>& work) { work(); }

}  // namespace vedette::lab
