#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "policy/policy.h"

namespace stashbase::profiles {

// A [mcp_servers.NAME] table. It has a URL or a command.
struct McpServer {
  struct Variable {
    std::string name;
    std::string value;
    std::string binding;  // if set, the secret whose placeholder is the value

    std::string to_string() const;  // NAME=value, without a value that looks secret
  };

  std::string name;
  policy::Origin origin;

  std::string url;
  policy::Authority authority;  // the URL's
  std::string path;
  std::string binding;  // a secret's name, or empty
  // How the agent's configuration sends the binding's placeholder.
  std::string header;
  std::string value_template;

  std::vector<std::string> command;  // a program and its arguments
  std::filesystem::path cwd;         // empty: where it is started
  std::vector<Variable> env;

  // Rules for mcp:tools/call that name no host. The denies come first.
  std::vector<policy::Rule> tools;
  std::string tools_toml;  // the keys that they come from

  bool is_http() const { return !url.empty(); }
  std::string header_value(std::string_view placeholder) const;
  // Rules that deny each call there which `tools` do not allow. They allow nothing.
  std::vector<policy::Rule> gate(const policy::HostPattern& host,
                                 const std::vector<policy::PathPattern>& paths) const;
};

}  // namespace stashbase::profiles
