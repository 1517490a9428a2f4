#pragma once

#include <sys/types.h>

#include <cstdint>
#include <map>
#include <mutex>
#include <span>

#include "launcher/sandbox/command_policy.h"
#include "launcher/sandbox/installed_tools.h"
#include "launcher/sandbox/sandbox.h"
#include "launcher/sandbox/trapped_call.h"

namespace stashbase::sandbox {

// Holds the start of each program to a CommandPolicy. The kernel reads the arguments again after
// the check, so this stops mistakes and not a caller that races it. Safe to call from several
// threads.
class ExecCalls {
 public:
  ExecCalls(CommandPolicy policy, Report report);

  // Lets the call go on, or makes the caller say why not and exit.
  void answer(const TrappedCall& call);

 private:
  // What a permitted command may start for itself.
  enum class Role : std::uint8_t {
    kNone,
    kInstaller,  // another install
    kNested,     // such an install, which may go on to its interpreter
    kClient,     // a helper that fetches its login
  };
  struct Process {
    Role role;
    std::uint64_t start_time;  // tells it from a later process with its number
  };

  Role role_of(std::span<const CommandLine> lines) const;
  Role role_of(pid_t process);
  bool is_started_by_installer(pid_t process);
  bool is_started_by_client(pid_t process);

  CommandPolicy policy_;
  Report report_;
  InstalledTools tools_;
  std::mutex mutex_;
  std::map<pid_t, Process> processes_;
};

}  // namespace stashbase::sandbox
