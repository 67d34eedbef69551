#include "workshop/key_order.hpp"

#include <algorithm>
#include <map>

#include "core/json.hpp"
#include "core/text.hpp"
#include "games/aigles/rules/tables.hpp"
#include "workshop/comments.hpp"

namespace vedette::workshop {
namespace {

using Orders = std::map<std::string_view, std::vector<std::string_view>>;

void follow(const Node& table, std::string_view name, Orders& orders) {
  for (const Node& member : table.children) {
    if (table.kind == Node::Kind::Table) orders[name].emplace_back(member.key);
    follow(member, member.key, orders);
  }
}

Orders known_orders() {
  constexpr auto kOrders = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"",
       "format rules name date turns starts_at minutes_per_turn rules_file briefing history estimates source options "
       "house battle_rules tables map table side objective brigade leader officer unit"},
      {"source", "title url"},
      {"battle_rules", "text house"},
      {"map", "metres_per_hex terrain height rivers streams roads railways label"},
      {"table", "width depth area line label"},
      {"area", "kind height points"},
      {"line", "kind width points"},
      {"label", "text hex at kind offset angle"},
      {"side", "id name flag stripes base cavalry_activation briefing"},
      {"objective", "id name hex at radius points holder"},
      {"brigade", "id side name short order place friend"},
      {"leader", "id side name short hex initiative radius bonus order arrives arrival_roll"},
      {"officer", "id side name short at charisma command brigades arrives"},
      {"unit",
       "id side name short kind symbol leader brigade arm figures men status drill light traits hex at facing "
       "formation cohesion fatigue strength morale fire hits activation order place friend points arrives"},
  });
  Orders orders;
  for (const auto& [name, keys] : kOrders) orders[name] = split_words(keys);
  follow(aigles::default_tables_node(), "tables", orders);
  return orders;
}

}  // namespace

std::vector<Member> members_in_order(const Json& table, std::string_view name) {
  static const Orders orders = known_orders();
  static const std::vector<std::string_view> languages{"en", "it", "fr"};
  const auto known = orders.find(name);
  const std::vector<std::string_view>& order = known == orders.end() ? languages : known->second;
  std::vector<Member> members;
  for (auto entry = table.begin(); entry != table.end(); ++entry) {
    if (entry.key() != kCommentsKey && !entry->is_null()) members.push_back({entry.key(), &*entry});
  }
  std::ranges::stable_sort(members, {}, [&](const Member& one) { return std::ranges::find(order, one.key); });
  return members;
}

}  // namespace vedette::workshop
