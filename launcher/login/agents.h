#pragma once

#include <string>
#include <vector>

#include "profiles/folders.h"
#include "proxy/login/protocol.h"

namespace stashbase::launcher::login {

// A table of agents.toml.
struct Agent {
  std::string program;
  std::filesystem::path file;
  bool follows_links = false;
  std::vector<std::string> login_command;
  std::vector<std::string> sign_in_pages;
  std::vector<std::string> outranks;
  std::string servers_file;
  std::string servers_key;
  proxy::LoginProtocol protocol;
};

std::vector<Agent> known_agents(const profiles::Folders& folders);

}  // namespace stashbase::launcher::login
