// What a wrapper calls: judges the command, authenticates if it mutates, and becomes the real tool.
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <stdexcept>
#include <system_error>

#include "launcher/cli/command.h"
#include "launcher/cli/confirm.h"
#include "launcher/cli/terminal.h"
#include "launcher/guard/authentication.h"
#include "launcher/guard/wrappers.h"
#include "launcher/platform.h"
#include "policy/guard/guard.h"
#include "policy/guard/pattern.h"
#include "policy/text.h"

namespace stashbase::cli {
namespace {

namespace fs = std::filesystem;

constexpr int kBlockedStatus = 1;
constexpr int kCannotRunStatus = 126;
constexpr int kNotFoundStatus = 127;
constexpr const char* kTried = "STASHBASE_GUARD_TRIED";

// There the run's own guard decides, with the profile's exceptions, and sudo cannot work.
bool inside_a_run() {
  return std::getenv("STASHBASE_SANDBOX") != nullptr && platform::is_confined();
}

bool approved(const policy::guard::Verdict& verdict) {
  using enum launcher::guard::Authentication;
  note(fmt::format("`{}` {}, so it needs your authentication.", verdict.command, verdict.reason));
  const auto outcome = launcher::guard::authenticate();
  if (outcome == kPassed || (outcome == kNotAsked && confirm("Run it?"))) return true;
  report_error(fmt::format(
      "BLOCKED (mutating — requires auth): {}\n{}", verdict.command,
      outcome == kNoSudo ? "sudo is not installed. Install it, or run the tool by its full path."
      : outcome == kNotAsked ? "sudo asks you for no password, so answer yes at a terminal."
                             : "sudo did not authenticate you. Run it yourself at a terminal."));
  return false;
}

// A version manager's shim may look the tool up on PATH and find the wrapper again. So a command
// that comes back unchanged goes on to the next program of its name.
fs::path next_program(const std::vector<std::string>& line) {
  std::error_code gone;
  const std::string call = fs::current_path(gone).native() + '\n' + policy::guard::joined(line);
  const char* inherited = std::getenv(kTried);
  std::string tried = inherited != nullptr ? inherited : "";
  for (const fs::path& program : launcher::guard::real_programs(line.front())) {
    const std::string mark =
        fmt::format("{:x},", std::hash<std::string>{}(program.native() + call));
    if (tried.find(mark) != std::string::npos) continue;
    setenv(kTried, tried.append(mark).c_str(), 1);
    return program;
  }
  return {};
}

int run(const Arguments& arguments) {
  std::vector<std::string> line = arguments.operands;
  if (line.empty() || line.front().find('/') != std::string::npos)
    throw std::invalid_argument("a tool's name is needed, without a folder.");
  const fs::path program = next_program(line);
  if (program.empty()) {
    report_error(fmt::format(
        "{} is on PATH only as a wrapper. Install it, or run `stashbase guard uninstall`.",
        policy::printable(line.front())));
    return kNotFoundStatus;
  }
  const auto verdict = policy::guard::judge(line);
  if (verdict.blocked() && !inside_a_run() && !approved(verdict)) return kBlockedStatus;

  line.front() = program;
  std::vector<char*> words;
  words.reserve(line.size() + 1);
  for (std::string& word : line) words.push_back(word.data());
  words.push_back(nullptr);
  execvp(program.c_str(), words.data());
  report_error(fmt::format("cannot run {}: {}", policy::printable(program.native()),
                           std::generic_category().message(errno)));
  return kCannotRunStatus;
}

}  // namespace

Command guard_run_command() {
  return {
      .name = "guard run",
      .summary = "Run a guarded tool as its wrapper does",
      .operand = {Operand::Kind::kCommand, "COMMAND", "The tool's name and its arguments"},
      .run = run,
      .hidden = true,
  };
}

}  // namespace stashbase::cli
