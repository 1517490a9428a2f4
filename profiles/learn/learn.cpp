#include "profiles/learn/learn.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "policy/decide.h"
#include "profiles/learn/grants.h"
#include "profiles/learn/rewrite.h"
#include "profiles/parse.h"

namespace stashbase::profiles::learn {
namespace {

using policy::Decision;
using policy::Policy;
using policy::printable;
using policy::Request;
using policy::Rule;
using policy::Rules;
using policy::Verdict;

// More than anyone reviews with care.
constexpr std::size_t kMostRules = 200;
constexpr std::size_t kMostPatterns = 2000;
constexpr std::size_t kMostListed = 100;
constexpr std::string_view kUnspellable =
    "No rule can name it without matching other requests too.";

std::string name_of(const Request& request) {
  constexpr std::size_t kLongest = 200;
  std::string name =
      fmt::format("{} {}{}", request.methods.front(), request.authority.to_string(), request.path);
  if (!request.facts.operations.empty())
    name += " (" + request.facts.operations.front().to_string() + ')';
  return printable(name.size() > kLongest ? name.substr(0, kLongest) + "..." : name);
}

bool is_internal(const policy::Authority& authority) {
  const auto address = policy::parse_address(authority.host);
  return address ? policy::reach_of(*address) != policy::Reach::kPublic
                 : policy::is_loopback(authority.host) || authority.host.ends_with(".internal") ||
                       authority.host.ends_with(".localhost") ||
                       authority.host.find('.') == std::string::npos;
}

bool is_host_wide(const Rule& rule) {
  return rule.action == policy::Action::kAllow && rule.methods.empty() && rule.paths.empty() &&
         !rule.terms;
}

// The first request of a push, which only lists the refs.
bool lacks_ref(const Request& request) {
  return !request.facts.operations.empty() && request.facts.operations.front().tentative;
}

// Whose rules lack a grant for `request`: secrets by their index, and the network's.
struct Lack {
  std::vector<std::size_t> secrets;
  bool network = false;
};

Lack lack_of(const Policy& policy, Request request) {
  Lack lack;
  const bool needs_network = request.secrets.empty() || request.other_credential;
  request.other_credential = false;
  for (const std::size_t secret : std::exchange(request.secrets, {})) {
    request.secrets = {secret};
    if (decide(policy, request).verdict == Verdict::kSecretNotAllowed)
      lack.secrets.push_back(secret);
  }
  request.secrets.clear();
  lack.network = needs_network && !decide(policy, request).allowed();
  return lack;
}

class Learner {
 public:
  Learner(const Profile& profile, const std::vector<Use>& uses, const Options& options)
      : profile_(profile),
        uses_(uses),
        options_(options),
        before_(profile.rules),
        kept_(profile.rules) {}

  // Takes away what opens a whole host.
  void tighten() {
    const auto remove = [&](std::vector<Rule>& rules, const auto& is_loose) {
      std::erase_if(rules, [&](const Rule& rule) {
        if (!is_host_wide(rule) || !is_loose(rule)) return false;
        removed_.insert(rule.origin.key);
        return true;
      });
    };
    remove(kept_.egress_hosts, [](const Rule& rule) { return rule.origin.key == "egress_hosts"; });
    remove(kept_.network, [&](const Rule& rule) { return can_give_way(rule); });
    std::set<std::size_t> used;
    for (const Use& use : uses_) {
      if (use.denial.empty() && !was_used(use) && cautions_.size() < kMostListed) {
        caution(fmt::format(
            "{} gets no rule: as far as the log tells, the profile does not allow it now.",
            name_of(use.request)));
      }
      if (was_used(use) && can_be_spelled(use.request))
        used.insert(use.request.secrets.begin(), use.request.secrets.end());
    }
    for (std::size_t i = 0; i < profile_.secrets.size(); ++i) {
      const Binding& secret = profile_.secrets[i];
      const auto is_own = [&](const Rule& rule) {
        const std::string key = "secrets." + secret.name;
        return rule.origin.key == key + ".hosts" || rule.origin.key.starts_with(key + ".rules[");
      };
      std::vector<Rule>& rules = kept_.secrets[i].rules;
      if (!secret.login.empty()) continue;
      if (used.contains(i)) {
        remove(rules, is_own);
      } else if (std::ranges::any_of(
                     rules, [&](const Rule& rule) { return is_own(rule) && is_host_wide(rule); })) {
        caution(fmt::format(
            "{} was not used, and keeps its hosts. Remove it if the work does not need it.",
            secret.name));
      }
    }
  }

