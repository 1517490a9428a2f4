#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "launcher/run/variables.h"
#include "profiles/document.h"

namespace stashbase::launcher {

// A text or list of texts in a table of our own. Empty if the key is absent.
std::vector<std::string> texts(profiles::Table& table, std::string_view key);

// How the agent gets to the proxy.
struct Access {
  std::string proxy_url;
  std::string direct_hosts;
  std::filesystem::path bundle;
  std::filesystem::path authority;
  std::filesystem::path wgetrc;
  bool contained = true;
};

// Applies clients.toml: points clients at the proxy and its CA, and adapts the agents that need it.
// `placeholders` are the variables that hold one.
void prepare_clients(const Access& access, Variables placeholders, Variables& variables,
                     std::vector<std::string>& command);

}  // namespace stashbase::launcher
