#pragma once

#include <filesystem>

#include "launcher/sandbox/command_policy.h"
#include "launcher/sandbox/sandbox.h"

// Where no broker can trap the start of programs, scripts at the front of PATH stand in for those
// that a policy may block. That is on macOS, and in some runs without containment.
namespace stashbase::sandbox {

// In the runtime folder: the one file that a wrapper writes to.
inline constexpr const char* kWrapperReports = "blocks";

// Returns the folder for PATH.
std::filesystem::path write_wrappers(const std::filesystem::path& runtime_folder,
                                     const CommandPolicy& policy);

// What a wrapper in `folder` does: it becomes the real program, or says why not and exits.
[[noreturn]] void run_wrapped(const std::filesystem::path& folder, CommandLine line);

// Passes on the blocks of the wrappers, if there are any, for as long as the process lasts.
void relay_wrapper_reports(const std::filesystem::path& runtime_folder, Report report);

// Whether a broker could trap the start of programs here. Not under another broker, for one.
bool can_trap_commands();

}  // namespace stashbase::sandbox
