#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Keeps cloud tools and package managers to the commands that their tables call read-only.
// Every function here is pure, and safe to call from any thread.
namespace stashbase::policy::guard {

// Whether judge() could block a program of this name or path. It parses no tool's table. True for
// the interpreters that can be told to run a guarded tool, as in `python3 -m pip`.
bool is_guarded(std::string_view program);

// The guarded tools' usual names, sorted. It parses nothing.
std::vector<std::string> tool_names();

struct Verdict {
  enum class Kind {
    kUnguarded,
    kReadOnly,
    kExcepted,  // by an entry of [guard] allow
    kBlocked,
  };
  Kind kind = Kind::kUnguarded;
  // The tool and its subcommand in their usual spelling: "npm install" for `npm i left-pad`. It
  // holds no option's value, so it may be logged. Printable.
  std::string command;
  // If blocked, why, to follow the command: "is not read-only", "prints a credential".
  std::string reason;
  // If blocked, the narrowest entry of [guard] allow that permits the subcommand; it needs no
  // escapes inside a TOML string. Empty where the line has to be reworded instead. If excepted, the
  // entry that matched.
  std::string entry;

  bool blocked() const { return kind == Kind::kBlocked; }
};

// `line` is the program's name or path, then its arguments. `allow` is [guard] allow, and
// what grant_of() makes of the rules.
Verdict judge(std::span<const std::string> line, std::span<const std::string> allow = {});

// Why this cannot be an entry of [guard] allow, as a sentence; empty if it can.
std::string problem_with_entry(std::string_view entry);

}  // namespace stashbase::policy::guard
