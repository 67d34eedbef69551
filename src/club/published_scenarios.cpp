#include "club/published_scenarios.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "match/match.hpp"

namespace vedette::club {

void PublishedScenarios::set(const std::string& id, const std::string& member, const Json& body) {
  const bool publishes = bool_field(body, "published", true);
  const Published* before = items_.find(id);
  if (publishes || before == nullptr || before->member != member) kept_.require_token(id, string_field(body, "token"));
  if (!publishes) {
    items_.remove(id);
    return;
  }
  const auto is_his_other = [&](const auto& each) { return each.second.member == member && each.first != id; };
  if (std::cmp_greater_equal(std::ranges::count_if(items_.all(), is_his_other), limits_.scenarios_per_member)) {
    throw host::Failure(host::status::kTooMany,
                        fmt::format("a member may publish up to {} scenarios", limits_.scenarios_per_member),
                        "too-many-published");
  }
  // This refuses one that cannot be played.
  const auto match = start_match(env_.games, kept_.find(id), Json::object(), Digest{});
  items_.put(id, {member, env_.clock.unix_time(), std::string(match->rules()), Json(match->about()).at("name")});
}

Json PublishedScenarios::list() {
  Json::array_t list;
  for (const std::string& id : items_.ids()) {
    if (!env_.store.find_scenario(id)) {
      items_.remove(id);
      continue;
    }
    const Published& one = *items_.find(id);
    list.push_back({{"id", id},
                    {"member", one.member},
                    {"by", members_.name_of(one.member)},
                    {"published", one.published},
                    {"rules", one.rules},
                    {"name", one.name}});
  }
  std::ranges::stable_sort(list, std::greater(),
                           [](const Json& one) { return one.at("published").get<std::int64_t>(); });
  return list;
}

void PublishedScenarios::forget_member(const std::string& member) {
  for (const std::string& id : items_.ids()) {
    if (items_.find(id)->member == member) items_.remove(id);
  }
}

}  // namespace vedette::club
