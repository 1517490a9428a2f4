#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "launcher/program.h"
#include "profiles/profile.h"
#include "proxy/secrets/secret.h"

// A secret's `command`, which runs outside the sandbox.
namespace stashbase::launcher {

struct Fetched {
  proxy::Secret value;
  std::string problem;  // holds nothing that the command printed
};

// What a program prints, trimmed.
Fetched output_of(Program program);

// With a `stop` token, it runs beside the agent and keeps off the terminal.
Fetched fetch_secret(const std::vector<std::string>& command, std::stop_token stop = {});

std::vector<std::filesystem::path> files_named_in(const std::vector<std::string>& command);

// Replaces each command's program by its full path, so that nothing which the agent puts on PATH
// can stand in for it. Returns the files that the commands name, which the agent must not change.
std::vector<std::filesystem::path> pin_commands(std::vector<profiles::Binding>& secrets);

}  // namespace stashbase::launcher
