// So much of a thing at any one time, and less for each holder. Any thread may use it.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace vedette::host {

class Quota {
 public:
  // Given back when the last copy goes, which must be before the quota does.
  using Share = std::shared_ptr<void>;

  Quota(std::size_t most, std::size_t most_each) : most_(most), most_each_(most_each) {}

  // Null if the limit has been reached, which the last share may pass. With no holder, only the total counts.
  Share take(const std::optional<std::string>& holder, std::size_t amount = 1) {
    const std::lock_guard lock(mutex_);
    if (taken_ >= most_ || (holder && held_.contains(*holder) && held_[*holder] >= most_each_)) return nullptr;
    taken_ += amount;
    if (holder) held_[*holder] += amount;
    return {this, [holder, amount](Quota* quota) { quota->give_back(holder, amount); }};
  }

 private:
  void give_back(const std::optional<std::string>& holder, std::size_t amount) {
    const std::lock_guard lock(mutex_);
    taken_ -= amount;
    if (holder) held_[*holder] -= amount;
    if (holder && held_[*holder] == 0) held_.erase(*holder);
  }

  std::mutex mutex_;
  std::size_t most_;
  std::size_t most_each_;
  std::size_t taken_ = 0;
  std::map<std::string, std::size_t> held_;
};

}  // namespace vedette::host
