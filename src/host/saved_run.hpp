// A run of the lab as a file: its plan, and its results so far.
#pragma once

#include "host/lab_run.hpp"

namespace vedette::host {

Json saved_run_of(const LabRun& run);
// It has ended, under a new id. Slow. Throws BadInput or Failure for a file that is damaged, newer or too large.
std::shared_ptr<LabRun> run_in_file(LabGames& games, const std::string& client, const Json& saved);

}  // namespace vedette::host
