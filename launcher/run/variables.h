#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace stashbase::launcher {

// An environment.
using Variables = std::map<std::string, std::string, std::less<>>;

struct Inherited {
  Variables kept;
  std::vector<std::string> dropped;  // names
};
// The launcher's environment, less what looks secret and is not `allowed`.
Inherited inherit_variables(const std::vector<std::string>& allowed);

// As NAME=value.
std::vector<std::string> flattened(const Variables& variables);

}  // namespace stashbase::launcher
