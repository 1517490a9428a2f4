#pragma once

#include <string>
#include <vector>

#include "profiles/find.h"

namespace stashbase::launcher {

struct RunOptions {
  profiles::Selection profile;
  std::vector<std::string> command;  // empty: the user's shell
  bool contained = true;
  bool trust_proxy_ca = false;
  std::string backend;  // empty: the profile's
  bool guard = true;
  bool worktree = false;
  bool audit_log = true;
  std::vector<std::string> config_env;  // NAME=value
  int proxy_port = 0;                   // 0: a free one
};

// One run, from reading the profile to the summary. Returns the agent's exit status. A failure
// before launch throws, with the fix, and starts nothing.
int run_agent(const RunOptions& options);

}  // namespace stashbase::launcher
