#include "launcher/sandbox/descendants.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <string>

#include "launcher/sandbox/process_status.h"
#include "policy/text.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

// Only children: their numbers cannot pass to another process until we reap them.
int kill_children() {
  int killed = 0;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator("/proc", error)) {
    const std::string name = entry.path().filename();
    if (!policy::is_digit(name[0])) continue;
    if (static_cast<pid_t>(read_stat(entry.path(), StatField::kParent)) != getpid()) continue;
    if (kill(std::stoi(name), SIGKILL) == 0) ++killed;
  }
  return killed;
}

}  // namespace

void end_namespace() {
  // Anywhere else, the next line would end all of the user's processes.
  if (getpid() != 1) return;
  kill(-1, SIGKILL);
  while (waitpid(-1, nullptr, __WALL) > 0) {
  }
}

void end_descendants() {
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG | __WALL)) >= 0;) {
    if (reaped > 0) continue;
    int killed = kill_children();
    if (killed == 0) return;  // What is left has become another user's, through sudo.
    while (killed-- > 0) waitpid(-1, nullptr, __WALL);
  }
}

}  // namespace stashbase::sandbox
