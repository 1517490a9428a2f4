#pragma once

#include <boost/json/array.hpp>
#include <string>
#include <vector>

#include "launcher/live/allow.h"

// How `agent allow`, `approve` and `reload` show a proposal, and what the running agents made of
// it.
namespace stashbase::cli {

// Printable lines, each with its line end.
std::string to_text(const launcher::live::Proposal& proposal, const profiles::Folders& folders);
std::string to_text(const std::vector<launcher::live::Reloaded>& runs);
boost::json::array to_json(const std::vector<launcher::live::Reloaded>& runs);

// The exit status: 1 if a run kept its old policy.
int status_of(const std::vector<launcher::live::Reloaded>& runs);

}  // namespace stashbase::cli
