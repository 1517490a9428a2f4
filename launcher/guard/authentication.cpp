#include "launcher/guard/authentication.h"

#include "launcher/program.h"

namespace stashbase::launcher::guard {
namespace {

// Not from PATH, where whoever runs the command could put a sudo that always agrees.
std::string find_sudo() {
  for (const char* place : {"/usr/bin/sudo", "/bin/sudo", "/run/wrappers/bin/sudo"}) {
    if (!find_program(place).empty()) return place;
  }
  return {};
}

}  // namespace

Authentication authenticate() {
  const std::string sudo = find_sudo();
  if (sudo.empty()) return Authentication::kNoSudo;
  if (run_program({.command = {sudo, "-k", "-v", "-n"}}).failure.empty())
    return Authentication::kNotAsked;
  const Program ask{
      .command = {sudo, "-k", "-v"}, .show_errors = true, .time_limit = std::chrono::minutes(20)};
  return run_program(ask).failure.empty() ? Authentication::kPassed : Authentication::kFailed;
}

}  // namespace stashbase::launcher::guard
