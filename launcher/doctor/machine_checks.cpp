#include <fmt/format.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <fstream>

#include "ca/bundle.h"
#include "launcher/doctor/checks.h"
#include "launcher/doctor/trial.h"
#include "profiles/folders.h"

namespace stashbase::doctor {
namespace {

namespace fs = std::filesystem;
using enum Check::Status;

bool kernel_setting_is(const char* name, std::string_view expected) {
  std::string value;
  std::ifstream(fs::path("/proc/sys/kernel") / name) >> value;
  return value == expected;
}

Check check_sandbox() {
  const auto result = Trial().run({.command = {"/bin/sh", "-c", ":"}});
  utsname system{};
  uname(&system);
  if (result.failure.empty()) {
    return {"sandbox", kOk,
            fmt::format("namespaces, mounts and seccomp work on Linux {}", system.release)};
  }
  // The run's own message ends with its fix.
  const std::string message = last_words(result);
  const std::size_t end = message.find(". ");
  return {"sandbox", kFailed, message.substr(0, end),
          end != std::string::npos
              ? message.substr(end + 2)
              : "Use Linux 5.14 or later, outside any other sandbox, or run with --no-sandbox"};
}

// Runs `command` as the agent, if its program is installed.
Check probe(const std::vector<std::string>& command, Check passed, Check::Status otherwise,
            std::string fix) {
  if (launcher::find_program(command.front()).empty())
    return {passed.name, kSkipped, fmt::format("the check needs {}", command.front())};
  const auto result = Trial().run({.command = command});
  if (result.failure.empty()) return passed;
  return {passed.name, otherwise, last_words(result), std::move(fix)};
}

Check check_connections() {
  return probe({"bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/${HTTPS_PROXY##*:}"},
               {"connections", kOk, "a program in the sandbox reaches the proxy"}, kFailed,
               kernel_setting_is("yama/ptrace_scope", "3")
                   ? "Set kernel.yama.ptrace_scope to 2 or less in /etc/sysctl.d, and reboot"
                   : "Allow ptrace and pidfd_getfd in the container or security module around "
                     "stashbase, which connects on the agent's behalf");
}

Check check_nesting() {
  return probe({"unshare", "--user", "--map-root-user", "--mount", "true"},
               {"nesting", kOk, "an agent can start a sandbox of its own inside"}, kWarning,
               "Turn the agent's own sandbox off, as with `codex -s danger-full-access`: ours "
               "still holds");
}

Check check_roots() {
  const fs::path file = ca::system_roots_file();
  if (ca::trust_bundle(file, "").find("CERTIFICATE-----") != std::string::npos)
    return {"roots", kOk, fmt::format("servers are verified against {}", file.native())};
  return {"roots", kFailed, fmt::format("there is no certificate in {}", file.native()),
          "Install the ca-certificates package, or set SSL_CERT_FILE to a file of roots"};
}

Check check_audit_folder() {
  const auto folders = profiles::Folders::from_environment();
  fs::path nearest = folders.audit();
  std::error_code error;
  while (!fs::exists(nearest, error) && nearest.has_relative_path())
    nearest = nearest.parent_path();
  if (fs::is_directory(nearest, error) && access(nearest.c_str(), W_OK | X_OK) == 0) {
    return {"audit-log", kOk,
            fmt::format("{} can be written", folders.shortened(folders.audit()).native())};
  }
  return {"audit-log", kFailed, fmt::format("{} is not a writable folder", nearest.native()),
          "Make it one, or set XDG_STATE_HOME to one that is"};
}

}  // namespace

Checks check_machine() {
  Checks checks = {check_sandbox()};
  if (checks.front().status == kOk)
    checks.insert(checks.end(), {check_connections(), check_nesting()});
  checks.insert(checks.end(), {check_roots(), check_audit_folder()});
  return checks;
}

}  // namespace stashbase::doctor
