#include "profiles/parse_terms.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

#include "policy/api/aws.h"
#include "profiles/parse_conditions.h"
#include "profiles/spelling.h"

// A deny rule that can match nothing protects nothing, so a name that no request has is an error.
namespace stashbase::profiles {
namespace {

using policy::Protocol;
using Words = std::vector<std::string_view>;

bool is_wild(std::string_view text) { return text.find('*') != std::string_view::npos; }

// Whether the one pattern matches `name` or, if that ends in a dot, something that starts with it.
bool can_match(const policy::Terms& terms, std::string_view name) {
  if (!name.ends_with('.')) return terms.names({.name = std::string(name)});
  const std::string& pattern = terms.operations.front();
  const std::string head = policy::lowered(pattern.substr(0, pattern.find('*')));
  return is_wild(pattern) ? head.starts_with(name) || name.starts_with(head)
                          : head.starts_with(name) && head != name;
}

std::string unless_one_of(std::string_view pattern, const Words& names, std::string_view forms) {
  const policy::Terms terms{.operations = {std::string(pattern)}};
  if (std::ranges::any_of(names, [&](auto name) { return can_match(terms, name); })) return {};
  const std::string hint = did_you_mean(pattern, names);
  const bool whole = !hint.empty() && !names.front().ends_with('.');
  return "no such operation. " + (whole ? hint : fmt::format("Write {}.", forms));
}

std::string fault_in_prefix(std::string_view prefix) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kOtherNames{
      {{"k8s", "kubernetes"},
       {"kube", "kubernetes"},
       {"kubectl", "kubernetes"},
       {"gcp", "gcloud"},
       {"google", "gcloud"},
       {"az", "azure"},
       {"gh", "github"},
       {"gql", "graphql"}}};
  for (const auto& [other, name] : kOtherNames) {
    if (prefix == other) return fmt::format("no such protocol. Did you mean {}?", name);
  }
  if (prefix == "aws") {
    return "an operation of AWS starts with its service, as in \"s3:PutObject\".";
  }
  const std::vector<std::string> services = policy::aws_prefixes();
  Words known = {"azure", "gcloud", "github", "graphql", "kubernetes", "git", "mcp"};
  known.insert(known.end(), services.begin(), services.end());
  const std::string hint = did_you_mean(prefix, known);
  return "no such protocol or AWS service. " +
         (hint.empty() ? "Write the prefix that IAM uses, as in \"ec2:StopInstances\"." : hint);
}

// The reader gives PREFIX:Unknown for all that its table lacks, so no other name can match.
std::string fault_in_aws(std::string_view pattern, std::string_view prefix) {
  // A service has hundreds of operations, and a long profile names the same few in each rule.
  thread_local std::set<std::string, std::less<>> sound;
  if (sound.contains(pattern)) return {};
  std::vector<std::string> names = policy::aws_operations(prefix);
  if (names.empty())
    return policy::lowered(pattern) == "aws:unknown" ? "" : fault_in_prefix(prefix);
  names.push_back(std::string(prefix) + ":Unknown");
  std::string fault = unless_one_of(pattern, Words(names.begin(), names.end()),
                                    "the name that the API has for it, as in s3:PutObject");
  if (fault.empty()) sound.emplace(pattern);
  return fault;
}

std::string fault_in_resource(std::string_view resource, const policy::Terms& terms) {
  const auto all = [&](std::string_view prefix) {
    return std::ranges::all_of(terms.operations, [&](const std::string& name) {
      return policy::lowered(name).starts_with(prefix);
    });
  };
  if (terms.operations.empty() || resource.starts_with('*')) return {};
  if (all("git:") && !resource.starts_with("refs/") && !resource.starts_with("refs*")) {
    return fmt::format("a ref is written in full. Did you mean refs/heads/{}?", resource);
  }
  if (all("s3:") && (resource.starts_with("arn:aws:s3:::") || resource.starts_with("s3://"))) {
    return "write the bucket and the key alone, as in \"my-bucket/reports/*\".";
  }
  if (all("graphql:query") || all("graphql:mutation") || all("graphql:subscription"))
    return "a field of GraphQL has no resource. Remove the key.";
  return {};
}

std::uint32_t count_in(const std::optional<Value>& value) {
  const auto scalar = value ? value->scalar() : std::nullopt;
  if (!value || !scalar) return 0;
  const std::string digits(policy::trimmed(*scalar));
  const char* last = digits.data() + digits.size();
  std::uint32_t count = 0;
  const auto [end, error] = std::from_chars(digits.data(), last, count);
  if (error != std::errc() || end != last || count == 0 || count > 1'000'000'000) {
    value->report("expected a whole number from 1 to 1000000000. To allow none, deny the request.");
  }
  return count;
}

void parse_budget(const Value& value, policy::Action action, policy::Terms& terms) {
  if (action == policy::Action::kDeny) {
    return value.report_name(
        "a budget counts the requests that a rule allows. Move it to an allow rule.");
  }
  if (!value.is_table() || value.is_empty()) {
    return value.report("expected { per_run = 100 }, { per_minute = 10 } or both.");
  }
  if (std::optional<Table> table = value.table()) {
    terms.per_run = count_in(table->take("per_run"));
    terms.per_minute = count_in(table->take("per_minute"));
    table->refuse_the_rest();
  }
}

}  // namespace

