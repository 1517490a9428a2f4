#include "launcher/sandbox/command.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "policy/text.h"

namespace stashbase::sandbox {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

bool is_on_path(const std::string& name) {
  const char* variable = std::getenv("PATH");
  for (std::string_view rest = variable != nullptr ? variable : ""; !rest.empty();) {
    const std::filesystem::path folder = policy::take_until(rest, ':');
    if (access((folder / name).c_str(), F_OK) == 0) return true;
  }
  return false;
}

}  // namespace

void execute(Launch& launch) {
  const std::string& name = launch.command.at(0);
  std::vector<char*> environment = pointers_to(launch.environment);
  environ = environment.data();
  execvp(name.c_str(), pointers_to(launch.command).data());

  const int error = errno;
  // A closed folder on PATH turns "not found" into "permission denied".
  const bool searched = name.find('/') == std::string::npos;
  const bool missing = error == ENOENT || (error == EACCES && searched && !is_on_path(name));
  dprintf(STDERR_FILENO, "stashbase: %s: %s\n", policy::printable(name).c_str(),
          missing ? "command not found" : std::strerror(error));
  _exit(missing ? 127 : 126);
}

}  // namespace stashbase::sandbox
