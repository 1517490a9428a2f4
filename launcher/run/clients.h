#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "launcher/run/variables.h"

namespace stashbase::launcher {

// How the agent gets to the proxy.
struct Access {
  std::string proxy_url;
  std::string direct_hosts;
  std::filesystem::path bundle;
  std::filesystem::path authority;
  bool contained = true;
};

// Applies clients.toml: points clients at the proxy and its CA, and adapts the agents that need it.
// `placeholders` are the variables that hold one.
void prepare_clients(const Access& access, Variables placeholders, Variables& variables,
                     std::vector<std::string>& command);

}  // namespace stashbase::launcher
