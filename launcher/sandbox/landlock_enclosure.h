#pragma once

#include <filesystem>

#include "launcher/sandbox/access_map.h"
#include "launcher/sandbox/file_calls.h"
#include "launcher/sandbox/landlock.h"
#include "launcher/sandbox/shared_network.h"

namespace stashbase::sandbox {

// The containment without namespaces, as the supervisor holds it.
class LandlockEnclosure {
 public:
  // Makes the agent's own folders and points the launch's variables at them. The caller is left
  // with the agent's ids and no privileges, since the broker acts in the agent's place.
  LandlockEnclosure(Launch& launch, const std::filesystem::path& runtime_folder, int proxy_port);

  // In the agent's process. Returns the descriptor for the broker.
  Descriptor lock() const;
  // For BrokerSettings::first.
  bool answer(const TrappedCall& call) { return files_.answer(call) || network_.answer(call); }

 private:
  AccessMap map_;
  Ruleset rules_;
  FileCalls files_;
  SharedNetwork network_;
};

}  // namespace stashbase::sandbox
