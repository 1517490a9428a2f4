#include "launcher/mcp/stdio.h"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>
#include <utility>

#include "launcher/cli/terminal.h"
#include "launcher/mcp/judge.h"
#include "launcher/pipe.h"
#include "launcher/writing.h"
#include "policy/api/mcp.h"
#include "policy/api/message.h"

namespace stashbase::launcher::mcp {
namespace {

constexpr int kCannotRunStatus = 126;
constexpr int kNotFoundStatus = 127;
constexpr int kSignalStatus = 128;

class Relay {
 public:
  explicit Relay(const profiles::McpServer& server) : judge_(server) {}

  // Each direction has a thread, since either end may write without reading.
  void run(proxy::Descriptor to_server, const proxy::Descriptor& from_server) {
    std::thread([this, to = std::move(to_server)] { pass_requests(to.get()); }).detach();
    pass_answers(from_server.get());
  }

 private:
  void pass_requests(int server) {
    LineReader lines(STDIN_FILENO, policy::kMaxInspectedBytes);
    for (std::string line; !(line = lines.next()).empty();) {
      const std::string_view message = policy::trimmed(line);
      if (line.size() > policy::kMaxInspectedBytes) {
        // The id may stand at either end.
        while (!line.ends_with('\n') && line.size() < policy::kMaxToolListBytes) {
          const std::string more = lines.next();
          if (more.empty()) break;
          line += more;
        }
        refuse(line, {"unreadable", "a message of over 1 MiB is refused"});
        while (!line.empty() && !line.ends_with('\n')) line = lines.next();
      } else if (message.empty()) {
        continue;
      } else if (const auto refusal = judge_.refusal_of(message)) {
        refuse(message, *refusal);
      } else if (!write_all(server, std::string(message) + '\n')) {
        return;
      }
    }
  }

  void pass_answers(int server) {
    LineReader lines(server, policy::kMaxToolListBytes);
    for (std::string line; !(line = lines.next()).empty();) {
      const std::lock_guard lock(output_);
      if (const auto shorter = judge_.filtered(line))
        line = std::string(policy::trimmed(*shorter)) + '\n';
      while (write_all(STDOUT_FILENO, line) && !line.empty() && !line.ends_with('\n'))
        line = lines.next();
    }
  }

  void refuse(std::string_view message, const Judge::Refusal& refusal) {
    cli::note(refusal.text + '.');
    const policy::McpError error =
        policy::mcp_error(message, refusal.code, "", fmt::format("stashbase: {}.", refusal.text));
    const std::lock_guard lock(output_);
    write_all(STDOUT_FILENO, error.json + '\n');
  }

  const Judge judge_;
  std::mutex output_;
};

[[noreturn]] void become_server(const profiles::McpServer& server, int input, int output) {
  dup2(input, STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
  for (const auto& variable : server.env) setenv(variable.name.c_str(), variable.value.c_str(), 1);
  const int error = become(server.command);
  cli::report_error(policy::printable(fmt::format(
      "cannot run {}, the command of mcp_servers.{}: {}. It must be visible in the sandbox.",
      server.command.front(), server.name, std::generic_category().message(error))));
  _exit(error == ENOENT ? kNotFoundStatus : kCannotRunStatus);
}

void pass_signals_to(pid_t child) {
  std::signal(SIGPIPE, SIG_IGN);
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : {SIGHUP, SIGINT, SIGTERM}) sigaddset(&signals, number);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([signals, child] {
    for (int number = 0; sigwait(&signals, &number) == 0;) kill(child, number);
  }).detach();
}

}  // namespace

std::string LineReader::next() {
  for (std::size_t searched = 0;;) {
    if (const std::size_t end = buffer_.find('\n', searched); end != std::string::npos) {
      std::string line = buffer_.substr(0, end + 1);
      buffer_.erase(0, end + 1);
      return line;
    }
    searched = buffer_.size();
    std::array<char, 16384> bytes;
    const ssize_t size =
        searched > limit_ ? 0 : TEMP_FAILURE_RETRY(read(descriptor_, bytes.data(), bytes.size()));
    if (size <= 0) return std::exchange(buffer_, {});
    buffer_.append(bytes.data(), static_cast<std::size_t>(size));
  }
}

void serve(const profiles::McpServer& server) {
  if (!server.cwd.empty()) sandbox::check(chdir(server.cwd.c_str()), "enter", server.cwd);
  Relay relay(server);
  Pipe requests;
  Pipe answers;
  const pid_t child = sandbox::check(fork(), "start a process");
  if (child == 0) become_server(server, requests.out.get(), answers.in.get());
  requests.out = {};
  answers.in = {};
  pass_signals_to(child);
  relay.run(std::move(requests.in), answers.out);
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  // The other threads may still be waiting for input.
  _exit(WIFEXITED(status) ? WEXITSTATUS(status) : kSignalStatus + WTERMSIG(status));
}

int become(std::vector<std::string> command) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  execvp(words.front(), words.data());
  return errno;
}

}  // namespace stashbase::launcher::mcp
