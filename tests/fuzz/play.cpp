#include <sstream>

#include "cli/protocol.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "fuzz/targets.hpp"
#include "games/list.hpp"
#include "match/built_in_scenarios.hpp"
#include "match/keyed_dice.hpp"

namespace vedette::fuzz {

std::vector<std::string> lines_of(std::string_view bytes) {
  constexpr std::size_t kMostLines = 60;
  std::vector<std::string> lines;
  std::istringstream stream{std::string(bytes)};
  for (std::string line; lines.size() < kMostLines && std::getline(stream, line);) {
    const std::string lower = lower_case(line);
    if (lower.find("colonel") == std::string::npos && lower.find("marshal") == std::string::npos) lines.push_back(line);
  }
  return lines;
}

// The first line names a battle. Each other is an action, or a number to pick one of those offered.
void action_lines(std::string_view bytes) {
  const std::vector<std::string> lines = lines_of(bytes);
  std::unique_ptr<Match> match;
  if (lines.empty()) return;
  if (!accepted([&] {
        match = start_match(built_in_games(), built_in_scenario(lines[0]), Json::object(), key_from_seed(1));
      }))
    return;
  for (std::size_t at = 1; at < lines.size() && !match->over(); ++at) {
    const Side side = match->to_act()[0] ? 0 : 1;
    const std::optional<int> pick = parse_int(lines[at]);
    const Json offered = pick ? match->view(side)["actions"] : Json::array();
    if (!offered.empty()) {
      match->act(side, offered[static_cast<unsigned>(*pick) % offered.size()].get<std::string>(), std::nullopt);
      continue;
    }
    const std::string before = match->state_hash();
    if (accepted([&] { match->act(side, lines[at], std::nullopt); })) continue;
    require(match->state_hash() == before, "a refused action changed the game");
  }
  to_text(match->events(0, -1));
  require(replay_record(built_in_games(), record_of(*match))->state_hash() == match->state_hash(),
          "the record leads elsewhere");
}

void protocol_lines(std::string_view bytes) {
  cli::Protocol protocol(built_in_games(), built_in_scenario);
  for (const std::string& line : lines_of(bytes)) accepted([&] { to_text(protocol.answer(line)); });
}

}  // namespace vedette::fuzz
