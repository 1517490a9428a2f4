#include "launcher/run/secret_command.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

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

Fetched output_of(Program program) {
  // A prompt must reach the user, and what a command says must reach no log.
  program.show_errors = !program.stop.stop_possible() && isatty(STDERR_FILENO) == 1;
  program.output_limit = kMaxOutput;
  ProgramResult result = run_program(program);
  proxy::Secret value(policy::trimmed(result.output));
  explicit_bzero(result.output.data(), result.output.size());
  if (result.failure.empty()) return {std::move(value)};
  return {.problem = fmt::format("{} {}", fs::path(program.command.front()).filename().native(),
                                 result.failure)};
}

Fetched fetch_secret(const std::vector<std::string>& command, std::stop_token stop) {
  Fetched fetched = output_of({.command = command, .stop = std::move(stop)});
  const std::string_view flaw = proxy::header_problem(fetched.value);
  if (!fetched.problem.empty() || flaw.empty()) return fetched;
  return {.problem = fmt::format("what {} printed {}",
                                 fs::path(command.front()).filename().native(), flaw)};
}

std::vector<fs::path> files_named_in(const std::vector<std::string>& command) {
  std::vector<fs::path> files;
  for (const std::string& word : command) add_named_files(word, files);
  return files;
}

std::vector<fs::path> pin_commands(std::vector<profiles::Binding>& secrets) {
  std::vector<fs::path> files;
  for (profiles::Binding& secret : secrets) {
    if (secret.command.empty()) continue;
    if (const fs::path found = find_program(secret.command.front()); !found.empty()) {
      secret.command.front() = found;
    }
    std::ranges::move(files_named_in(secret.command), std::back_inserter(files));
  }
  return files;
}

}  // namespace stashbase::launcher
