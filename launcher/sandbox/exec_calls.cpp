#include "launcher/sandbox/exec_calls.h"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "launcher/sandbox/process_status.h"
#include "launcher/sandbox/readings.h"
#include "policy/guard/guard.h"
#include "policy/text.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

// To build a dependency from source, a package manager installs what that build needs.
constexpr std::array<std::string_view, 4> kNestedInstalls = {"npm install", "pnpm install",
                                                             "yarn install", "pip install"};
constexpr std::array<std::string_view, 8> kInstallingVerbs = {
    "ci", "install", "add", "update", "sync", "lock", "download", "wheel"};
// To reach a cluster, a client runs what its configuration names, perhaps through a plugin.
constexpr std::array<std::string_view, 3> kClients = {"kubectl", "helm", "terraform"};
constexpr std::array<std::string_view, 3> kLoginHelpers = {
    "aws eks get-token", "gcloud config config-helper", "az account get-access-token"};
constexpr int kMostGenerations = 3;

bool is_among(std::span<const std::string_view> list, std::string_view text) {
  return std::ranges::find(list, text) != list.end();
}

fs::path proc_folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

pid_t parent_of(pid_t process) {
  return static_cast<pid_t>(read_stat(proc_folder_of(process), StatField::kParent));
}

std::uint64_t start_time_of(pid_t process) {
  return read_stat(proc_folder_of(process), StatField::kStartTime);
}

void tell(const TrappedCall& call, const std::string& text) try {
  const Descriptor stream = call.borrow_number(STDERR_FILENO);
  std::ignore = write(stream.get(), text.data(), text.size());
} catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): it has no stderr.
}

}  // namespace

ExecCalls::ExecCalls(CommandPolicy policy, Report report)
    : policy_(std::move(policy)), report_(std::move(report)), tools_(policy_) {}

void ExecCalls::answer(const TrappedCall& call) {
  const std::vector<CommandLine> lines = readings_of(call, tools_);
  if (lines.empty()) return call.proceed();
  const auto process = static_cast<pid_t>(call.notice().pid);
  Role role = Role::kNone;
  if (const std::optional<CommandBlock> block = policy_.judge(lines); !block) {
    role = role_of(lines);
  } else if (is_among(kNestedInstalls, block->rule) && is_started_by_installer(process)) {
    role = Role::kNested;
  } else if (!is_among(kLoginHelpers, block->rule) || !is_started_by_client(process)) {
    call.confirm_waiting();
    report_(block->event());
    tell(call, block->for_stderr());
    return call.exit(block->exit_status());
  }
  {
    const std::lock_guard lock(mutex_);
    processes_.erase(process);
    if (role != Role::kNone) processes_[process] = {role, start_time_of(process)};
  }
  call.proceed();
}

ExecCalls::Role ExecCalls::role_of(std::span<const CommandLine> lines) const {
  for (const CommandLine& line : lines) {
    if (!policy_.guard || !policy::guard::is_guarded(line.front())) continue;
    const std::string command = policy::guard::judge(line, policy_.allow).command;
    std::string_view verb = command;
    if (is_among(kClients, policy::take_until(verb, ' '))) return Role::kClient;
    if (is_among(kInstallingVerbs, verb)) return Role::kInstaller;
  }
  return Role::kNone;
}

ExecCalls::Role ExecCalls::role_of(pid_t process) {
  const std::uint64_t start_time = start_time_of(process);
  const std::lock_guard lock(mutex_);
  const auto found = processes_.find(process);
  if (found == processes_.end() || found->second.start_time != start_time) return Role::kNone;
  return found->second.role;
}

// A package's script runs in a shell, so its commands come from another program than the manager.
bool ExecCalls::is_started_by_installer(pid_t process) {
  if (role_of(process) == Role::kNested) return true;
  const pid_t parent = parent_of(process);
  const Role role = role_of(parent);
  std::error_code error;
  return (role == Role::kInstaller || role == Role::kNested) &&
         fs::equivalent(proc_folder_of(process) / "exe", proc_folder_of(parent) / "exe", error);
}

bool ExecCalls::is_started_by_client(pid_t process) {
  for (int generation = 0; generation < kMostGenerations; ++generation) {
    process = parent_of(process);
    if (role_of(process) == Role::kClient) return true;
  }
  return false;
}

}  // namespace stashbase::sandbox
