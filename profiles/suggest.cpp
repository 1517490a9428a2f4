#include "profiles/suggest.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <utility>

#include "policy/decide.h"
#include "profiles/edit/spell.h"
#include "profiles/parse_terms.h"
#include "profiles/presets.h"

namespace stashbase::profiles {
namespace {

using policy::PathPattern;
using policy::Rule;
using policy::Verdict;

template <typename Item, typename Text>
std::string list_of(const std::vector<Item>& items, Text text) {
  std::string result;
  for (const Item& item : items)
    result += (result.empty() ? "" : ", ") + edit::spell_string(std::invoke(text, item));
  return '[' + result + ']';
}

template <typename Item, typename Text>
std::string one_or_list(const std::vector<Item>& items, Text text) {
  return items.size() == 1 ? edit::spell_string(std::invoke(text, items[0])) : list_of(items, text);
}

// `plural` ends the keys of a secret's rule.
std::string terms_toml(const Rule& rule, std::string_view plural) {
  if (!rule.terms) return {};
  const auto line = [&](std::string_view key, const std::vector<std::string>& values) {
    if (values.empty()) return std::string();
    return fmt::format(
        "{}{} = {}\n", key, plural,
        plural.empty() ? one_or_list(values, std::identity()) : list_of(values, std::identity()));
  };
  const bool any_ref = rule.terms->resources.empty() && rule.terms->names({"git:push"});
  return line("operation", rule.terms->operations) + line("resource", rule.terms->resources) +
         (any_ref
              ? fmt::format("# For some branches alone: resource{} = [\"refs/heads/agent/*\"]\n",
                            plural)
              : "");
}

std::string network_toml(const Rule& rule) {
  std::string group = rule.hosts[0].name;
  std::ranges::replace_if(
      group, [](char c) { return c == '.' || c == ':'; }, '-');
  std::string toml = fmt::format("[[network.{}.rules]]\nendpoint = {}\n", group,
                                 edit::spell_string(rule.hosts[0].to_string()));
  if (!rule.methods.empty())
    toml += fmt::format("method = {}\n", one_or_list(rule.methods, std::identity()));
  if (!rule.paths.empty())
    toml += fmt::format("path = {}\n", one_or_list(rule.paths, &PathPattern::to_string));
  return toml + terms_toml(rule, "") + "action = \"allow\"\n";
}

std::string secret_toml(std::string_view secret, const Rule& rule) {
  std::string toml = fmt::format("[[secrets.{}.rules]]\neffect = \"allow\"\nhosts = {}\n", secret,
                                 list_of(rule.hosts, &policy::HostPattern::to_string));
  if (!rule.methods.empty())
    toml += fmt::format("methods = {}\n", list_of(rule.methods, std::identity()));
  if (!rule.paths.empty())
    toml += fmt::format("paths = {}\n", list_of(rule.paths, &policy::PathPattern::to_string));
  return toml + terms_toml(rule, "s");
}

// A pattern resolves its own dot segments, so only a wildcard can stand for those of a reading.
std::string with_wildcards_for_dots(std::string_view reading) {
  std::string result;
  for (reading.remove_prefix(1); !reading.empty();) {
    const std::string_view segment = policy::take_until(reading, '/');
    result.append("/").append(segment == "." || segment == ".." ? "*" : segment);
  }
  return result;
}

// The narrowest patterns that between them match every reading of a path.
std::vector<PathPattern> patterns_for(const policy::PathReadings& path) {
  std::vector<PathPattern> patterns;
  for (std::size_t lens = 0; lens < policy::kLensCount; ++lens) {
    const auto matches = [&](const PathPattern& pattern) { return pattern.matches(path, lens); };
    if (std::ranges::any_of(patterns, matches)) continue;
    const std::string& reading = path.through(lens);
    const std::size_t first_odd = std::min(reading.find_first_of("%;\\?#"), reading.find("/."));
    for (const std::string& text :
         {reading, with_wildcards_for_dots(reading), reading.substr(0, first_odd) + '*'}) {
      if (text.find_first_of("?#") != std::string::npos) continue;
      // As it will be read back from the profile.
      PathPattern pattern = PathPattern::parse(PathPattern::parse(text).to_string());
      if (!matches(pattern)) continue;
      patterns.push_back(std::move(pattern));
      break;
    }
  }
  return patterns;
}

// An operation is named in place of the method, and of the path where its resource says as much.
void name_operations(const policy::Request& request, Rule& grant) {
  policy::Terms terms;
  std::set<std::string> names;
  std::set<std::string> resources;
  for (const policy::Operation& operation : request.facts.operations) {
    names.insert(operation.name);
    resources.insert(operation.resource);
  }
  terms.operations.assign(names.begin(), names.end());
  if (!resources.contains("")) terms.resources.assign(resources.begin(), resources.end());
  const policy::Protocol protocol = policy::protocol_of(*names.begin());
  grant.terms = std::make_shared<const policy::Terms>(std::move(terms));
  grant.methods.clear();
  if (protocol == policy::Protocol::kGit && request.readings.plain() && request.path != "/") {
    // A push or a fetch is several requests to one repository.
    const std::string& path = request.readings.through(0);
    const std::size_t end = std::min(path.rfind("/info/refs"), path.rfind("/git-"));
    if (end == std::string::npos) return;
    grant.paths.clear();
    for (const char* last :
         {"/info/refs", names.contains("git:fetch") ? "/git-upload-pack" : "/git-receive-pack"})
      grant.paths.push_back(PathPattern::parse(path.substr(0, end) + last));
    return;
  }
  const bool path_says_more = protocol == policy::Protocol::kGraphql ||
                              protocol == policy::Protocol::kMcp || resources.contains("");
  if (!path_says_more || request.path == "/") grant.paths.clear();
}

// Whether a profile can name it, and nothing else with it.
bool can_be_named(const policy::Operation& operation) {
  const auto is_plain = [](const std::string& text) {
    return text.find('*') == std::string::npos && text == policy::printable(policy::trimmed(text));
  };
  return is_plain(operation.name) && is_plain(operation.resource) &&
         fault_in_operation(operation.name).empty();
}

// A comment that names the preset that would allow `request`, if one would: for `secret` if that
// is given, else for any request.
std::string preset_hint(policy::Request request, std::string_view secret = {}) {
  request.secrets.clear();
  for (const std::string_view name : preset_names()) {
    const Preset preset = find_preset(name).value_or(Preset());
    policy::Rules rules{.network = preset.secret_rules()};
    if (secret.empty()) {
      rules.network.clear();
      for (const auto& [rule, key] : preset.entries) {
        if (key != Preset::Key::kRequired) rules.network.push_back(rule);
      }
    }
    if (!policy::decide(policy::Policy(std::move(rules)), request).allowed()) continue;
    return fmt::format("# Or add \"{}\" to `presets` {}. {}.\n", name,
                       secret.empty() ? "at the top" : fmt::format("in [secrets.{}]", secret),
                       preset.summary);
  }
  return {};
}

// Applies each change to a copy of the rules and asks decide() again, so that a suggestion cannot
// stop short of a second obstacle.
class Planner {
 public:
  Planner(const Profile& profile, policy::Request request)
      : rules_(profile.rules), request_(std::move(request)), granted_(rules_.secrets.size()) {
    for (const Binding& secret : profile.secrets) is_login_.push_back(!secret.login.empty());
    grant_.action = policy::Action::kAllow;
    grant_.hosts = {policy::HostPattern::parse(request_.authority.to_string())};
    grant_.methods = request_.methods;
    grant_.paths = patterns_for(request_.readings);
    if (!request_.facts.operations.empty()) name_operations(request_, grant_);
  }

