#pragma once

#include <cstdint>
#include <map>
#include <mutex>

namespace culprit {

/// Threads put numbered items in, in any order. They are used one at a time, in the order of their numbers,
/// by the thread that has put in the one that was due. So no thread waits for another.
template <class Item>
class InOrder {
 public:
  /// Numbers count from 0.
  void put(std::uint64_t number, Item item, auto use) {
    std::unique_lock lock(mutex_);
    waiting_.emplace(number, std::move(item));
    if (in_use_) return;
    for (in_use_ = true; !waiting_.empty() && waiting_.begin()->first == due_; ++due_) {
      auto next = waiting_.extract(waiting_.begin());
      lock.unlock();
      use(std::move(next.mapped()));
      lock.lock();
    }
    in_use_ = false;
  }

 private:
  std::mutex mutex_;
  std::map<std::uint64_t, Item> waiting_;
  std::uint64_t due_ = 0;
  bool in_use_ = false;
};

}  // namespace culprit
