#include "policy/judge.h"

#include <algorithm>

#include "policy/api/conditions.h"

namespace stashbase::policy {

Decision Judge::decide() {
  Decision decision = by_rules();
  const ReadOnly* read_only =
      decision.allowed() ? policy_.read_only_at(request_.authority) : nullptr;
  if (!request_.facts.problem.empty() && (read_only || met_operation_rule_))
    return verdict(Verdict::kUnreadable, {});
  if (read_only) decision = hold_to_reads(std::move(decision), *read_only);
  if (!decision.allowed()) {
    decision.near_miss = near_miss_;
    return decision;
  }
  decision.charged = std::move(charged_);
  decision.asking = std::move(asking_);
  if (decision.asks()) decision.rule = decision.asking.front();
  return decision;
}

Decision Judge::verdict(Verdict what, const Match& match, const Policy::Secret* secret) const {
  return {what,
          match.rule,
          secret,
          reading_.method,
          request_.readings.through(reading_.lens),
          match.reach,
          reading_.operation};
}

Decision Judge::by_rules() {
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

Decision Judge::check_secrets() {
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
    if (reading_.method == "TRACE") return verdict(Verdict::kSecretDenied, {}, &secret);
    if (request_.cleartext) return verdict(Verdict::kSecretCleartext, {}, &secret);
    reach = std::min(reach, match.reach);
    decision = verdict(Verdict::kAllowed, {match.rule, reach}, &secret);
  }
  return decision;
}

// Nothing allows the request. If a secret's placeholder would have, the denial says so.
Decision Judge::closed() {
  trace_ = nullptr;
  for (const Policy::Secret& secret : policy_.secrets()) {
    if (first_match(secret.rules, &secret).allows()) {
      return verdict(request_.other_credential ? Verdict::kOtherCredential : Verdict::kNotAllowed,
                     {}, &secret);
    }
  }
  return verdict(Verdict::kNotAllowed, {});
}

// What the rules allow is allowed still, if it is a read or one of the rules is meant for it.
Decision Judge::hold_to_reads(Decision allowed, const ReadOnly& read_only) {
  if (!reading_.operation || reading_.operation->effect == Operation::Effect::kRead) return allowed;
  trace_ = nullptr;
  exceptions_only_ = true;
  Match exception = first_match(policy_.rules(), nullptr);
  if (exception.rule && !exception.allows()) return verdict(Verdict::kRuleDenied, exception);
  for (const std::size_t index : request_.secrets) {
    if (!exception.rule) exception = first_match(policy_.secrets()[index].rules, nullptr);
  }
  if (!exception.rule) exception = first_match(policy_.exceptions(), nullptr);
  if (exception.allows()) {
    allowed.rule = exception.rule;
    return allowed;
  }
  Decision denial = verdict(Verdict::kReadOnly, {}, allowed.secret);
  denial.read_only = &read_only;
  return denial;
}

bool Judge::is_exception(const Rule& rule) const {
  if (rule.terms && !rule.terms->operations.empty()) return true;
  const Operation::Effect effect = reading_.operation->effect;
  if (effect == Operation::Effect::kCredential) return false;
  // The user is shown the operation.
  if (rule.asks()) return true;
  if (rule.methods.empty()) return false;
  const std::string_view method = reading_.method;
  if (method != "GET" && method != "HEAD" && method != "OPTIONS") return true;
  // Who allows GET means reading, and some APIs take a write by GET too.
  return effect == Operation::Effect::kUnknown &&
         std::ranges::any_of(rule.hosts, [&](const HostPattern& host) {
           return host.kind == HostPattern::Kind::kExact && host.matches(request_.authority);
         });
}

Judge::Match Judge::first_match(const RuleList& list, const Policy::Secret* secret) {
  Match first;
  bool met_ask = false;
  list.for_host(request_.authority.host, [&](const std::vector<RuleList::Candidate>& group) {
    for (const auto [index, host] : group) {
      const Rule& rule = list.rules()[index];
      if (first.rule && &rule > first.rule) break;
      met_ask |= rule.asks();
      if (!rule.hosts[host].matches(request_.authority) || test(rule) != Result::kMatched) continue;
      if (exceptions_only_ && rule.action == Action::kAllow && !is_exception(rule)) continue;
      first.rule = &rule;
      // An exact name keeps its reach when a wildcard happens to stand before it.
      if (first.allows()) first.reach = std::max(first.reach, rule.hosts[host].reach());
      break;
    }
  });
  if (first.rule && first.rule->terms && first.rule->terms->has_budget())
    charged_.push_back(first.rule);
  if (met_ask) note_asking(list, first.rule);
  if (trace_) record(list, secret, first.rule);
  return first;
}

// A rule that asks allows only what an allow would, but asks about all that a deny would match: a
// request cannot slip past it, to a later allow, by leaving something open.
void Judge::note_asking(const RuleList& list, const Rule* first) {
  const Operation* operation = reading_.operation;
  // The user is asked about a push, not about the listing of refs that leads up to it.
  const bool leads_to_write =
      operation && operation->tentative && operation->effect != Operation::Effect::kRead;
  list.for_host(request_.authority.host, [&](const std::vector<RuleList::Candidate>& group) {
    for (const auto [index, host] : group) {
      const Rule& rule = list.rules()[index];
      if (first && &rule > first) break;
      if (!rule.asks() || !rule.hosts[host].matches(request_.authority)) continue;
      if (leads_to_write && rule.terms->narrows()) continue;
      if (&rule == first || test(rule, Action::kDeny) == Result::kMatched) asking_.push_back(&rule);
    }
  });
}

Judge::Result Judge::test(const Rule& rule, Action as) {
  if (!rule.methods.empty() &&
      std::ranges::find(rule.methods, reading_.method) == rule.methods.end()) {
    return Result::kOtherMethod;
  }
  const bool on_path =
      rule.paths.empty() || std::ranges::any_of(rule.paths, [&](const PathPattern& pattern) {
        met_ambiguous_pattern_ |= !pattern.plain();
        return pattern.matches(request_.readings, reading_.lens);
      });
  if (!on_path) return Result::kOtherPath;
  const Result result = rule.terms ? test_terms(rule, as) : Result::kMatched;
  const auto matches = [&](const Rule& other) { return test(other) == Result::kMatched; };
  if (result != Result::kMatched || std::ranges::none_of(rule.unless, matches)) return result;
  return Result::kOtherResource;
}

// Where the request leaves something open, a deny matches and an allow does not. For a tentative
// operation it is the other way round.
Judge::Result Judge::test_terms(const Rule& rule, Action as) {
  const Terms& terms = *rule.terms;
  const Operation* operation = reading_.operation;
  const bool tentative = operation && operation->tentative;
  const bool matches_in_doubt = (as == Action::kAllow) == tentative;
  if (!terms.operations.empty()) {
    met_operation_rule_ = true;
    if (!operation) return Result::kOtherOperation;
    if (operation->opaque && as == Action::kDeny && !terms.names(*operation)) {
      const auto same_protocol = [&](const std::string& name) {
        return protocol_of(name) == protocol_of(operation->name);
      };
      if (std::ranges::any_of(terms.operations, same_protocol)) return Result::kMatched;
    }
    const bool may_lead_there = as == Action::kAllow && !operation->or_else.empty() &&
                                terms.names({.name = operation->or_else});
    if (!may_lead_there && !terms.names(*operation)) return Result::kOtherOperation;
    const bool doubt = operation->resource.empty() && matches_in_doubt;
    if (!doubt && !terms.covers_resource(*operation)) return Result::kOtherResource;
  }
  if (!terms.body) return Result::kMatched;
  const JsonBody* json = tentative ? nullptr : request_.facts.json.get();
  if (json ? meets(*terms.body, *json, as) : matches_in_doubt) return Result::kMatched;
  if (!near_miss_ && as == Action::kAllow) near_miss_ = &rule;
  return Result::kOtherBody;
}

bool Judge::meets(const Conditions& conditions, const JsonBody& body, Action as) {
  const auto [entry, fresh] = bodies_.try_emplace({&conditions, as});
  if (!fresh) return entry->second;
  if (as == Action::kAllow || conditions.denies)
    return entry->second = why_unmet(conditions, body).empty();
  Conditions of_a_deny = conditions;
  of_a_deny.denies = true;
  return entry->second = why_unmet(of_a_deny, body).empty();
}

void Judge::record(const RuleList& list, const Policy::Secret* secret, const Rule* last) {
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

}  // namespace stashbase::policy
