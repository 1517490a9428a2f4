#pragma once

#include <sys/resource.h>

#include <csignal>

// What the supervisor inherits from the launcher: some of it is shed, and some kept for the agent.
namespace stashbase::sandbox {

// Opens /dev/null in place of a closed standard stream, whose number a socket would otherwise take.
void fill_standard_streams();
// All but the standard streams and `kept`.
void close_descriptors_except(int kept);

// Sets the process up for supervising: every signal blocked, and as many descriptors as allowed.
class SupervisorSettings {
 public:
  SupervisorSettings();
  // Brings back the user's settings, for the agent.
  void undo() const;

 private:
  sigset_t mask_{};
  struct sigaction on_child_ {};
  rlimit descriptors_{};
};

}  // namespace stashbase::sandbox
