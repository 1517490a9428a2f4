#include "policy/guard/guard.h"

#include <fmt/core.h>

#include <algorithm>

#include "policy/guard/exception.h"
#include "policy/guard/invocation.h"
#include "policy/guard/wire.h"

namespace stashbase::policy::guard {
namespace {

using Option = Reading::Option;

constexpr std::size_t kMaxShownBytes = 200;

std::string shown(std::string_view text) { return printable(text.substr(0, kMaxShownBytes)); }

bool meets(const Table& table, const Condition& condition, const Option& option) {
  const auto spells = [&](const std::string& name) {
    return word_matches(name, option.name) ||
           (table.abbreviates && !option.known && name.starts_with(option.name));
  };
  if (std::ranges::none_of(condition.with, spells)) return false;
  const std::string value = lowered(option.value.value_or(""));
  // Its value may be the next argument.
  if ((option.doubtful || !option.known) && !option.value) return true;
  return (condition.value.empty() || word_matches(condition.value, value)) &&
         !word_matches(condition.other_than, value);
}

bool has_operand(const Reading& line, std::size_t first, const std::string& pattern) {
  for (std::size_t i = first; i < line.operands.size(); ++i) {
    if (word_matches(pattern, lowered(line.operands[i].text))) return true;
  }
  return pattern.empty();
}

// If the condition holds, adds the options that make it so to `triggers`.
bool holds(const Table& table, const Condition& condition, const Reading& line,
           Triggers& triggers) {
  const auto lifts = [&](const Option& one) {
    return one.name == condition.unless && !one.doubtful;
  };
  if (!command_matches(condition.commands, line.command) ||
      std::ranges::any_of(line.options, lifts) || !has_operand(line, 0, condition.operand) ||
      !has_operand(line, 1, condition.later_operand) ||
      (!condition.unless_operand.empty() && has_operand(line, 0, condition.unless_operand)))
    return false;
  const std::size_t before = triggers.size();
  for (const Option& option : line.options) {
    if (meets(table, condition, option)) triggers.push_back(&option);
  }
  return condition.with.empty() || triggers.size() > before;
}

// Empty if the line is read-only.
std::string objection(const Table& table, const Reading& line, Triggers& triggers) {
  if (line.help) return {};
  std::string reason;
  for (const Condition& condition : table.conditions) {
    if (holds(table, condition, line, triggers) && reason.empty()) reason = condition.reason;
  }
  if (!line.obscured_by.empty()) {
    return fmt::format("is ambiguous, as the word after {0} may be its value: put {0} last",
                       shown(line.obscured_by));
  }
  const Words& command = line.command;
  if (command_matches(table.credentials, command)) return "prints a credential";
  const bool reads = command.empty() || command_matches(table.read, command) ||
                     command_matches(table.groups, command);
  return reads && !command_matches(table.mutating, command) ? reason : "is not read-only";
}

}  // namespace

Verdict judge(std::span<const std::string> line, std::span<const std::string> allow) {
  const auto invocation = invocation_of(line);
  if (!invocation) return {};
  const Table& table = table_of(invocation->tool);
  const auto arguments = invocation->arguments;
  Reading reading = read_arguments(table, arguments);
  if (reading.command.empty() && !table.bare.empty() &&
      !(arguments.size() == 1 && word_matches("-v|--version", arguments[0]))) {
    reading.command = {table.bare};
    reading.named = true;
  }

  Triggers triggers;
  Verdict verdict{.kind = Verdict::Kind::kReadOnly,
                  .command = shown(trimmed(table.name + ' ' + joined(reading.command))),
                  .reason = objection(table, reading, triggers)};
  if (verdict.reason.empty()) return verdict;
  const auto exception = std::ranges::find_if(allow, [&](const std::string& entry) {
    return permits(entry, table, reading, triggers) || grants(entry, table, reading);
  });
  const bool excepted = exception != allow.end();
  verdict.kind = excepted ? Verdict::Kind::kExcepted : Verdict::Kind::kBlocked;
  verdict.entry = excepted ? *exception : narrowest_entry(table, reading, triggers);
  return verdict;
}

}  // namespace stashbase::policy::guard
