#include <fmt/format.h>

#include "cli/commands.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "games/list.hpp"

namespace vedette::cli {
namespace {

constexpr std::size_t kMaxRecordBytes = 64U << 20U;

std::string verdict(const Json& view) {
  if (view["result"].is_null()) return "unfinished";
  const std::string by_umpire = view.contains("verdict") ? " by the umpire's verdict" : "";
  if (view["result"] == "draw") return "draw" + by_umpire;
  return view["result"].get<std::string>() +
         (view["resigned"].is_null() ? " wins" + by_umpire : " wins by resignation");
}

// What a player should compare with his own notes, and what no replay can vouch for.
void describe_dice(const Match& match) {
  int given = match.header()["opening"].value("source", "") == "given" ? 1 : 0;
  int take_backs = 0;
  for (std::size_t index = 0; index < match.entry_count(); ++index) {
    const Json entry = match.entry(index);
    given += entry.value("source", "") == "given" ? 1 : 0;
    take_backs += entry.value("action", "") == kAcceptTakeBack ? 1 : 0;
  }
  if (given > 0) fmt::print("{} of them used dice that were given, which no key can vouch for\n", given);
  if (take_backs > 0) fmt::print("take-backs, each with fresh dice: {}\n", take_backs);
  if (const std::size_t restores = match.restores(std::nullopt).size(); restores > 0) {
    fmt::print("restores from a backup, each with fresh dice that the server chose: {}\n", restores);
  }
  const std::optional<DiceSeed>& seed = match.dice_key().seed;
  fmt::print("commitment: {}\n", seed ? to_hex(seed->commitment()) : "none, so nothing shows how the key was chosen");
  if (!seed) return;
  for (const Side side : kSides) {
    const std::optional<Digest>& contribution = seed->contributions[side];
    fmt::print("contribution of {}: {}\n", match.side_id(side), contribution ? to_hex(*contribution) : "none");
  }
}

}  // namespace

int replay(const std::string& path, const TextEncoding& encoding) {
  const std::string text = read_text_file(path, kMaxRecordBytes, encoding);
  std::unique_ptr<Match> match;
  try {
    match = replay_record(built_in_games(), parse_object(text));
  } catch (const BadInput& problem) {
    throw BadInput(fmt::format("{}: {}", path, problem.what()));
  }
  const Json view = match->view(std::nullopt);
  fmt::print("{} actions verified, to turn {}\n", match->entry_count(), view["turn"].get<int>());
  describe_dice(*match);
  fmt::print("score: {} {}, {} {}\n", match->side_id(0), view["score"][match->side_id(0)].get<int>(), match->side_id(1),
             view["score"][match->side_id(1)].get<int>());
  fmt::print("result: {}\nhash: {}\n", verdict(view), match->state_hash());
  return 0;
}

}  // namespace vedette::cli
