#include "policy/api/aws_table.h"

#include <charconv>

#include "policy/api/aws.h"
#include "policy/text.h"

namespace stashbase::policy {
namespace aws {
namespace {

#include "policy/api/aws_table.inc"

// Each starts after its first line break.
constexpr std::string_view kIndex(&kIndexText[1], sizeof kIndexText - 2);
constexpr std::string_view kOperations(&kOperationsText[1], sizeof kOperationsText - 2);

std::string_view lines_from(std::string_view lines, std::string_view key) {
  std::size_t low = 0;
  std::size_t high = lines.size();
  while (low < high) {
    std::size_t start = low + ((high - low) / 2);
    while (start > low && lines[start - 1] != '\n') --start;
    if (lines.substr(start, key.size()) < key) {
      low = lines.find('\n', start) + 1;
    } else {
      high = start;
    }
  }
  return lines.substr(low);
}

// The line whose first word is `key`, or empty.
std::string_view line_of(std::string_view lines, std::string_view key) {
  lines = lines_from(lines, key);
  const std::string_view line = take_until(lines, '\n');
  return line.substr(0, line.find(' ')) == key ? line : std::string_view();
}

std::string_view entry(char kind, std::string_view key) {
  std::string_view line = line_of(kIndex, kind + std::string(key));
  take_until(line, ' ');
  return line;
}

std::size_t take_number(std::string_view& words) {
  const std::string_view digits = take_until(words, ' ');
  std::size_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

// It has no rows if there is none of that name.
Service service_named(std::string_view name) {
  std::string_view words = entry('=', name);
  Service service{.name = name};
  service.prefix = take_until(words, ' ');
  service.signing_names = take_until(words, ' ');
  service.target = take_until(words, ' ');
  const std::size_t offset = take_number(words);
  service.rows = kOperations.substr(offset, take_number(words));
  return service;
}

std::vector<Service> services_in(std::string_view names) {
  std::vector<Service> services;
  while (!names.empty()) services.push_back(service_named(take_until(names, ' ')));
  return services;
}

std::vector<Operation> operations_of(std::string_view prefix) {
  std::vector<Operation> operations;
  for (const Service& service : services_in(entry(':', prefix))) {
    for (std::string_view rows = service.rows; !rows.empty();) {
      operations.push_back(service.operation(service.action_in(take_until(rows, '\n'))));
    }
  }
  if (prefix != "s3") return operations;
  // No operation of the API has these names: see aws_s3.cpp.
  for (const char* name : {"s3:DeleteObjectVersion", "s3:BypassGovernanceRetention"}) {
    operations.push_back({.name = name, .effect = Operation::Effect::kWrite});
  }
  return operations;
}

}  // namespace

bool Service::signs_as(std::string_view signing_name) const {
  for (std::string_view names = signing_names; !names.empty();) {
    if (equal_ignoring_case(take_until(names, ','), signing_name)) return true;
  }
  return false;
}

std::optional<Action> Service::find(std::string_view key) const {
  const std::string_view row = line_of(rows, key);
  return row.empty() ? std::nullopt : std::optional(action_in(row));
}

std::string_view Service::rows_from(std::string_view key) const { return lines_from(rows, key); }

Action Service::action_in(std::string_view row) const {
  using enum Operation::Effect;
  Action action;
  if (rest()) action.route = take_until(row, ' ');
  action.name = take_until(row, ' ');
  const std::string_view effect = take_until(row, ' ');
  action.effect = effect == "w" ? kWrite : kCredential;
  if (effect == "r") action.effect = kRead;
  action.resource_parameter = take_until(row, ' ');
  action.revealing_parameter = take_until(row, ' ');
  action.permission = row.empty() ? action.name : row;
  return action;
}

Operation Service::operation(const Action& action) const {
  return {.name = std::string(prefix).append(":").append(action.permission),
          .effect = action.effect};
}

std::vector<Service> services_at(std::string_view name) { return services_in(entry('@', name)); }

std::vector<Service> services_signed_as(std::string_view signing_name) {
  return services_in(entry('~', lowered(signing_name)));
}

bool is_plain_s3_parameter(std::string_view name) { return !entry('?', name).empty(); }

Operation unknown_operation(std::string_view prefix) {
  return {.name = std::string(prefix) + ":Unknown"};
}

}  // namespace aws

std::optional<Operation> aws_command(std::string_view cli_service, std::string_view cli_verb) {
  std::string name(cli_verb);
  std::erase(name, '-');
  const aws::Service service = aws::service_named(cli_service);
  for (std::string_view rows = service.rows; !rows.empty();) {
    const aws::Action action = service.action_in(take_until(rows, '\n'));
    if (equal_ignoring_case(action.name, name)) return service.operation(action);
  }
  return std::nullopt;
}

std::vector<std::string> aws_prefixes() {
  std::vector<std::string> prefixes;
  for (std::string_view lines = aws::lines_from(aws::kIndex, ":"); lines.starts_with(':');) {
    std::string_view line = take_until(lines, '\n');
    prefixes.emplace_back(take_until(line, ' ').substr(1));
  }
  return prefixes;
}

std::optional<Operation> aws_operation(std::string_view name) {
  std::optional<Operation> found;
  for (Operation& operation : aws::operations_of(lowered(name.substr(0, name.find(':'))))) {
    if (!equal_ignoring_case(operation.name, name)) continue;
    if (!found || found->effect == Operation::Effect::kRead) found = std::move(operation);
  }
  return found;
}

std::vector<std::string> aws_operations(std::string_view prefix) {
  std::vector<std::string> names;
  for (Operation& operation : aws::operations_of(prefix))
    names.push_back(std::move(operation.name));
  std::ranges::sort(names);
  names.erase(std::ranges::unique(names).begin(), names.end());
  return names;
}

}  // namespace stashbase::policy
