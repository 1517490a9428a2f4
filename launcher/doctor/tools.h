#pragma once

#include <string>
#include <vector>

namespace stashbase::doctor {

// An entry of tools.toml, which describes the fields.
struct Tool {
  std::vector<std::string> programs;
  std::vector<std::string> hosts;
  std::string variable;
  std::vector<std::string> environment;  // NAME=value
  std::vector<std::string> arguments;
};

std::vector<Tool> known_tools();

}  // namespace stashbase::doctor
