#pragma once

#include <cstddef>
#include <set>
#include <string>

namespace stashbase::profiles::learn {

struct Latitude {
  bool ids = false;  // a number, hash, version or the like stands for any other
  // Many names in one place stand for any, from this segment on, counted from 1. 0: nowhere.
  std::size_t names_from = 0;
};

// Patterns that cover `paths`, none of which holds a "*". A pattern keeps the first segment, unless
// `names_from` is 1.
std::set<std::string> generalise(std::set<std::string> paths, Latitude latitude);

}  // namespace stashbase::profiles::learn
