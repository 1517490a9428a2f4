#include "profiles/learn/grants.h"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "profiles/learn/patterns.h"
#include "profiles/parse_terms.h"

namespace stashbase::profiles::learn {
namespace {

using policy::Operation;
using policy::PathPattern;
using policy::Protocol;
using policy::Request;
using policy::Rule;

constexpr std::size_t kLongestName = 1024;

bool is_literal(std::string_view text) {
  return text.size() <= kLongestName && text.find('*') == std::string_view::npos &&
         text == policy::printable(policy::trimmed(text));
}

bool is_read(std::string_view method) {
  return method == "GET" || method == "HEAD" || method == "OPTIONS";
}

// For the others, the operation only repeats the method and the path. To name it would also let it
// past a read-only host.
bool names_operations(const Request& request) {
  if (request.facts.operations.empty()) return false;
  const Protocol protocol = policy::protocol_of(request.facts.operations.front().name);
  return protocol != Protocol::kAzure && protocol != Protocol::kGcloud &&
         protocol != Protocol::kGithub;
}

std::set<std::string> paths_of(const Operation& operation, const std::string& path) {
  const Protocol protocol = policy::protocol_of(operation.name);
  const std::size_t end = std::min(path.rfind("/info/refs"), path.rfind("/git-"));
  if (protocol == Protocol::kGit && end != std::string::npos) {
    const std::string repository = path.substr(0, end);
    return {
        repository + "/info/refs",
        repository + (operation.name == "git:fetch" ? "/git-upload-pack" : "/git-receive-pack")};
  }
  const bool resource_says_it = (protocol == Protocol::kAws || protocol == Protocol::kKubernetes) &&
                                !operation.resource.empty();
  return resource_says_it ? std::set<std::string>() : std::set{path};
}

}  // namespace

Rule Grant::to_rule() const {
  Rule rule{.action = policy::Action::kAllow,
            .hosts = {policy::HostPattern::parse(authority.to_string())},
            .methods = {methods.begin(), methods.end()}};
  for (const std::string& path : paths) rule.paths.push_back(PathPattern::parse(path));
  if (operations.empty()) return rule;
  rule.terms = std::make_shared<const policy::Terms>(
      policy::Terms{.operations = {operations.begin(), operations.end()},
                    .resources = {resources.begin(), resources.end()}});
  return rule;
}

bool can_be_spelled(const Request& request) {
  const auto is_method = [](const std::string& method) {
    return method.size() <= 32 && std::ranges::all_of(method, policy::is_letter);
  };
  const auto is_operation = [](const Operation& operation) {
    return is_literal(operation.name) && is_literal(operation.resource) &&
           fault_in_operation(operation.name).empty();
  };
  if (!std::ranges::all_of(request.methods, is_method) || !is_literal(request.authority.host) ||
      (names_operations(request) && !std::ranges::all_of(request.facts.operations, is_operation))) {
    return false;
  }
  try {
    policy::HostPattern::parse(request.authority.to_string());
    const PathPattern pattern = PathPattern::parse(request.readings.through(0));
    for (std::size_t lens = 0; lens < (request.readings.plain() ? 1 : policy::kLensCount); ++lens) {
      // Such as "%2A", too, which a server reads as the wildcard's character.
      if (request.readings.through(lens).find('*') != std::string::npos ||
          !pattern.matches(request.readings, lens)) {
        return false;
      }
    }
    return is_literal(pattern.to_string()) && pattern.to_string() == request.readings.through(0);
  } catch (const std::invalid_argument&) {
    return false;
  }
}

bool only_reads(const Request& request) {
  if (request.facts.operations.empty()) return std::ranges::all_of(request.methods, is_read);
  return std::ranges::all_of(request.facts.operations, [](const Operation& operation) {
    return operation.effect == Operation::Effect::kRead;
  });
}

void Grants::add(const Request& request, const std::string& secret) {
  const std::string& path = request.readings.through(0);
  Key key{secret, request.authority.host, request.authority.port};
  if (!names_operations(request)) {
    for (const std::string& method : request.methods) {
      key.method = method;
      key.reads = is_read(method);
      targets_[key].insert(path);
    }
    return;
  }
  for (const Operation& operation : request.facts.operations) {
    // It names no ref, and a rule without one would allow a push to any.
    if (operation.tentative) continue;
    key.operation = operation.name;
    key.paths = paths_of(operation, path);
    key.has_resource = !operation.resource.empty();
    key.reads = operation.effect == Operation::Effect::kRead;
    targets_[key].insert(operation.resource);
  }
}

// Where a wildcard could let a request around a condition, a question or a budget, or before a deny
// that follows the profile's own rules; or make an exception of a write.
bool Grants::is_delicate(const policy::Authority& authority, bool reads) const {
  const auto is_here = [&](const auto& entry) {
    return std::ranges::any_of(entry.hosts,
                               [&](const auto& host) { return host.matches(authority); });
  };
  const auto restricts = [&](const Rule& rule) {
    if (!is_here(rule)) return false;
    if (rule.action == policy::Action::kDeny) {
      return !rule.origin.key.starts_with("network.") && !rule.origin.key.starts_with("secrets.");
    }
    return rule.terms &&
           (!reads || rule.terms->body || rule.terms->ask || rule.terms->has_budget());
  };
  return (!reads && std::ranges::any_of(rules_.read_only, is_here)) ||
         std::ranges::any_of(rules_.network, restricts) ||
         std::ranges::any_of(rules_.secrets, [&](const policy::SecretRules& secret) {
           return std::ranges::any_of(secret.rules, restricts);
         });
}

Grant Grants::grant_of(const Key& key, const std::set<std::string>& targets) const {
  Grant grant{key.secret, {key.host, key.port}};
  Latitude latitude;
  if (!is_delicate(grant.authority, key.reads)) {
    latitude.ids = key.method != "DELETE" && (key.operation.empty() || key.reads);
    // With a secret, the first two segments often say whose data it is.
    if (key.reads) latitude.names_from = !key.secret.empty() ? 3 : key.operation.empty() ? 1 : 2;
  }
  if (key.operation.empty()) {
    grant.methods = {key.method};
    grant.paths = generalise(targets, latitude);
    return grant;
  }
  grant.operations = {key.operation};
  grant.paths = key.paths;
  if (!key.has_resource) return grant;
  std::set<std::string> as_paths;
  for (const std::string& resource : targets) as_paths.insert('/' + resource);
  const bool is_tree =
      key.paths.empty() && std::ranges::none_of(targets, [](const std::string& resource) {
        return resource.ends_with('/');
      });
  for (const std::string& pattern : generalise(as_paths, is_tree ? latitude : Latitude())) {
    grant.resources.insert(pattern.substr(1));
  }
  return grant;
}

std::vector<Grant> Grants::finish() const {
  // Methods, or operations, that cover the same share a rule.
  using Scope = std::tuple<std::string, std::string, std::uint16_t, bool, std::set<std::string>,
                           std::set<std::string>>;
  std::map<Scope, Grant> merged;
  for (const auto& [key, targets] : targets_) {
    Grant grant = grant_of(key, targets);
    const Scope scope{key.secret,  key.host,       key.port, key.operation.empty(),
                      grant.paths, grant.resources};
    Grant& rule = merged.try_emplace(scope, grant).first->second;
    rule.methods.merge(grant.methods);
    rule.operations.merge(grant.operations);
  }
  std::vector<Grant> grants;
  grants.reserve(merged.size());
  for (auto& [scope, grant] : merged) grants.push_back(std::move(grant));
  return grants;
}

}  // namespace stashbase::profiles::learn
