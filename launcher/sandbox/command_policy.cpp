#include "launcher/sandbox/command_policy.h"

#include <fmt/core.h>

#include <algorithm>

#include "launcher/sandbox/archive.h"
#include "policy/guard/guard.h"
#include "policy/guard/invocation.h"
#include "policy/guard/table.h"
#include "policy/text.h"

namespace stashbase::sandbox {
namespace {

using Match = CommandPolicy::Denied::Match;

void transfer(auto& archive, auto& policy) {
  const auto texts = [&](auto& list) {
    archive.list(list, [&](auto& item) { archive.text(item); });
  };
  archive.list(policy.denied, [&](auto& rule) {
    archive.text(rule.program);
    texts(rule.arguments);
    archive.plain(rule.match);
    archive.text(rule.origin);
  });
  archive.plain(policy.guard);
  texts(policy.allow);
  texts(policy.search_path);
}

bool matches(const CommandPolicy::Denied& rule, std::string_view program,
             std::span<const std::string> given) {
  if (program != rule.program) return false;
  if (rule.match == Match::kExact) return std::ranges::equal(given, rule.arguments);
  return std::ranges::all_of(rule.arguments, [&](const std::string& argument) {
    return std::ranges::find(given, argument) != given.end();
  });
}

CommandBlock block_by(const CommandPolicy::Denied& rule) {
  const bool whole = rule.match == Match::kAny;
  const std::string program = policy::printable(rule.program);
  const std::string origin = policy::printable(rule.origin);
  const std::string message = fmt::format("`{}` is denied{} by {}. To allow it, remove that entry.",
                                          program, whole ? "" : " with these arguments", origin);
  return {program, whole ? "denied" : "denied_with_args", origin, message, message};
}

CommandBlock block_by(const policy::guard::Verdict& verdict) {
  const std::string& command = verdict.command;
  const auto offering = [&](const std::string& entry) {
    std::string text = fmt::format("`{}` {}.", command, verdict.reason);
    if (verdict.entry.empty()) return text;
    return text + " Run it outside the sandbox, or add to the profile: " + entry;
  };
  const std::string advice = offering(fmt::format("[guard] allow = [\"{}\"]", verdict.entry));
  // A narrower entry names operands, such as a package's URL with its password.
  const std::string message = verdict.entry == command
                                  ? advice
                                  : offering("the [guard] allow line that the agent was shown.");
  return {command.substr(0, command.find(' ')), "guard", command, message, advice};
}

}  // namespace

std::string CommandBlock::for_stderr() const {
  return fmt::format(
      "stashbase: BLOCKED: {}\nstashbase: Only your user can lift a block. Ask them, and do not "
      "work around it.\n",
      advice);
}

proxy::audit::Event CommandBlock::event() const {
  return {"command_blocked",
          {{"program", program}, {"reason", reason}, {"rule", rule}, {"message", message}},
          "a command was blocked: " + message};
}

std::string CommandPolicy::encode() const {
  Writer writer;
  transfer(writer, *this);
  return std::move(writer.bytes);
}

CommandPolicy CommandPolicy::decode(std::string_view text) {
  Reader reader{text};
  CommandPolicy policy;
  transfer(reader, policy);
  return policy;
}

std::vector<std::string> CommandPolicy::programs() const {
  std::vector<std::string> names;
  if (guard) {
    for (const auto& [name, table] : policy::guard::programs().tools) names.push_back(name);
  }
  for (const Denied& rule : denied) names.push_back(rule.program);
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

std::optional<CommandBlock> CommandPolicy::judge(std::span<const CommandLine> lines) const {
  for (const CommandLine& line : denied.empty() ? lines.first(0) : lines) {
    const auto tool = policy::guard::invocation_of(line);
    for (const Denied& rule : denied) {
      if (matches(rule, line.front(), std::span(line).subspan(1)) ||
          (tool && matches(rule, tool->tool, tool->arguments))) {
        return block_by(rule);
      }
    }
  }
  for (const CommandLine& line : lines) {
    if (!guard || !policy::guard::is_guarded(line.front())) continue;
    const policy::guard::Verdict verdict = policy::guard::judge(line, allow);
    if (verdict.blocked()) return block_by(verdict);
  }
  return std::nullopt;
}

}  // namespace stashbase::sandbox