  Proposal propose(const ProfileText& text) && {
    const Policy kept(kept_);
    Grants gathered(kept_);
    std::vector<std::pair<const Use*, std::string>> wanted;  // each with why it gets no rule
    for (const Use& use : uses_) {
      if (options_.tighten ? !was_used(use) : use.denial.empty()) continue;
      const Decision decision = decide(kept, use.request);
      if (decision.allowed()) continue;
      const Lack lack = lack_of(kept, use.request);
      std::string objection = options_.tighten ? "" : objection_to(use, decision, lack);
      if (objection.empty() && !can_be_spelled(use.request)) objection = kUnspellable;
      if (objection.empty()) {
        for (const std::size_t secret : lack.secrets)
          gathered.add(use.request, profile_.secrets[secret].name);
        if (lack.network) gathered.add(use.request, "");
        if (!options_.tighten) warn_of(use.request, lack);
      }
      wanted.emplace_back(&use, std::move(objection));
    }
    const std::vector<Grant> grants = gathered.finish();
    check_size(grants);
    report(wanted, grants);
    proposal_.text = rewrite(text.text, kept_, removed_, grants);
    return std::move(proposal_);
  }

 private:
  bool was_used(const Use& use) const {
    return use.denial.empty() && decide(before_, use.request).allowed();
  }

  // New rules come last, where a deny or a question that follows this one would take their
  // requests.
  bool can_give_way(const Rule& rule) {
    if (!rule.origin.key.starts_with("network.")) return false;
    const auto overlap = [](const policy::HostPattern& a, const policy::HostPattern& b) {
      return a.name == b.name || a.matches_host(b.name) || b.matches_host(a.name);
    };
    const auto& rules = profile_.rules.network;
    const auto self = std::ranges::find(
        rules, rule.origin.key, [](const Rule& r) -> auto& { return r.origin.key; });
    const auto later = std::find_if(self, rules.end(), [&](const Rule& other) {
      return other.origin.key.starts_with("network.") &&
             (other.action != policy::Action::kAllow || (other.terms && other.terms->ask)) &&
             std::ranges::find_first_of(other.hosts, rule.hosts, overlap) != other.hosts.end();
    });
    if (later == rules.end()) return true;
    caution(fmt::format("{} stays as it is, since it makes an exception to {}.",
                        rule.origin.to_string(), later->origin.to_string()));
    return false;
  }

  bool a_secret_goes_to(const policy::Authority& authority) const {
    return std::ranges::any_of(kept_.secrets, [&](const policy::SecretRules& secret) {
      return std::ranges::any_of(secret.rules, [&](const Rule& rule) {
        return rule.action == policy::Action::kAllow &&
               std::ranges::any_of(rule.hosts,
                                   [&](const auto& host) { return host.matches(authority); });
      });
    });
  }

  // Why a denied request is to stay so; or empty.
  std::string objection_to(const Use& use, const Decision& decision, const Lack& lack) const {
    const Request& request = use.request;
    const auto is_lack = [](std::string_view code) {
      return code == code_of(Verdict::kNotAllowed) || code == code_of(Verdict::kSecretNotAllowed) ||
             code == code_of(Verdict::kOtherCredential);
    };
    if (!is_lack(code_of(decision.verdict))) return describe(decision, request) + '.';
    if (!is_lack(use.denial))
      return fmt::format("It was denied as {}, and not for want of a rule.", use.denial);
    if (decision.near_miss != nullptr) {
      return fmt::format("Its body misses the conditions of {}.",
                         decision.near_miss->origin.to_string());
    }
    if (is_internal(request.authority))
      return "It is for this machine or a private network. Add such a rule by hand.";
    if (std::ranges::count(request.facts.operations, policy::Operation::Effect::kCredential,
                           &policy::Operation::effect) > 0) {
      return "It hands out credentials.";
    }
    if (const auto* read_only = before_.read_only_at(request.authority);
        read_only != nullptr && (request.facts.operations.empty() || !only_reads(request))) {
      return fmt::format("It is not a known read, and {} keeps this API read-only.",
                         read_only->origin.to_string());
    }
    if (!request.secrets.empty() && request.cleartext) return "It would send a secret unencrypted.";
    if (lack.network && (decision.secret != nullptr || request.other_credential) &&
        a_secret_goes_to(request.authority)) {
      return "It is open to one of your secrets. A rule would open it to anyone's key.";
    }
    for (const std::size_t index : lack.secrets) {
      const Binding& secret = profile_.secrets[index];
      if (!secret.login.empty()) return "A login goes only where its service needs it.";
      if (std::ranges::count(options_.secrets, secret.name) > 0) continue;
      return fmt::format("It is a new destination for {0}. If you mean that: --secret {0}",
                         secret.name);
    }
    return {};
  }

