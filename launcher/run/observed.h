#pragma once

#include <string>
#include <vector>

#include "profiles/find.h"
#include "profiles/learn/learn.h"

namespace stashbase::launcher {

// What runs asked of the network, for profiles::learn::propose().
struct Observed {
  std::vector<std::string> sessions;
  profiles::Selection profile;             // the one that the first of them used
  std::vector<profiles::learn::Use> uses;  // each once
  std::size_t damaged_lines = 0;
};

// Each of `sessions` is the id of a run or of one of its events. With none, it is the latest run
// in the working folder, and if `profile` is given, with that. Throws std::runtime_error with the
// fix.
Observed observe(const profiles::Folders& folders, std::vector<std::string> sessions,
                 const profiles::ProfileText* profile = nullptr);

}  // namespace stashbase::launcher
