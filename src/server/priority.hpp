// Linux gives each thread a priority of its own, which a program without privileges can only lower.
#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include "host/environment.hpp"

namespace vedette::server {

inline void give_way(host::Priority priority, int thread = gettid()) {
  // In steps of `nice`, each of which costs about a fifth of a thread's share of a busy processor.
  const int steps = priority == host::Priority::BehindRequests ? 10 : 15;
  setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, getpid()) + steps);
}

}  // namespace vedette::server
