#pragma once

#include <string>
#include <vector>

#include "policy/decide.h"
#include "profiles/profile.h"
#include "proxy/audit/summary.h"

// What a run says before and after the agent has the terminal.
namespace stashbase::launcher {

void show_banner(const profiles::Profile& profile, bool contained,
                 const std::vector<std::string>& secret_names,
                 const std::vector<std::string>& dropped_variables);

void show_summary(const proxy::audit::Summary& summary, const profiles::Profile& profile,
                  const policy::Policy& policy, const std::vector<std::string>& secret_names);

}  // namespace stashbase::launcher