  std::vector<Change> plan() && {
    while (true) {
      const policy::Policy policy(rules_);
      const policy::Decision decision = policy::decide(policy, request_);
      if (decision.allowed()) break;
      if (near_miss_.empty() && decision.near_miss != nullptr)
        near_miss_ = decision.near_miss->origin.to_string();
      if (!overcome(policy, decision)) return {};
    }
    if (network_) changes_.push_back(std::move(*network_));
    const auto is_wide = [](const PathPattern& path) {
      return path.to_string().find('*') != std::string::npos;
    };
    for (Change& change : changes_) {
      if (!change.toml.empty() && !near_miss_.empty()) {
        change.toml.insert(0, fmt::format("# Take care: this allows any body. Or loosen {}.\n",
                                          policy::printable(near_miss_)));
      }
      if (change.toml.empty() || std::ranges::none_of(grant_.paths, is_wide)) continue;
      change.toml.insert(
          0, "# Take care: only \"*\" can match this odd path, and it matches others too.\n");
    }
    return std::move(changes_);
  }

 private:
  bool overcome(const policy::Policy& policy, const policy::Decision& decision) {
    const auto index_in = [&](const policy::RuleList& list) {
      return decision.rule - list.rules().data();
    };
    const std::size_t secret =
        decision.secret == nullptr
            ? 0
            : static_cast<std::size_t>(decision.secret - policy.secrets().data());
    switch (decision.verdict) {
      case Verdict::kHostDenied:
        return remove(rules_.deny_hosts, *decision.rule);
      case Verdict::kRuleDenied:
        network_ = Change{Change::Kind::kInsertAbove, decision.rule->origin, network_toml(grant_)};
        return grant_before(index_in(policy.rules()) - std::ssize(rules_.deny_hosts));
      case Verdict::kSecretDenied:
        return decision.rule != nullptr && remove(rules_.secrets[secret].rules, *decision.rule);
      case Verdict::kSecretNotAllowed:
        return grant_to(secret);
      case Verdict::kSecretCleartext:
        changes_.push_back({Change::Kind::kUseHttps});
        return std::exchange(request_.cleartext, false);
      case Verdict::kUnreadable:
        return false;
      case Verdict::kReadOnly:
      case Verdict::kNotAllowed:
      case Verdict::kOtherCredential:
      case Verdict::kAllowed:
        break;
    }
    // A secret's rule is the narrower one: it opens the host only to requests with its placeholder.
    if (!request_.secrets.empty() && !request_.other_credential &&
        !is_login_[request_.secrets[0]] && grant_to(request_.secrets[0]))
      return true;
    if (network_) return false;
    network_ = Change{Change::Kind::kAppend, {}, network_toml(grant_) + preset_hint(request_)};
    return grant_before(std::ssize(rules_.network));
  }

