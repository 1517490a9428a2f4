#pragma once

#include <spawn.h>
#include <sys/types.h>

#include <filesystem>
#include <optional>

#include "proxy/net/descriptor.h"

// What Linux and macOS do differently, containment apart. A failure is told as by a system call.
namespace stashbase::platform {

std::filesystem::path own_program();
// Keeps other processes from tracing the caller or dumping its memory.
int protect_memory();
// Becomes readable when the child exits.
proxy::Descriptor watch_exit(pid_t child);
// Closes all but the standard streams in a program to be spawned. Returns flags to spawn it with.
short close_other_descriptors(posix_spawn_file_actions_t& actions);

// The user's terminal, opened anew, in a way that poll() can watch.
proxy::Descriptor open_own_terminal(int flags);
// The same for all descriptors of one terminal. Nothing for other files.
std::optional<dev_t> terminal_number(int descriptor);
// The other side of a pseudo-terminal.
int open_terminal_peer(int master, int flags);

// Whether the caller is held in a way that keeps sudo from working, as inside a run.
bool is_confined();

}  // namespace stashbase::platform
