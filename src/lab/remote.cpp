#include "lab/remote.hpp"

#include "core/json.hpp"
#include "match/recorded_match.hpp"

namespace vedette::lab {

Json briefing_of(const Study& study) {
  Json json{{"players", study.batch.players}, {"paired", study.batch.paired}, {"seed", study.batch.seed}};
  for (const Variant& variant : study.variants) json["variants"].push_back(variant.source());
  return json;
}

Study study_of(const GameList& games, const Json& briefing) {
  std::vector<Variant> variants;
  for (const Json& source : briefing["variants"]) {
    ScenarioDocument document = document_of(source);
    variants.emplace_back(games, document);
  }
  return {std::move(variants),
          {.players = briefing["players"], .paired = briefing["paired"], .seed = briefing["seed"]}};
}

void pack(const Round& round, Numbers& out) {
  out.insert(out.end(), {round.index, std::ssize(round.games)});
  for (const auto& [outcome, counts] : round.games) {
    out.insert(out.end(), {static_cast<std::int64_t>(outcome.result), outcome.score[0], outcome.score[1],
                           outcome.decisions, outcome.turns, outcome.losses, std::ssize(counts)});
    for (const Count& count : counts) out.push_back(std::int64_t{count.slot} << 32 | count.amount);
  }
}

Round unpack(const Numbers& in, std::size_t& at) {
  const auto next = [&] { return in.at(at++); };
  const auto small = [&] { return static_cast<int>(next()); };
  Round round{next()};
  round.games.resize(next());
  for (auto& [outcome, counts] : round.games) {
    outcome = {{static_cast<Result>(next()), {small(), small()}, next()}, small(), small()};
    counts.resize(next());
    for (Count& count : counts) {
      const std::int64_t both = next();
      count = {static_cast<std::int32_t>(both >> 32), static_cast<std::int32_t>(both)};
    }
  }
  return round;
}

}  // namespace vedette::lab
