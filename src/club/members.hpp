// A member is a name, and a key of which only the hash is kept.
#pragma once

#include "club/club.hpp"
#include "club/items.hpp"

namespace vedette::club {

struct Member {
  std::string name;
  std::string key_hash;
  std::string client;
  std::int64_t created = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Member, name, key_hash, client, created)

class Members {
 public:
  Members(const host::Environment& env, const Options& options) : env_(env), options_(options), items_(env, "member") {}

  const std::map<std::string, Member>& all() const { return items_.all(); }
  // The id of whoever has the key; with no key, nothing. Throws Failure for one that is nobody's.
  std::string with_key(const std::string& key) const;
  // The same, but there must be a key.
  std::string require(const std::string& key) const;
  // Empty if he has gone.
  std::string name_of(const std::string& id) const;
  // Admits whoever has the key, or renames him if he is a member already. Returns his id.
  std::string join(const std::string& key, const Json& body, const std::string& client);
  bool remove(const std::string& id) { return items_.remove(id); }

 private:
  struct Tries {
    int joins = 0;
    int wrong_codes = 0;
  };

  std::string find(const std::string& key) const;
  void require_admission(const Json& body, const std::string& client);

  const host::Environment& env_;
  const Options& options_;
  Items<Member> items_;
  host::Time hour_began_ = env_.clock.steady();
  std::map<std::string, Tries> this_hour_;  // by client
};

}  // namespace vedette::club
