#pragma once

#include <string>
#include <vector>

#include "profiles/folders.h"
#include "profiles/profile.h"

// How much of a later profile a running sandbox can take. `first` is the one that it began with.
namespace stashbase::launcher::live {

// Gives `next`, as parsed, the rules that `first` got from its layers and the kubeconfig. None of
// those is read again: the agent may have changed what they were made from.
void inherit(const profiles::Profile& first, profiles::Profile& next);

// Takes out of `next` each secret whose value the run does not hold in the way that it says.
void drop_unbound_secrets(const profiles::Profile& first, profiles::Profile& next);

// The keys whose change has no effect before a restart. Both profiles are as parsed.
std::vector<std::string> keys_needing_restart(profiles::Profile first, profiles::Profile next,
                                              const profiles::Folders& folders);

}  // namespace stashbase::launcher::live
