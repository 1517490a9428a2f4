#include "policy/decide.h"

#include <fmt/format.h>

#include <algorithm>

namespace stashbase::policy {
namespace {

using Result = TraceStep::Result;

// Judges one reading of a request: one of its methods, through one lens.
class Judge {
 public:
  Judge(const Policy& policy, const Request& request, std::string_view method, std::size_t lens,
        Trace* trace)
      : policy_(policy), request_(request), method_(method), lens_(lens), trace_(trace) {}

  Decision decide() {
    const Match open = first_match(policy_.rules(), nullptr);
    if (open.rule && !open.allows()) {
      return verdict(policy_.is_deny_host(*open.rule) ? Verdict::kHostDenied : Verdict::kRuleDenied,
                     open);
    }
    if (request_.secrets.empty()) return open.rule ? verdict(Verdict::kAllowed, open) : closed();

    Decision decision = check_secrets();
    if (!decision.allowed()) return decision;
    if (request_.other_credential) {
      if (open.rule) return verdict(Verdict::kAllowed, open, decision.secret);
      decision.verdict = Verdict::kOtherCredential;
    } else if (open.rule) {
      decision.rule = open.rule;
      decision.reach = std::max(decision.reach, open.reach);
    }
    return decision;
  }

  // Whether a pattern that was tried reads differently through other lenses.
  bool met_ambiguous_pattern() const { return met_ambiguous_pattern_; }

 private:
  struct Match {
    const Rule* rule = nullptr;
    Reach reach = Reach::kPublic;
    bool allows() const { return rule && rule->action == Action::kAllow; }
  };

  Decision verdict(Verdict what, const Match& match, const Policy::Secret* secret = nullptr) const {
    return {what, match.rule, secret, method_, request_.readings.through(lens_), match.reach};
  }

  Decision check_secrets() {
    Decision decision;
    Reach reach = Reach::kLocal;
    for (const std::size_t index : request_.secrets) {
      const Policy::Secret& secret = policy_.secrets()[index];
      const Match match = first_match(secret.rules, &secret);
      if (!match.allows()) {
        return verdict(match.rule ? Verdict::kSecretDenied : Verdict::kSecretNotAllowed, match,
                       &secret);
      }
      // The answer to TRACE is the request itself.
      if (method_ == "TRACE") return verdict(Verdict::kSecretDenied, {}, &secret);
      if (request_.cleartext) return verdict(Verdict::kSecretCleartext, {}, &secret);
      reach = std::min(reach, match.reach);
      decision = verdict(Verdict::kAllowed, {match.rule, reach}, &secret);
    }
    return decision;
  }

  // Nothing allows the request. If a secret's placeholder would have, the denial says so.
  Decision closed() {
    trace_ = nullptr;
    for (const Policy::Secret& secret : policy_.secrets()) {
      if (first_match(secret.rules, &secret).allows()) {
        return verdict(request_.other_credential ? Verdict::kOtherCredential : Verdict::kNotAllowed,
                       {}, &secret);
      }
    }
    return verdict(Verdict::kNotAllowed, {});
  }

  Match first_match(const RuleList& list, const Policy::Secret* secret) {
    Match first;
    list.for_host(request_.authority.host, [&](const std::vector<RuleList::Candidate>& group) {
      for (const auto [index, host] : group) {
        const Rule& rule = list.rules()[index];
        if (first.rule && &rule > first.rule) break;
        if (!rule.hosts[host].matches(request_.authority) || test(rule) != Result::kMatched)
          continue;
        first.rule = &rule;
        // An exact name keeps its reach when a wildcard happens to stand before it.
        if (first.allows()) first.reach = std::max(first.reach, rule.hosts[host].reach());
        break;
      }
    });
    if (trace_) record(list, secret, first.rule);
    return first;
  }

