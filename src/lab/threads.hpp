// The threads that the lab plays on. In a browser there is one.
#pragma once

#include <functional>

namespace vedette::lab {

// As many as were asked for, or for 0 all that there are, but never more than the cores.
int usable_threads(int asked);
// Runs `work` once for each usable thread, at the same time, and throws what any of them threw.
void on_each_thread(int asked, const std::function<void()>& work);

}  // namespace vedette::lab
