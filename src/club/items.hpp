// One kind of the club's items, kept in memory and written through to the store.
#pragma once

#include <map>
#include <string>

#include "core/json.hpp"
#include "host/environment.hpp"
#include "host/store.hpp"

namespace vedette::club {

// `Item` converts to and from JSON. A write that throws has changed nothing.
template <class Item>
class Items {
 public:
  Items(const host::Environment& env, std::string kind) : store_(env.store), kind_(std::move(kind)) {
    try {
      for (const auto& [id, text] : store_.items(kind_)) read(env, id, text);
    } catch (const host::Damaged&) {  // NOLINT(bugprone-empty-catch): it is in the log, and the games must go on
    }
  }

  const std::map<std::string, Item>& all() const { return all_; }
  // Null if there is none.
  const Item* find(const std::string& id) const {
    const auto found = all_.find(id);
    return found == all_.end() ? nullptr : &found->second;
  }
  void put(const std::string& id, Item item) {
    store_.put_item(kind_, id, to_text(item));
    all_[id] = std::move(item);
  }
  // Returns whether there was one.
  bool remove(const std::string& id) {
    const auto found = all_.find(id);
    if (found == all_.end()) return false;
    store_.put_item(kind_, id, "");
    all_.erase(found);
    return true;
  }
  // A copy, so that items can be removed on the way through it.
  std::vector<std::string> ids() const {
    std::vector<std::string> list;
    list.reserve(all_.size());
    for (const auto& [id, item] : all_) list.push_back(id);
    return list;
  }

 private:
  void read(const host::Environment& env, const std::string& id, const std::string& text) {
    try {
      all_[id] = Json::parse(text).get<Item>();
    } catch (const Json::exception&) {
      env.log_error("the club's " + kind_ + " " + id + " is damaged, and is left out");
    }
  }

  host::ItemStore& store_;
  std::string kind_;
  std::map<std::string, Item> all_;
};

}  // namespace vedette::club