  Result test(const Rule& rule) {
    if (!rule.methods.empty() && std::ranges::find(rule.methods, method_) == rule.methods.end()) {
      return Result::kOtherMethod;
    }
    for (const PathPattern& pattern : rule.paths) {
      met_ambiguous_pattern_ |= !pattern.plain();
      if (pattern.matches(request_.readings, lens_)) return Result::kMatched;
    }
    return rule.paths.empty() ? Result::kMatched : Result::kOtherPath;
  }

  void record(const RuleList& list, const Policy::Secret* secret, const Rule* last) {
    for (const Rule& rule : list.rules()) {
      Result result = Result::kOtherHost;
      for (const HostPattern& host : rule.hosts) {
        if (host.matches(request_.authority)) {
          result = test(rule);
          break;
        }
        if (host.matches_host(request_.authority.host)) result = Result::kOtherPort;
      }
      trace_->push_back({&rule, secret, result});
      if (&rule == last) break;
    }
  }

  const Policy& policy_;
  const Request& request_;
  std::string_view method_;
  std::size_t lens_;
  Trace* trace_;
  bool met_ambiguous_pattern_ = false;
};

}  // namespace

Decision decide(const Policy& policy, const Request& request, Trace* trace) {
  Decision result;
  std::size_t deciding_lens = 0;
  const auto judge_all = [&] {
    for (const std::string& method : request.methods) {
      for (std::size_t lens = 0; lens < kLensCount; ++lens) {
        Judge judge(policy, request, method, lens, nullptr);
        const Decision decision = judge.decide();
        if (result.method.empty() || !decision.allowed()) {
          result = decision;
          deciding_lens = lens;
        }
        if (!decision.allowed()) return;
        result.reach = std::min(result.reach, decision.reach);
        if (lens == 0 && request.readings.plain() && !judge.met_ambiguous_pattern()) break;
      }
    }
  };
  judge_all();
  if (trace) Judge(policy, request, result.method, deciding_lens, trace).decide();
  return result;
}

std::string_view code_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::kAllowed:
      return "allowed";
    case Verdict::kHostDenied:
      return "host_denied";
    case Verdict::kRuleDenied:
      return "rule_denied";
    case Verdict::kNotAllowed:
      return "not_allowed";
    case Verdict::kOtherCredential:
      return "other_credential";
    case Verdict::kSecretDenied:
      return "secret_denied";
    case Verdict::kSecretNotAllowed:
      return "secret_not_allowed";
    case Verdict::kSecretCleartext:
      return "secret_cleartext";
  }
  return {};
}

std::string describe(const Decision& decision, const Request& request) {
  std::string subject = fmt::format("{} {}{}", request.methods.front(),
                                    request.authority.to_string(), printable(request.path));
  if (decision.method != request.methods.front() || decision.path != request.readings.through(0)) {
    subject += fmt::format(", which a server may read as {} {},", decision.method, decision.path);
  }
  const std::string rule = decision.rule ? printable(decision.rule->origin.to_string()) : "";
  const std::string secret = decision.secret ? printable(decision.secret->name) : "";
  switch (decision.verdict) {
    case Verdict::kAllowed:
      return fmt::format("{} is allowed by {}", subject, rule);
    case Verdict::kHostDenied:
    case Verdict::kRuleDenied:
      return fmt::format("{} is denied by {}", subject, rule);
    case Verdict::kNotAllowed:
      if (!decision.secret) return fmt::format("{} is not allowed by any rule", subject);
      return fmt::format("{} is allowed only with the placeholder of {}, which it does not carry",
                         subject, secret);
    case Verdict::kOtherCredential:
      return fmt::format("{} is allowed only with the secret {}, and carries another credential",
                         subject, secret);
    case Verdict::kSecretDenied:
      return fmt::format("{} may not carry the secret {}: {}", subject, secret,
                         decision.rule ? "it is denied by " + rule : "TRACE would echo it");
    case Verdict::kSecretNotAllowed:
      return fmt::format("{} may not carry the secret {}: none of its rules allows that", subject,
                         secret);
    case Verdict::kSecretCleartext:
      return fmt::format("{} would send the secret {} unencrypted: use https", subject, secret);
  }
  return subject;
}

}  // namespace stashbase::policy
