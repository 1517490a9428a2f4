#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "policy/host.h"

namespace stashbase::proxy {

// How an agent keeps and renews its OAuth login. launcher/login/agents.toml explains each part.
struct LoginProtocol {
  struct Field {
    std::string pointer;
    std::string source;
  };

  policy::Authority token_host;
  std::string token_path;
  std::string client_id;
  std::string token_prefix;
  std::vector<std::string> claims;
  std::vector<Field> fields;
  std::vector<std::string> learned;
  std::vector<std::string> passed;
};

// One agent's login in one run.
struct LoginSettings {
  std::string name;  // of its BoundSecret
  std::size_t policy_index = 0;
  std::string placeholder;  // ends every stand-in for the access token
  LoginProtocol protocol;
  std::filesystem::path file;
  std::filesystem::path journal;  // in a folder that no agent sees
  bool exposed = false;           // the agent uses the real file, so it gets the real tokens
  bool may_log_in = false;        // the user has asked for a new login
};

}  // namespace stashbase::proxy
