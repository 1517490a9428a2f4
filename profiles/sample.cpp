#include "profiles/sample.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "policy/api/aws.h"
#include "policy/api/inspect.h"
#include "policy/decide.h"
#include "profiles/parse_terms.h"

namespace stashbase::profiles {
namespace {

using policy::Operation;
using Effect = Operation::Effect;

// Elsewhere, a read and a read of credentials are told apart by more than the name.
Effect effect_of(std::string_view name) {
  if (const auto known = policy::aws_operation(name)) return known->effect;
  const std::string lower = policy::lowered(name);
  for (const char* start : {"git:fetch", "graphql:query.", "graphql:subscription."}) {
    if (lower.starts_with(start)) return Effect::kRead;
  }
  for (const char* start : {"git:", "graphql:mutation."}) {
    if (lower.starts_with(start)) return Effect::kWrite;
  }
  return Effect::kUnknown;
}

bool depends_on_effect(policy::Request request, const policy::Policy& policy) {
  const auto allowed_as = [&](Effect effect) {
    request.facts.operations.front().effect = effect;
    return policy::decide(policy, request).allowed();
  };
  return allowed_as(Effect::kRead) != allowed_as(Effect::kCredential);
}

}  // namespace

std::string_view query_of(std::string_view target) {
  policy::take_until(target, '?');
  return target;
}

Operation operation_named(std::string_view name, std::string_view resource,
                          const std::vector<Operation>& read) {
  const auto same = std::ranges::find_if(read, [&](const Operation& operation) {
    return policy::equal_ignoring_case(operation.name, name);
  });
  return {std::string(name), std::string(resource),
          same == read.end() ? effect_of(name) : same->effect};
}

std::string fault_in_one_operation(std::string_view name) {
  return name.find('*') == std::string_view::npos
             ? fault_in_operation(name)
             : "name one operation, without a wildcard, as in \"git:push\".";
}

void Sample::read_into(policy::Request& request, const policy::Policy& policy) const {
  std::vector<policy::Header> fields;
  for (const auto& [name, value] : headers) {
    fields.push_back({name, value});
    if (request.read_header(name, value)) continue;
    throw std::invalid_argument(
        fmt::format("the header {} leaves the method or path open to doubt, so the proxy refuses "
                    "the request. Remove it.",
                    policy::printable(name)));
  }
  if (!body.empty() && policy::Message{request, {}, fields}.header("content-type").empty()) {
    const std::string_view text = policy::trimmed(body);
    const bool is_json = text.starts_with('{') || text.starts_with('[');
    fields.push_back(
        {"content-type", is_json ? "application/json" : "application/x-www-form-urlencoded"});
  }
  policy::Facts facts;
  policy::Inspection(policy, request).read({request, query, fields, body}, facts);
  request.facts = std::move(facts);
  if (operation.empty()) return;

  const std::vector<Operation> read = std::exchange(request.facts.operations, {});
  const Operation asked = operation_named(operation, resource, read);
  request.facts.operations = {asked};
  request.facts.problem.clear();
  if (asked.effect == Effect::kUnknown && depends_on_effect(request, policy)) {
    throw std::invalid_argument(fmt::format(
        "{} is read-only, and the name {} does not say whether that is a plain read. Leave the "
        "operation out, and give the request's method and path.",
        request.authority.host, policy::printable(operation)));
  }
}

}  // namespace stashbase::profiles
