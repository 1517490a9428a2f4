#include "launcher/sandbox/job.h"

#include <sys/wait.h>

#include <csignal>

namespace stashbase::sandbox {

std::optional<int> reap(pid_t agent, const Channel& launcher) {
  int status = 0;
  for (pid_t child = 0; (child = waitpid(-1, &status, WNOHANG | WUNTRACED)) > 0;) {
    if (child != agent) continue;
    if (WIFEXITED(status)) return WEXITSTATUS(status);
    if (WIFSIGNALED(status)) return 128 + WTERMSIG(status);
    // Any other stop is the broker's, which traces a blocked command to end it.
    if (status >> 16 == 0) launcher.send(Message::Type::kStopped);
  }
  return std::nullopt;
}

void deliver(const Message& request, pid_t agent, pid_t job) {
  if (request.type == Message::Type::kSignalAgent) {
    kill(agent, request.value);
  } else if (request.value == SIGCONT || job <= 1) {
    // What has stopped is the agent, whichever job it had put in the foreground.
    const pid_t group = getpgid(agent);
    kill(group > 1 ? -group : agent, request.value);
  } else {
    kill(-job, request.value);
  }
}

}  // namespace stashbase::sandbox
