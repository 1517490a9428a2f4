#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "launcher/run/run.h"
#include "launcher/sandbox/sandbox.h"
#include "proxy/secrets/credentials.h"

namespace stashbase::launcher {

namespace project {
class Visit;
}
namespace login {
class Browser;
class Logins;
class Services;
}  // namespace login

// What is settled about a run before its launch is planned.
struct Setting {
  const RunOptions& options;
  const profiles::Folders& folders;
  const profiles::Profile& profile;
  sandbox::Containment containment;
  std::vector<std::filesystem::path> pinned_files;  // what secrets' commands run
  std::filesystem::path runtime_folder;
  std::string proxy_url;
  // Waits for the authority, which is made meanwhile: so ask late.
  std::function<std::string()> authority_pem = [] { return std::string(); };
  std::filesystem::path checkout;  // in a worktree, the user's own
};

struct Plan {
  sandbox::Launch launch;
  std::vector<std::string> dropped_variables;
  std::vector<std::string> notes;  // for the user
};

// Everything that the agent is given: its command, variables and files. None of it holds a secret.
Plan plan_launch(const Setting& setting, const std::vector<proxy::BoundSecret>& secrets,
                 project::Visit& visit, login::Logins& logins, login::Services& services,
                 login::Browser& browser);
// For a launch that is only looked at.
Plan plan_launch(const Setting& setting, const std::vector<proxy::BoundSecret>& secrets,
                 project::Visit& visit);

}  // namespace stashbase::launcher
