#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A command describes itself as data, from which its parser and its help are made. To fail, it
// throws a std::exception: the message is printed and the exit status is 2.
namespace stashbase::cli {

inline constexpr int kFailureStatus = 2;

struct Option {
  std::string_view name;   // "--profile"
  std::string_view value;  // "NAME"; empty for a flag
  std::string_view help;
  std::vector<std::string_view> choices;  // if any, the value must be one of them
  bool repeatable = false;
  bool hidden = false;  // accepted, but left out of the help, the manual and the completions
};

struct Operand {
  enum class Kind {
    kNone,
    kOptional,
    kRequired,
    kPair,     // exactly two; the name holds both: "A B"
    kCommand,  // everything after "--" or from the first word on, untouched; it may be empty
  };
  Kind kind = Kind::kNone;
  // Completion goes by this name, as by an option's value: FILE, DIR, PROFILE, PRESET or TOOL.
  std::string_view name;
  std::string_view help;
  std::vector<std::string_view> choices;  // if any, the operand must be one of them
};

struct Example {
  std::string_view purpose;
  std::string_view line;
};

// What the user gave. --json and --silent are options of every command.
struct Arguments {
  std::map<std::string, std::vector<std::string>, std::less<>> options;
  std::vector<std::string> operands;

  bool has(std::string_view option) const { return options.contains(option); }
  std::optional<std::string> value(std::string_view option) const;
  std::span<const std::string> values(std::string_view option) const;
  // Throws std::invalid_argument unless the value is a whole number from `least` to `most`.
  std::optional<int> number(std::string_view option, int least, int most) const;
  // Throws std::invalid_argument if both were given.
  void refuse_together(std::string_view option, std::string_view other) const;
};

struct Command {
  std::string_view name;  // "agent run"
  std::string_view summary;
  std::vector<Option> options;
  Operand operand;
  std::vector<Example> examples;
  // Returns the exit status. Null for a group of commands, such as "agent".
  int (*run)(const Arguments&) = nullptr;
  bool hidden = false;
};

// Each is defined in the file of its name.
Command run_command();
Command explain_command();
Command logs_command();
Command init_command();
Command trust_command();
Command validate_command();
Command doctor_command();
Command profiles_list_command();
Command profiles_schema_command();
Command policy_test_command();
Command policy_diff_command();
Command presets_list_command();
Command presets_show_command();
Command logs_list_command();
Command logs_summary_command();
Command completions_command();
Command complete_command();
Command man_command();
Command agent_command_command();
Command layers_list_command();
Command layers_show_command();
Command worktrees_list_command();
Command worktrees_merge_command();
Command worktrees_clean_command();
Command guard_check_command();
Command guard_list_command();
Command guard_install_command();
Command guard_uninstall_command();
Command guard_run_command();
Command profiles_show_command();
Command ui_command();
Command presets_apply_command();
Command policy_history_command();
Command policy_restore_command();
Command learn_command();
Command reload_command();
Command allow_command();
Command approve_command();
Command sessions_list_command();
Command sessions_revoke_command();
Command mcp_tools_command();
Command mcp_check_command();
Command mcp_verify_command();
Command mcp_configure_command();
Command mcp_connect_command();

// Runs the command that `words` name; they do not include the program.
int dispatch(std::span<char* const> words);

}  // namespace stashbase::cli