  void warn_of(const Request& request, const Lack& lack) {
    if (lacks_ref(request)) return;
    const std::string host = request.authority.to_string();
    for (const std::size_t secret : lack.secrets) {
      caution(fmt::format("{} gets a new destination at {}.", profile_.secrets[secret].name, host));
    }
    if (!only_reads(request)) {
      caution(fmt::format("the agent can write to {}, with {}.", host,
                          request.facts.operations.empty()
                              ? request.methods.back()
                              : request.facts.operations.front().name));
    }
    if (request.other_credential)
      caution(fmt::format("the agent sent {} a credential of its own.", host));
  }

  void caution(std::string_view sentence) {
    if (cautions_.insert(printable(sentence)).second)
      proposal_.cautions.push_back(printable(sentence));
  }

  static void check_size(const std::vector<Grant>& grants) {
    std::size_t patterns = 0;
    for (const Grant& grant : grants) patterns += grant.paths.size() + grant.resources.size();
    if (grants.size() <= kMostRules && patterns <= kMostPatterns) return;
    throw std::runtime_error(fmt::format(
        "this would take {} rules with {} paths, and at most {} with {} are proposed. Learn from a "
        "shorter run, or first add presets or `deny_hosts` for the hosts that `stashbase agent "
        "logs summary` shows.",
        grants.size(), patterns, kMostRules, kMostPatterns));
  }

  // Asks the policy that results, since a pattern covers more than the requests that it came from.
  void report(const std::vector<std::pair<const Use*, std::string>>& wanted,
              const std::vector<Grant>& grants) {
    Rules rules = kept_;
    for (const Grant& grant : grants) {
      const auto secret =
          std::ranges::find(rules.secrets, grant.secret, &policy::SecretRules::name);
      (grant.secret.empty() ? rules.network : secret->rules).push_back(grant.to_rule());
    }
    const Policy after(std::move(rules));
    for (const auto& [use, objection] : wanted) {
      const Decision decision = decide(after, use->request);
      if (decision.allowed()) {
        if (objection.empty() || objection == kUnspellable || cautions_.size() >= kMostListed)
          continue;
        caution(fmt::format("a new rule also covers {}. {}", name_of(use->request), objection));
      } else if (proposal_.left_out.size() == kMostListed) {
        ++proposal_.more_left_out;
      } else {
        proposal_.left_out.push_back(
            {name_of(use->request),
             printable(!objection.empty() ? objection
                       : lacks_ref(use->request)
                           ? "The log does not say which branch it was for. Add that rule by hand."
                           : describe(decision, use->request) + '.')});
      }
    }
  }

  const Profile& profile_;
  const std::vector<Use>& uses_;
  const Options& options_;
  const Policy before_;
  Rules kept_;
  std::set<std::string> removed_;  // the origins' keys
  std::set<std::string> cautions_;
  Proposal proposal_;
};

}  // namespace

Proposal propose(const ProfileText& text, const Profile& profile, const std::vector<Use>& uses,
                 const Options& options, const Folders& folders) {
  for (const std::string& name : options.secrets) {
    if (std::ranges::count(profile.secrets, name, &Binding::name) > 0) continue;
    // The name is not repeated: the option invites a value.
    throw std::invalid_argument(
        "the profile has no secret of that name. Give the NAME of a [secrets.NAME].");
  }
  if (options.tighten &&
      std::ranges::none_of(uses, [](const Use& use) { return use.denial.empty(); })) {
    throw std::runtime_error(
        "no request was let through, so there is nothing to tighten the profile to. Learn from a "
        "run that did the work.");
  }
  Learner learner(profile, uses, options);
  if (options.tighten) learner.tighten();
  Proposal proposal = std::move(learner).propose(text);
  ProfileText proposed = text;
  proposed.text = proposal.text;
  parse_profile(proposed, folders);
  return proposal;
}

}  // namespace stashbase::profiles::learn
