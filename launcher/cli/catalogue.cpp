#include "launcher/cli/catalogue.h"

#include <fmt/format.h>

#include <algorithm>

#include "policy/text.h"

namespace stashbase::cli {

std::span<const Command> all_commands() {
  static const Command commands[] = {
      {.summary = "Runs AI coding agents in a sandbox, with keys that they never see.",
       .examples = {{"Run Codex with the built-in profile", "stashbase agent run -- codex"},
                    {"Check that this machine can run the sandbox", "stashbase agent doctor"}}},
      {.name = "agent",
       .summary = "Run an agent, and inspect what it may do",
       .examples = {{"Run Codex with the built-in profile", "stashbase agent run -- codex"}}},
      run_command(),
      init_command(),
      ui_command(),
      trust_command(),
      validate_command(),
      doctor_command(),
      explain_command(),
      learn_command(),
      allow_command(),
      approve_command(),
      reload_command(),
      {.name = "agent sessions",
       .summary = "See the running agents, and cut one off",
       .examples = {{"See which agents are running", "stashbase agent sessions list"}}},
      sessions_list_command(),
      sessions_revoke_command(),
      agent_command_command(),
      logs_command(),
      logs_list_command(),
      logs_summary_command(),
      {.name = "agent profiles",
       .summary = "Inspect profiles",
       .examples = {{"See which profiles there are", "stashbase agent profiles list"}}},
      profiles_list_command(),
      profiles_show_command(),
      profiles_schema_command(),
      {.name = "agent policy",
       .summary = "Test, compare and restore what profiles allow",
       .examples = {{"Run the tests of a profile",
                     "stashbase agent policy test --profile coding"}}},
      policy_test_command(),
      policy_diff_command(),
      policy_history_command(),
      policy_restore_command(),
      {.name = "agent presets",
       .summary = "Inspect the ready-made rules for common services",
       .examples = {{"See which presets there are", "stashbase agent presets list"}}},
      presets_list_command(),
      presets_show_command(),
      presets_apply_command(),
      {.name = "agent layers",
       .summary = "Inspect the named sets of restrictions",
       .examples = {{"See which layers apply here", "stashbase agent layers list"}}},
      layers_list_command(),
      layers_show_command(),
      {.name = "agent mcp",
       .summary = "Inspect and set up the profile's MCP servers",
       .examples = {{"See a server's tools", "stashbase agent mcp tools tracker --profile team"}}},
      mcp_tools_command(),
      mcp_check_command(),
      mcp_verify_command(),
      mcp_configure_command(),
      mcp_connect_command(),
      {.name = "agent worktrees",
       .summary = "Review and merge the work of runs with --worktree",
       .examples = {{"See what is waiting", "stashbase agent worktrees list"}}},
      worktrees_list_command(),
      worktrees_merge_command(),
      worktrees_clean_command(),
      {.name = "guard",
       .summary = "Keep cloud tools and package managers to their read-only commands",
       .examples = {{"See whether a command would be blocked",
                     "stashbase guard check terraform apply"}}},
      guard_check_command(),
      guard_list_command(),
      guard_install_command(),
      guard_uninstall_command(),
      guard_run_command(),
      completions_command(),
      complete_command(),
      man_command(),
  };
  return commands;
}

const std::vector<Option>& global_options() {
  static const std::vector<Option> options = {
      {"--json", "", "Print results as JSON"},
      {"--silent", "", "Print no banner, summary or warning"},
      {"--help", "", "Print this help"},
      {"--version", "", "Print the version"},
  };
  return options;
}

std::vector<Option> options_of(const Command& command) {
  std::vector<Option> options = command.options;
  options.insert(options.end(), global_options().begin(), global_options().end());
  return options;
}

std::vector<const Command*> members_of(const Command& group) {
  std::vector<const Command*> members;
  for (const Command& command : all_commands()) {
    if (!command.hidden && member_of(group, last_word(command)) == &command)
      members.push_back(&command);
  }
  return members;
}

const Command* member_of(const Command& group, std::string_view word) {
  const auto commands = all_commands();
  const auto found = std::ranges::find_if(commands, [&](const Command& command) {
    return !word.empty() && last_word(command) == word &&
           policy::trimmed(command.name.substr(0, command.name.size() - word.size())) == group.name;
  });
  return found == commands.end() ? nullptr : &*found;
}

std::string_view last_word(const Command& command) {
  return command.name.substr(command.name.rfind(' ') + 1);
}

std::string full_name(const Command& command) {
  return command.name.empty() ? "stashbase" : fmt::format("stashbase {}", command.name);
}

std::string usage_of(const Command& command) {
  using enum Operand::Kind;
  const Operand& operand = command.operand;
  const std::string usage = full_name(command);
  if (command.run == nullptr) return usage + " COMMAND";
  if (!members_of(command).empty()) return usage + " [COMMAND] [OPTIONS]";
  if (operand.kind == kNone) return usage + " [OPTIONS]";
  if (operand.kind == kCommand) return fmt::format("{} [OPTIONS] [-- {}...]", usage, operand.name);
  if (operand.kind == kOptional) return fmt::format("{} [OPTIONS] [{}]", usage, operand.name);
  return fmt::format("{} [OPTIONS] {}", usage, operand.name);
}

std::vector<Entry> entries_of(const Operand& operand, std::span<const Option> options) {
  std::vector<Entry> entries;
  const auto add = [&](std::string term, const auto& item) {
    entries.push_back({std::move(term), std::string(item.help)});
    if (!item.choices.empty())
      entries.back().text += fmt::format(" ({})", fmt::join(item.choices, ", "));
  };
  if (operand.kind != Operand::Kind::kNone) add(std::string(operand.name), operand);
  for (const Option& option : options) {
    if (option.hidden) continue;
    add(fmt::format("{}{}{}", option.name, option.value.empty() ? "" : " ", option.value), option);
  }
  return entries;
}

std::string help_of(const Command& command) {
  std::string help = fmt::format("{}\n\nUsage: {}\n", command.summary, usage_of(command));
  const auto add = [&](std::string_view heading, const std::vector<Entry>& entries) {
    constexpr int kColumn = 26;
    if (!entries.empty()) help += heading;
    for (const auto& [term, text] : entries)
      help += fmt::format("  {:{}} {}\n", term, kColumn, text);
  };
  std::vector<Entry> members;
  for (const Command* member : members_of(command))
    members.push_back({std::string(last_word(*member)), std::string(member->summary)});
  add("\n", entries_of(command.operand, {}));
  add("\nCommands:\n", members);
  add("\nOptions:\n", entries_of({}, options_of(command)));
  if (!command.examples.empty()) help += "\nExamples:\n";
  for (const Example& example : command.examples) {
    help += fmt::format("  # {}\n  {}\n", example.purpose, example.line);
  }
  return help;
}

}  // namespace stashbase::cli