  bool grant_before(std::ptrdiff_t index) {
    if (granted_at_ && *granted_at_ <= index) return false;
    granted_at_ = index;
    rules_.network.insert(rules_.network.begin() + index, grant_);
    return true;
  }

  bool grant_to(std::size_t index) {
    if (granted_[index]) return false;
    granted_[index] = true;
    policy::SecretRules& secret = rules_.secrets[index];
    std::string toml;
    if (!secret.rules.empty() && secret.rules[0].origin.key.ends_with(".hosts")) {
      toml = "# With rules, `hosts` is ignored. This rule keeps what it allowed.\n" +
             secret_toml(secret.name, secret.rules[0]) + '\n';
    }
    toml += secret_toml(secret.name, grant_) + preset_hint(request_, secret.name);
    changes_.push_back({Change::Kind::kAppend, {}, std::move(toml)});
    secret.rules.push_back(grant_);
    return true;
  }

  bool remove(std::vector<Rule>& rules, const Rule& rule) {
    changes_.push_back({Change::Kind::kRemove, rule.origin, {}, rule.hosts});
    return std::erase_if(rules, [&](const Rule& other) {
             return other.origin.line == rule.origin.line && other.origin.key == rule.origin.key &&
                    other.hosts == rule.hosts;
           }) > 0;
  }

  policy::Rules rules_;
  policy::Request request_;
  Rule grant_;
  std::string near_miss_;       // a rule that failed on the body alone
  std::vector<bool> is_login_;  // for each secret: then a profile cannot add to its rules
  std::vector<bool> granted_;   // for each secret
  std::optional<std::ptrdiff_t> granted_at_;  // among the network rules
  std::optional<Change> network_;
  std::vector<Change> changes_;
};

}  // namespace

std::string Change::instruction() const {
  switch (kind) {
    case Kind::kAppend:
      return "Add this at the end of the profile:";
    case Kind::kInsertAbove:
      return fmt::format("Add this above {}:", origin.to_string());
    case Kind::kRemove:
      return fmt::format("Remove or narrow the entry of {}: no other rule can override it.",
                         origin.to_string());
    case Kind::kUseHttps:
      break;
  }
  return "Use https: a secret travels in cleartext only to loopback.";
}

std::vector<Change> suggest(const Profile& profile, policy::Request request) {
  // An agent chooses the method, and in a profile "*" would mean every method.
  const auto unspellable = [](const std::string& method) {
    return method.find_first_of("*|") != std::string::npos;
  };
  if (std::ranges::any_of(request.methods, unspellable) ||
      !std::ranges::all_of(request.facts.operations, can_be_named))
    return {};
  return Planner(profile, std::move(request)).plan();
}

}  // namespace stashbase::profiles
