// The editor's scenarios that their authors have put on the club page.
#pragma once

#include "club/members.hpp"
#include "host/kept_scenarios.hpp"

namespace vedette::club {

struct Published {
  std::string member;
  std::int64_t published = 0;
  std::string rules;
  Json name;  // as it then was
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Published, member, published, rules, name)

class PublishedScenarios {
 public:
  PublishedScenarios(const host::Environment& env, const Limits& limits, const Members& members,
                     host::KeptScenarios& kept)
      : env_(env), limits_(limits), members_(members), kept_(kept), items_(env, "scenario") {}

  // `body` has `published`, and the scenario's `token` unless he is withdrawing his own.
  void set(const std::string& id, const std::string& member, const Json& body);
  // The newest first. It forgets those that have been deleted.
  Json list();
  bool remove(const std::string& id) { return items_.remove(id); }
  void forget_member(const std::string& member);

 private:
  const host::Environment& env_;
  const Limits& limits_;
  const Members& members_;
  host::KeptScenarios& kept_;
  Items<Published> items_;
};

}  // namespace vedette::club
