#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace stashbase::policy::guard {

// The table for a program of this name or path; empty for any other, and for an interpreter.
std::string_view tool_of(std::string_view program);

struct Invocation {
  std::string_view tool;
  std::span<const std::string> arguments;
};

// The guarded tool that a command line runs, directly or through an interpreter.
std::optional<Invocation> invocation_of(std::span<const std::string> line);

}  // namespace stashbase::policy::guard
