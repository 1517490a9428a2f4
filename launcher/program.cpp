#include "launcher/program.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>
#include <system_error>

#include "launcher/pipe.h"
#include "launcher/platform.h"
#include "launcher/sandbox/check.h"
#include "proxy/net/descriptor.h"

namespace stashbase::launcher {
namespace {

using proxy::Descriptor;

constexpr int kStopCheckMilliseconds = 50;

std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (const std::string& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// Returns 0 or an error number.
int spawn(const Program& program, int input, int output, pid_t& child) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  if (!program.show_errors) {
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  }
  if (!program.folder.empty())
    posix_spawn_file_actions_addchdir_np(&actions, program.folder.c_str());
  const short closing = platform::close_other_descriptors(actions);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, static_cast<short>(POSIX_SPAWN_SETSIGMASK | closing));

  const std::vector<char*> words = pointers_to(program.command);
  const std::vector<char*> variables = pointers_to(program.environment);
  const int error = posix_spawnp(&child, words[0], &actions, &attributes, words.data(),
                                 program.environment.empty() ? environ : variables.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

// Reads until the program exits: a daemon that it started may keep the pipe open for ever.
// Returns why it must be ended instead, or nothing.
std::string collect(const Program& program, pid_t child, int pipe, std::string& output) {
  const Descriptor exit = platform::watch_exit(child);
  if (!exit) return "cannot be watched: " + std::generic_category().message(errno);
  const auto deadline = std::chrono::steady_clock::now() + program.time_limit;
  std::array<pollfd, 2> watched{{{pipe, POLLIN, 0}, {exit.get(), POLLIN, 0}}};
  for (;;) {
    if (program.stop.stop_requested()) return "was stopped";
    if (std::chrono::steady_clock::now() > deadline) {
      return fmt::format("took over {} seconds", program.time_limit / std::chrono::seconds(1));
    }
    if (poll(watched.data(), watched.size(), kStopCheckMilliseconds) <= 0) continue;
    if (watched[0].revents == 0) return "";
    std::array<char, 16384> bytes;
    const ssize_t size = read(pipe, bytes.data(), bytes.size());
    if (size <= 0) watched[0].fd = -1;
    output.append(bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
    explicit_bzero(bytes.data(), bytes.size());
    if (output.size() > program.output_limit) {
      return fmt::format("printed over {} KiB", program.output_limit >> 10);
    }
  }
}

}  // namespace

std::filesystem::path find_program(std::string_view name) {
  const char* search = std::getenv("PATH");
  return find_program(name, search ? search : "/usr/bin:/bin");
}

std::filesystem::path find_program(std::string_view name, std::string_view folders) {
  if (name.find('/') != std::string_view::npos) folders = ".";
  while (!folders.empty()) {
    const auto file = std::filesystem::path(policy::take_until(folders, ':')) / name;
    std::error_code absent;
    if (access(file.c_str(), X_OK) == 0 && is_regular_file(file, absent)) {
      return absolute(file).lexically_normal();
    }
  }
  return {};
}

ProgramResult run_program(const Program& program) {
  Pipe input;
  Pipe output;
  sandbox::check(write(input.in.get(), program.input.data(), program.input.size()), "fill a pipe");
  input.in = {};
  pid_t child = 0;
  if (const int error = spawn(program, input.out.get(), output.in.get(), child)) {
    return {.failure = error == ENOENT
                           ? "was not found on PATH"
                           : "cannot be started: " + std::generic_category().message(error)};
  }
  output.in = {};

  ProgramResult result;
  result.failure = collect(program, child, output.out.get(), result.output);
  if (!result.failure.empty()) kill(child, SIGKILL);
  int status = 0;
  const bool waited = TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) == child;
  if (!result.failure.empty() || (waited && status == 0)) return result;
  result.failure = !waited             ? "left no exit status"
                   : WIFEXITED(status) ? fmt::format("exited with status {}", WEXITSTATUS(status))
                                       : fmt::format("was ended by signal {}", WTERMSIG(status));
  return result;
}

}  // namespace stashbase::launcher
