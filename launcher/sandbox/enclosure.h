#pragma once

#include <optional>

#include "launcher/sandbox/layout.h"
#include "launcher/sandbox/mounts.h"
#include "launcher/sandbox/protection.h"
#include "launcher/sandbox/sandbox.h"
#include "launcher/sandbox/syscall_filter.h"

namespace stashbase::sandbox {

// The containment inside the supervisor's new namespaces, in the order in which it is built.
class Enclosure {
 public:
  // Does all that needs no Launch, while the launcher still loads the profile.
  Enclosure();
  // Writes the runtime files, protects the paths, and enters the project.
  void furnish(const Launch& launch, const Report& report);
  // Once the agent's processes have ended. It does not throw.
  void finish();
  // In the agent's process. Returns the descriptor for the broker.
  Descriptor lock() const;

  // When this is readable, call refresh(). Negative if there is nothing to watch.
  int changes() const { return protection_ ? protection_->descriptor() : -1; }
  void refresh() {
    if (protection_) protection_->refresh();
  }

 private:
  void reopen_input() const;

  Places places_ = Places::find();
  Quarantine quarantine_;
  Backstage backstage_;
  SyscallFilter filter_;
  Report report_;
  std::optional<View> view_;
  std::optional<Protection> protection_;
};

}  // namespace stashbase::sandbox
