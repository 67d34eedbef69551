#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace vedette::aigles {

// A short list that never allocates.
template <class Item, int kMost>
struct SmallList {
  std::array<Item, kMost> items{};
  std::uint8_t count = 0;

  void add(const Item& item) { items[count++] = item; }
  // Keeps a sorted list sorted. It goes after those with an equal key.
  template <class Key>
  void insert_by(const Item& item, Key key) {
    int at = count++;
    for (; at > 0 && key(item) < key(items[at - 1]); --at) items[at] = items[at - 1];
    items[at] = item;
  }
  template <class Predicate>
  void remove_if(Predicate unwanted) {
    count = static_cast<std::uint8_t>(std::remove_if(begin(), end(), unwanted) - begin());
  }
  bool empty() const { return count == 0; }
  bool full() const { return count == kMost; }
  int size() const { return count; }
  Item* begin() { return items.data(); }
  Item* end() { return items.data() + count; }
  const Item* begin() const { return items.data(); }
  const Item* end() const { return items.data() + count; }
};

}  // namespace vedette::aigles
