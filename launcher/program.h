#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace stashbase::launcher {

// A program to run outside the sandbox, found on PATH, with the launcher's environment.
struct Program {
  std::vector<std::string> command;
  std::string_view input;    // at most 64 KiB
  bool show_errors = false;  // its stderr is ours; otherwise it is dropped
  std::chrono::milliseconds time_limit = std::chrono::minutes(2);
  std::size_t output_limit = std::size_t{16} << 20;
  std::stop_token stop;
  std::filesystem::path folder;          // where it runs, if not where we do
  std::vector<std::string> environment;  // NAME=value, if not ours
};

struct ProgramResult {
  std::string output;
  // Empty after exit status 0. Otherwise such as "exited with status 1", with none of the output.
  std::string failure;
};

ProgramResult run_program(const Program& program);

// The absolute path of what a shell would run for `name`, or an empty one.
std::filesystem::path find_program(std::string_view name);
std::filesystem::path find_program(std::string_view name, std::string_view folders);

}  // namespace stashbase::launcher
