#include <algorithm>

#include "launcher/cli/command.h"

int main(int argc, char** argv) {
  using namespace stashbase::cli;
  const Command commands[] = {
      {.summary = "Runs AI coding agents in a sandbox, with keys that they never see.",
       .examples = {{"Run Codex with the built-in profile", "stashbase agent run -- codex"}}},
      {.name = "agent", .summary = "Run an agent, and inspect what it may do"},
      run_command(),
      explain_command(),
      logs_command(),
      {.name = "agent profiles", .summary = "Inspect profiles"},
      profiles_show_command(),
  };
  return dispatch(commands, {argv + std::min(argc, 1), argv + argc});
}
