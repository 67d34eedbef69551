// A checkpoint as JSON, to be kept on disk.
#pragma once

#include "lab/study_results.hpp"

namespace vedette::lab {

Json checkpoint_json(const Checkpoint& checkpoint);
// Nothing if it does not fit the study, as when another version counted other things.
std::optional<Checkpoint> read_checkpoint(const Json& json, const Study& study);

}  // namespace vedette::lab
