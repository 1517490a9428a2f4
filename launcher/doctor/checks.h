#pragma once

#include <string>
#include <vector>

namespace stashbase::doctor {

struct Check {
  enum class Status { kOk, kWarning, kFailed, kSkipped };
  std::string name;
  Status status = Status::kOk;
  std::string detail;
  std::string fix;  // for a warning or a failure
};
using Checks = std::vector<Check>;

// The first check is that of the sandbox.
Checks check_machine();

// Only after the sandbox has passed: it is what keeps the tool's requests on this machine.
Checks check_tool(const std::string& program);

}  // namespace stashbase::doctor
