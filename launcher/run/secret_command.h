#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "profiles/profile.h"
#include "proxy/secrets/secret.h"

// A secret's `command`, which runs outside the sandbox.
namespace stashbase::launcher {

struct Fetched {
  proxy::Secret value;
  std::string problem;  // holds nothing that the command printed
};

// With a `stop` token, it runs beside the agent and keeps off the terminal.
Fetched fetch_secret(const std::vector<std::string>& command, std::stop_token stop = {});

// Replaces each command's program by its full path, so that nothing which the agent puts on PATH
// can stand in for it. Returns the files that the commands name, which the agent must not change.
std::vector<std::filesystem::path> pin_commands(std::vector<profiles::Binding>& secrets);

}  // namespace stashbase::launcher
