#include <algorithm>

#include "launcher/cli/command.h"

int main(int argc, char** argv) {
  using namespace stashbase::cli;
  const Command commands[] = {
      {.summary = "Runs AI coding agents in a sandbox, with keys that they never see.",
       .examples = {{"Run Codex with the built-in profile", "stashbase agent run -- codex"}}},
      {.name = "agent", .summary = "Run an agent, and inspect what it may do"},
      run_command(),
      init_command(),
      trust_command(),
      validate_command(),
      doctor_command(),
      explain_command(),
      logs_command(),
      logs_list_command(),
      logs_summary_command(),
      {.name = "agent profiles", .summary = "Inspect profiles"},
      profiles_list_command(),
      profiles_show_command(),
      profiles_schema_command(),
      {.name = "agent policy", .summary = "Test and compare what profiles allow"},
      policy_test_command(),
      policy_diff_command(),
      {.name = "agent presets", .summary = "Inspect the ready-made rules for common services"},
      presets_list_command(),
      presets_show_command(),
      completions_command(),
      man_command(),
  };
  return dispatch(commands, {argv + std::min(argc, 1), argv + argc});
}
