#include "policy/guard/wire.h"

#include <fmt/core.h>

#include <algorithm>

#include "policy/api/aws.h"
#include "policy/api/terms.h"
#include "policy/guard/invocation.h"
#include "policy/guard/reading.h"
#include "policy/path.h"

namespace stashbase::policy::guard {
namespace {

constexpr std::string_view kGrant = "operation ";

// Whether a rule's pattern is meant for something that a table's pattern stands for.
bool overlaps(std::string_view granted, std::string_view sent, char separator) {
  if (glob_matches(granted, sent, '*')) return true;
  if (separator == '/' && glob_matches(sent, granted, '*')) return true;
  while (!granted.empty() && !sent.empty()) {
    const std::string_view ours = take_until(sent, separator);
    const std::string_view theirs = take_until(granted, separator);
    if (theirs == "*" && granted.empty()) return true;
    // A subresource has commands of its own: `kubectl create` is not for pods/exec.
    if (ours == "*" && theirs.find('/') != std::string_view::npos) return false;
    if (!glob_matches(ours, theirs, '*') && !glob_matches(theirs, ours, '*')) return false;
  }
  return granted.empty() && sent.empty();
}

// Whether the words that both have match, each of them with its alternatives.
bool starts_alike(const Words& patterns, const Words& command) {
  for (std::size_t i = 0; i < std::min(patterns.size(), command.size()); ++i) {
    bool alike = false;
    for (std::string_view rest = command[i]; !rest.empty();)
      alike |= word_matches(patterns[i], take_until(rest, '|'));
    if (!alike) return false;
  }
  return true;
}

// The commands of aws are its API's operations, but for those in its file.
std::vector<Sending> sendings_like(std::string_view tool, const Words& words) {
  std::vector<Sending> found;
  std::ranges::copy_if(sendings_of(tool), std::back_inserter(found),
                       [&](const Sending& one) { return starts_alike(words, one.command); });
  if (tool != "aws" || words.size() < 2) return found;
  for (std::string_view services = words[0]; !services.empty();) {
    const std::string service(take_until(services, '|'));
    for (std::string_view verbs = words[1]; !verbs.empty();) {
      const std::string verb(take_until(verbs, '|'));
      if (const auto operation = aws_command(service, verb))
        found.push_back({.command = {service, verb}, .operation = operation->name});
    }
  }
  return found;
}

}  // namespace

std::string grant_of(std::string_view operation, std::string_view resource) {
  return fmt::format("{}{}{}{}", kGrant, operation, resource.empty() ? "" : " ", resource);
}

bool grants(std::string_view entry, const Table& table, const Reading& line) {
  if (!entry.starts_with(kGrant) || !line.obscured_by.empty()) return false;
  std::string_view resource = entry.substr(kGrant.size());
  const std::string operation = lowered(take_until(resource, ' '));
  // The agent's words are not patterns.
  if (joined(line.command).find_first_of("*|") != std::string::npos) return false;
  return std::ranges::any_of(sendings_like(table.name, line.command), [&](const Sending& one) {
    return !one.incidental && one.command.size() <= line.command.size() &&
           protocol_of(operation) == protocol_of(one.operation) &&
           overlaps(operation, lowered(one.operation), ':') &&
           (resource.empty() || one.resource.empty() ||
            overlaps(lowered(resource), one.resource, '/'));
  });
}

Protocol api_of(std::string_view operation) {
  const Protocol protocol = protocol_of(operation);
  return protocol == Protocol::kGraphql ? Protocol::kGithub : protocol;
}

Sent sent_by(std::string_view entry) {
  const Words text = split_words(entry);
  const auto invocation = invocation_of(text);
  if (!invocation || sendings_of(invocation->tool).empty()) return {};
  const Reading wanted = read_arguments(table_of(invocation->tool), invocation->arguments);
  Words words = wanted.command;
  for (const Reading::Operand& operand : wanted.operands) words.push_back(operand.text);
  while (!words.empty() && words.back() == "*") words.pop_back();
  Sent sent{.api = api_of(sendings_of(invocation->tool).front().operation),
            .sendings = sendings_like(invocation->tool, words)};
  sent.narrower =
      !wanted.options.empty() || std::ranges::any_of(sent.sendings, [&](const Sending& one) {
        return one.command.size() < words.size();
      });
  return sent;
}

}  // namespace stashbase::policy::guard
