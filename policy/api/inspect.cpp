#include "policy/api/inspect.h"

#include <fmt/format.h>

#include <array>

#include "policy/api/conditions.h"
#include "policy/api/readers.h"

namespace stashbase::policy {
namespace {

// In the order of Protocol.
constexpr std::array kReaders = {read_aws,    read_azure,   read_gcloud,     read_git,
                                 read_github, read_graphql, read_kubernetes, read_mcp};

constexpr std::size_t kMaxOperations = 20'000;
constexpr std::size_t kMaxNameBytes = 8192;
constexpr std::string_view kTooLarge = "its body has over 1 MiB, the most that a rule reads";

std::uint32_t bit_of(Protocol protocol) { return 1U << static_cast<unsigned>(protocol); }

// Whether some reading of the request has the rule's method and path.
bool may_meet(const Rule& rule, const Request& request) {
  if (!rule.methods.empty() &&
      std::ranges::find_first_of(rule.methods, request.methods) == rule.methods.end()) {
    return false;
  }
  for (const PathPattern& pattern : rule.paths) {
    const std::size_t lenses = pattern.plain() && request.readings.plain() ? 1 : kLensCount;
    for (std::size_t lens = 0; lens < lenses; ++lens) {
      if (pattern.matches(request.readings, lens)) return true;
    }
  }
  return rule.paths.empty();
}

std::string excess_in(const std::vector<Operation>& operations) {
  if (operations.size() > kMaxOperations)
    return fmt::format("it asks for over {} operations", kMaxOperations);
  const auto too_long = [](const Operation& operation) {
    return operation.name.size() + operation.resource.size() > kMaxNameBytes;
  };
  return std::ranges::any_of(operations, too_long) ? "it holds a name of over 8 KiB" : "";
}

}  // namespace

Inspection::Inspection(const Policy& policy, const Request& request) {
  const Authority& to = request.authority;
  if (const ReadOnly* read_only = policy.read_only_at(to)) add(read_only->protocol);
  const RuleList& list = policy.narrowed();
  if (list.rules().empty()) return;
  list.for_host(to.host, [&](const std::vector<RuleList::Candidate>& group) {
    for (const auto [index, host] : group) {
      const Rule& rule = list.rules()[index];
      if (!rule.hosts[host].matches(to) || !may_meet(rule, request)) continue;
      for (const std::string& operation : rule.terms->operations) add(protocol_of(operation));
      json_ |= rule.terms->body != nullptr;
    }
  });
}

void Inspection::add(Protocol protocol) { protocols_ |= bit_of(protocol); }

bool Inspection::reads(Protocol protocol) const { return (protocols_ & bit_of(protocol)) != 0; }

bool Inspection::read(const Message& message, Facts& facts) const {
  const bool too_large = message.body.size() > kMaxInspectedBytes;
  if (json_ && !message.whole && !too_large) return false;
  Message held = message;
  held.whole &= !too_large;
  facts.clear();
  for (std::size_t i = 0; i < kReaders.size() && facts.problem.empty(); ++i) {
    if (!reads(static_cast<Protocol>(i))) continue;
    Reading reading = kReaders.at(i)(held);
    if (reading.needs_body && !too_large && !message.whole) return false;
    facts.problem = reading.needs_body ? std::string(kTooLarge) : std::move(reading.problem);
    // GitHub's reader passes git and GraphQL on to theirs.
    if (facts.operations == reading.operations) continue;
    std::ranges::move(reading.operations, std::back_inserter(facts.operations));
  }
  if (facts.problem.empty()) facts.problem = excess_in(facts.operations);
  if (!facts.problem.empty()) facts.operations.clear();
  if (json_ && too_large) facts.json_problem = kTooLarge;
  if (json_ && !too_large) read_json_body(held, facts);
  return true;
}

}  // namespace stashbase::policy
