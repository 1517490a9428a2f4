#pragma once

#include "profiles/folders.h"
#include "profiles/profile.h"

namespace stashbase::profiles::kube {

// Opens the current context's server for the login `kubernetes`, and makes it read-only. With the
// layer `kubectl`, every server of the kubeconfig is read-only.
void add_rules(const Folders& folders, Profile& profile);

}  // namespace stashbase::profiles::kube
