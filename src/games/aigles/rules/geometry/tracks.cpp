// The tracks of one half, for the log.
#include "games/aigles/rules/geometry/movers.hpp"

namespace vedette::aigles {

TrackRecorder::TrackRecorder(Period& period, int half) : period_(period), tracks_{half} {
  if (!period.is_logged()) return;
  place_ = period.events->size();
  period.report("A6.1", tracks_);
  for (Index unit = 0; unit < period.count(); ++unit) tracks_.units.push_back({unit});
  for (std::size_t at = 0; at < period.state.officers.size(); ++at)
    tracks_.officers.push_back({static_cast<Index>(at)});
  record(0);
}

void TrackRecorder::record(int frame) {
  for (event::Track& track : tracks_.units) track.frames[frame] = period_[track.piece].box;
  for (event::Track& track : tracks_.officers) track.frames[frame] = {period_.state.officers[track.piece].at};
}

void TrackRecorder::finish() {
  if (!period_.is_logged()) return;
  const auto never_moves = [](const event::Track& track) {
    return std::ranges::all_of(track.frames, [&](const Box& frame) { return frame == track.frames[0]; });
  };
  std::erase_if(tracks_.units, never_moves);
  std::erase_if(tracks_.officers, never_moves);
  (*period_.events)[place_].what = std::move(tracks_);
}

}  // namespace vedette::aigles
