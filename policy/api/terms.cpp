#include "policy/api/terms.h"

#include <fmt/format.h>

#include <array>

#include "policy/api/conditions.h"
#include "policy/path.h"
#include "policy/text.h"

namespace stashbase::policy {
namespace {

// In the order of Protocol.
constexpr std::array<std::string_view, 8> kProtocolNames = {
    "aws", "azure", "gcloud", "git", "github", "graphql", "kubernetes", "mcp"};

bool matches_in_any_case(std::string_view pattern, std::string_view text) {
  if (pattern == text) return true;
  const std::string_view head = pattern.substr(0, pattern.find('*'));
  if (head.size() == pattern.size()) return equal_ignoring_case(pattern, text);
  return equal_ignoring_case(head, text.substr(0, head.size())) &&
         glob_matches(lowered(pattern), lowered(text), '*');
}

}  // namespace

bool Terms::names(const Operation& operation) const {
  return std::ranges::any_of(operations, [&](const std::string& pattern) {
    return matches_in_any_case(pattern, operation.name);
  });
}

bool Terms::covers_resource(const Operation& operation) const {
  const Protocol protocol = protocol_of(operation.name);
  const bool any_case = protocol == Protocol::kAzure || protocol == Protocol::kGithub;
  return resources.empty() || std::ranges::any_of(resources, [&](const std::string& pattern) {
           return any_case ? matches_in_any_case(pattern, operation.resource)
                           : glob_matches(pattern, operation.resource, '*');
         });
}

std::string Terms::to_string() const {
  std::vector<std::string> parts;
  if (!operations.empty()) {
    parts.push_back(fmt::to_string(fmt::join(operations, ",")));
    if (!resources.empty()) parts.back() += fmt::format(" on {}", fmt::join(resources, ","));
  }
  if (body) parts.push_back(body->to_string());
  if (per_run != 0) parts.push_back(fmt::format("{} a run", per_run));
  if (per_minute != 0) parts.push_back(fmt::format("{} a minute", per_minute));
  return fmt::to_string(fmt::join(parts, ", "));
}

std::string_view name_of(Protocol protocol) {
  return kProtocolNames.at(static_cast<std::size_t>(protocol));
}

std::optional<Protocol> protocol_named(std::string_view name) {
  const auto* const found = std::ranges::find_if(
      kProtocolNames, [&](std::string_view known) { return equal_ignoring_case(known, name); });
  if (found == kProtocolNames.end()) return std::nullopt;
  return static_cast<Protocol>(found - kProtocolNames.begin());
}

Protocol protocol_of(std::string_view operation) {
  return protocol_named(take_until(operation, ':')).value_or(Protocol::kAws);
}

}  // namespace stashbase::policy
