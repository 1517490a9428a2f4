#include "launcher/sandbox/command_wrappers.h"

#include <fcntl.h>
#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "launcher/platform.h"
#include "launcher/sandbox/check.h"
#include "launcher/sandbox/command.h"
#include "launcher/sandbox/descriptor.h"
#include "launcher/sandbox/files.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

constexpr const char* kFolder = "wrappers";
// Both lie beside that folder. A wrapper writes a block to one FIFO, and waits on the other until
// it is in the log, which the end of the run could otherwise overtake.
constexpr const char* kPolicyFile = "commands";
constexpr const char* kReceipts = "receipts";

fs::path find_in(std::span<const std::string> folders, const std::string& name) {
  for (const fs::path folder : folders) {
    const fs::path path = (folder.empty() ? "." : folder) / name;
    std::error_code error;
    if (access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, error)) return path;
  }
  return {};
}

void send(const fs::path& runtime_folder, const CommandBlock& block) {
  const std::string line =
      fmt::format("{}\t{}\t{}\t{}\n", block.program, block.reason, block.rule, block.message);
  const Descriptor reports(open((runtime_folder / kWrapperReports).c_str(), O_WRONLY | O_NONBLOCK));
  if (write(reports.get(), line.data(), line.size()) < 0) return;
  std::ifstream(runtime_folder / kReceipts).get();
}

}  // namespace

fs::path write_wrappers(const fs::path& runtime_folder, const CommandPolicy& policy) {
  fs::path folder = runtime_folder / kFolder;
  check(mkdir(folder.c_str(), 0700), "create", folder);
  write_file(runtime_folder / kPolicyFile, policy.encode());
  for (const char* name : {kWrapperReports, kReceipts}) {
    check(mkfifo((runtime_folder / name).c_str(), 0600), "create", runtime_folder / name);
  }
  const std::string self = policy::shell_quoted(platform::own_program().native());
  for (const std::string& name : policy.programs()) {
    if (find_in(policy.search_path, name).empty()) continue;
    write_file(folder / name,
               fmt::format("#!/bin/sh\nexec {} agent command --wrapped {} --command {} -- \"$@\"\n",
                           self, policy::shell_quoted(folder.native()), policy::shell_quoted(name)),
               0700);
    check(access((folder / name).c_str(), X_OK),
          "restrict commands: set TMPDIR to a folder that can run programs, unlike", folder);
  }
  return folder;
}

void run_wrapped(const fs::path& folder, CommandLine line) {
  std::ifstream file(folder.parent_path() / kPolicyFile);
  if (!file) throw std::runtime_error("the run that made this wrapper has ended.");
  const auto rules = CommandPolicy::decode(std::string(std::istreambuf_iterator<char>(file), {}));
  file.close();
  if (const std::optional<CommandBlock> block = rules.judge(std::span(&line, 1))) {
    send(folder.parent_path(), *block);
    std::fputs(block->for_stderr().c_str(), stderr);
    _exit(block->exit_status());
  }

  // Only what follows us on PATH, or the wrappers of two nested runs would call each other.
  const char* variable = std::getenv("PATH");
  std::vector<std::string> rest;
  for (std::string_view path = variable != nullptr ? variable : ""; !path.empty();) {
    rest.emplace_back(policy::take_until(path, ':'));
    if (rest.back() == folder) rest.clear();
  }
  fs::path real = find_in(rest, line.front());
  if (real.empty()) real = find_in(rules.search_path, line.front());
  Launch launch{.command = std::move(line)};
  launch.command.front() = real;
  for (char** entry = environ; *entry != nullptr; ++entry) launch.environment.emplace_back(*entry);
  execute(launch);
}

void relay_wrapper_reports(const fs::path& runtime_folder, Report report) {
  // Open for both directions, a FIFO neither waits for a peer nor ends with one.
  Descriptor reports(open((runtime_folder / kWrapperReports).c_str(), O_RDWR | O_CLOEXEC));
  Descriptor receipts(open((runtime_folder / kReceipts).c_str(), O_RDWR | O_CLOEXEC));
  if (!reports || !receipts) return;
  std::thread([reports = std::move(reports), receipts = std::move(receipts),
               report = std::move(report)] {
    std::ifstream lines(path_of(reports));
    for (std::string line; std::getline(lines, line);) {
      std::string_view rest = line;
      const auto field = [&] { return std::string(policy::take_until(rest, '\t')); };
      report(CommandBlock{field(), field(), field(), field()}.event());
      std::ignore = write(receipts.get(), "", 1);
    }
  }).detach();
}

}  // namespace stashbase::sandbox
