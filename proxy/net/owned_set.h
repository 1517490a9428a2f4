#pragma once

#include <algorithm>
#include <memory>
#include <unordered_map>

#include "proxy/net/loop.h"

namespace stashbase::proxy {

// Owns objects that end themselves from within their own handlers.
template <typename Object>
class OwnedSet {
 public:
  template <typename Made = Object, typename... Arguments>
  Object& add(Arguments&&... arguments) {
    auto made = std::make_unique<Made>(std::forward<Arguments>(arguments)...);
    Object* object = made.get();
    objects_.emplace(object, std::move(made));
    return *object;
  }
  void retire(Loop& loop, Object& object) {
    loop.retire(std::move(objects_.extract(&object).mapped()));
  }
  template <typename Test>
  bool all(Test test) const {
    return std::ranges::all_of(objects_, [&](const auto& entry) { return test(*entry.first); });
  }
  void clear() { objects_.clear(); }

 private:
  std::unordered_map<Object*, std::unique_ptr<Object>> objects_;
};

}  // namespace stashbase::proxy
