#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "proxy/audit/event.h"

namespace stashbase::sandbox {

// A program's name, without a folder, and then its arguments.
using CommandLine = std::vector<std::string>;

struct CommandBlock {
  std::string program;
  std::string reason;   // "guard", "denied" or "denied_with_args"
  std::string rule;     // the guard's subcommand, or the key with its file and line
  std::string message;  // like the above, it holds none of the arguments, so it may be logged
  std::string advice;   // the same for the caller alone: its allow entry may repeat arguments

  bool by_guard() const { return reason == "guard"; }
  int exit_status() const { return by_guard() ? 1 : 126; }
  std::string for_stderr() const;
  proxy::audit::Event event() const;
};

// [commands] and the guard, as a run enforces them.
struct CommandPolicy {
  struct Denied {
    enum class Match : std::uint8_t { kAny, kExact, kContains };
    std::string program;
    std::vector<std::string> arguments;
    Match match = Match::kAny;
    std::string origin;
  };

  std::vector<Denied> denied;
  bool guard = false;
  std::vector<std::string> allow;
  std::vector<std::string> search_path;  // the folders of the agent's PATH

  // For Launch::command_rules.
  std::string encode() const;
  static CommandPolicy decode(std::string_view text);

  // The names of the programs that it may block, each once.
  std::vector<std::string> programs() const;
  // `lines` are the ways to read one command. A block of any is a block, and [commands] goes first.
  std::optional<CommandBlock> judge(std::span<const CommandLine> lines) const;
};

}  // namespace stashbase::sandbox
