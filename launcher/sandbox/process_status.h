#pragma once

#include <cstdint>
#include <filesystem>

namespace stashbase::sandbox {

// Numbered as in proc_pid_stat(5).
enum class StatField : std::uint8_t {
  kParent = 4,
  kStartTime = 22,
  kArgumentsStart = 48,
  kArgumentsEnd = 49,
  kEnvironmentStart = 50,
  kEnvironmentEnd = 51,
};

// From `proc_folder`/stat. 0 if the process has gone.
std::uint64_t read_stat(const std::filesystem::path& proc_folder, StatField field);

// Overwrites what /proc shows as cmdline and environ: either may hold secrets.
void wipe_arguments_and_environment();

}  // namespace stashbase::sandbox