std::vector<Value> elements_of(const std::optional<Value>& value) {
  if (!value) return {};
  if (value->is_empty_list())
    value->report("an empty list matches nothing. Fill it in, or remove the rule.");
  return value->one_or_more();
}

std::string fault_in_operation(std::string_view pattern) {
  const std::string lower = policy::lowered(pattern);
  std::string_view rest = lower;
  const std::string_view prefix = policy::take_until(rest, ':');
  if (prefix.empty() || rest.empty() || is_wild(prefix)) {
    return "start with the protocol or the AWS service, as in \"git:push\" or \"s3:Get*\".";
  }
  if (std::ranges::any_of(lower, [](char c) { return c <= ' ' || c > '~' || c == ','; })) {
    return "not the name of an operation. Write each on its own, without spaces, as in "
           "[\"git:fetch\", \"git:push\"].";
  }
  const auto three_parts = [&](std::string_view form) {
    return is_wild(rest) || rest.find(':') != std::string_view::npos
               ? std::string()
               : fmt::format("no such operation. Write {}.", form);
  };
  switch (policy::protocol_of(lower)) {
    case Protocol::kGit:
      return unless_one_of(pattern, {"git:fetch", "git:push", "git:delete"},
                           "git:fetch, git:push or git:delete");
    case Protocol::kGraphql:
      return unless_one_of(
          pattern,
          {"graphql:query.", "graphql:mutation.", "graphql:subscription.", "graphql:persisted"},
          "graphql:query.FIELD, graphql:mutation.FIELD or "
          "graphql:subscription.FIELD, with * for any field");
    case Protocol::kKubernetes:
      return three_parts("kubernetes:VERB:RESOURCE, as in kubernetes:delete:pods");
    case Protocol::kGcloud:
      return three_parts("gcloud:SERVICE:VERB");
    case Protocol::kAzure:
      return three_parts("azure:PROVIDER:VERB");
    case Protocol::kGithub:
      return unless_one_of(pattern,
                           {"github:GET", "github:HEAD", "github:POST", "github:PUT",
                            "github:PATCH", "github:DELETE", "github:OPTIONS"},
                           "github:METHOD, as in github:POST");
    case Protocol::kMcp:
      return {};
    case Protocol::kAws:
      return fault_in_aws(pattern, prefix);
  }
  return {};
}

std::shared_ptr<const policy::Terms> terms_in(Table& rule, policy::Action action, Keys keys) {
  const std::string_view operation = keys == Keys::kPlural ? "operations" : "operation";
  policy::Terms terms;
  const auto operations = rule.take(operation);
  for (const Value& element : elements_of(operations)) {
    const auto text = element.text();
    if (!text) continue;
    if (const std::string fault = fault_in_operation(*text); !fault.empty()) element.report(fault);
    terms.operations.emplace_back(*text);
  }
  const auto resources = rule.take(keys == Keys::kPlural ? "resources" : "resource");
  if (resources && !operations) {
    resources->report_name(fmt::format(
        "a resource belongs to an operation. Add one, as in {} = [\"git:push\"].", operation));
  }
  for (const Value& element : elements_of(resources)) {
    const auto text = element.text();
    if (!text) continue;
    if (const auto fault = fault_in_resource(*text, terms); !fault.empty()) element.report(fault);
    terms.resources.emplace_back(*text);
  }
  terms.body = conditions_in(rule, action);
  if (const auto budget = rule.take("budget")) parse_budget(*budget, action, terms);
  if (!terms.narrows() && !terms.has_budget()) return nullptr;
  return std::make_shared<const policy::Terms>(std::move(terms));
}

}  // namespace stashbase::profiles
