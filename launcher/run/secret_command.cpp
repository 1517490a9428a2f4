#include "launcher/run/secret_command.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstring>

#include "launcher/program.h"
#include "proxy/secrets/credentials.h"

namespace stashbase::launcher {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxOutput = std::size_t{64} << 10;

// The words of a shell's -c script count too.
void add_named_files(std::string_view text, std::vector<fs::path>& files) {
  const auto add = [&](std::string_view word) {
    std::error_code absent;
    if (fs::is_regular_file(word, absent)) files.push_back(fs::absolute(word).lexically_normal());
  };
  add(text);
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t end = std::min(rest.find_first_of(" \t\n;|&<>()`'\"="), rest.size());
    if (end < text.size()) add(rest.substr(0, end));
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
}

}  // namespace

Fetched fetch_secret(const std::vector<std::string>& command, std::stop_token stop) {
  // A prompt must reach the user, and what a command says must reach no log.
  const bool show_errors = !stop.stop_possible() && isatty(STDERR_FILENO) == 1;
  ProgramResult result = run_program({.command = command,
                                      .show_errors = show_errors,
                                      .output_limit = kMaxOutput,
                                      .stop = std::move(stop)});
  proxy::Secret value(policy::trimmed(result.output));
  explicit_bzero(result.output.data(), result.output.size());

  const std::string program = fs::path(command.front()).filename();
  if (!result.failure.empty()) return {.problem = fmt::format("{} {}", program, result.failure)};
  if (const std::string_view problem = proxy::header_problem(value); !problem.empty()) {
    return {.problem = fmt::format("what {} printed {}", program, problem)};
  }
  return {std::move(value)};
}

std::vector<fs::path> pin_commands(std::vector<profiles::Binding>& secrets) {
  std::vector<fs::path> files;
  for (profiles::Binding& secret : secrets) {
    if (secret.command.empty()) continue;
    if (const fs::path found = find_program(secret.command.front()); !found.empty()) {
      secret.command.front() = found;
    }
    for (const std::string& word : secret.command) add_named_files(word, files);
  }
  return files;
}

}  // namespace stashbase::launcher
