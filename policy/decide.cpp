#include "policy/decide.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "policy/api/conditions.h"
#include "policy/judge.h"

namespace stashbase::policy {
namespace {

// Judges each reading in turn, until one is denied.
class Readings {
 public:
  Readings(const Policy& policy, const Request& request) : policy_(policy), request_(request) {}

  bool all_allowed(const Operation* operation) {
    for (const std::string& method : request_.methods) {
      for (std::size_t lens = 0; lens < kLensCount; ++lens) {
        Judge judge(policy_, request_, {operation, method, lens}, bodies_, nullptr);
        if (!add(judge.decide(), lens)) return false;
        if (lens == 0 && request_.readings.plain() && !judge.met_ambiguous_pattern()) break;
      }
    }
    return true;
  }

  Decision finish(Trace* trace) {
    if (trace)
      Judge(policy_, request_, {result_.operation, result_.method, lens_}, bodies_, trace).decide();
    return std::move(result_);
  }

 private:
  bool add(Decision decision, std::size_t lens) {
    const std::vector<const Rule*> charged = std::exchange(decision.charged, {});
    const std::vector<const Rule*> asking = std::exchange(decision.asking, {});
    if (result_.method.empty() || !decision.allowed()) {
      result_ = std::move(decision);
      lens_ = lens;
    } else {
      // The first reading that asks is the one to show.
      if (!asking.empty() && !result_.asks()) {
        std::swap(result_, decision);
        result_.charged = std::move(decision.charged);
        lens_ = lens;
      }
      result_.reach = std::min(result_.reach, decision.reach);
    }
    add_new(charged, result_.charged);
    add_new(asking, result_.asking);
    return result_.allowed();
  }

  static void add_new(const std::vector<const Rule*>& rules, std::vector<const Rule*>& to) {
    for (const Rule* rule : rules) {
      if (std::ranges::count(to, rule) == 0) to.push_back(rule);
    }
  }

  const Policy& policy_;
  const Request& request_;
  Judge::Bodies bodies_;
  Decision result_;
  std::size_t lens_ = 0;
};

std::string subject_of(const Decision& decision, const Request& request) {
  std::string subject = fmt::format("{} {}{}", request.methods.front(),
                                    request.authority.to_string(), printable(request.path));
  if (const Operation* operation = decision.operation) {
    const bool is_path = operation->resource == request.path;
    subject += fmt::format(" ({})", printable(is_path ? operation->name : operation->to_string()));
  }
  if (decision.method != request.methods.front() || decision.path != request.readings.through(0)) {
    subject += fmt::format(", which a server may read as {} {},", decision.method, decision.path);
  }
  return subject;
}

std::string_view harm_of(Operation::Effect effect) {
  if (effect == Operation::Effect::kCredential) return "hands out credentials";
  return effect == Operation::Effect::kWrite ? "is a write" : "is not a known read";
}

// What the body has to do with a denial, or nothing.
std::string about_body(const Decision& decision, const Facts& facts) {
  const bool denied_on_body =
      !decision.allowed() && decision.rule && decision.rule->terms && decision.rule->terms->body;
  if (denied_on_body && !facts.json_problem.empty()) return ", as " + facts.json_problem;
  const Rule* rule = decision.near_miss;
  if (!rule) return {};
  const std::string why =
      facts.json ? why_unmet(*rule->terms->body, *facts.json) : facts.json_problem;
  return printable(fmt::format("; it misses the conditions of {}{}{}", rule->origin.to_string(),
                               why.empty() ? "" : ": ", why));
}

std::string describe_verdict(const Decision& decision, const Request& request) {
  std::string subject = subject_of(decision, request);
  const std::string rule = decision.rule ? printable(decision.rule->origin.to_string()) : "";
  const std::string secret = decision.secret ? printable(decision.secret->name) : "";
  switch (decision.verdict) {
    case Verdict::kAllowed:
      if (decision.asks()) return fmt::format("{} needs the user's approval, by {}", subject, rule);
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
    case Verdict::kReadOnly:
      return fmt::format("{} {}, and {} keeps this API read-only", subject,
                         harm_of(decision.operation->effect),
                         printable(decision.read_only->origin.to_string()));
    case Verdict::kUnreadable:
      return fmt::format("{} cannot be judged: {}", subject, printable(request.facts.problem));
  }
  return subject;
}

}  // namespace

Decision decide(const Policy& policy, const Request& request, Trace* trace) {
  Readings readings(policy, request);
  if (request.facts.operations.empty()) readings.all_allowed(nullptr);
  for (const Operation& operation : request.facts.operations) {
    if (!readings.all_allowed(&operation)) break;
  }
  return readings.finish(trace);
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
    case Verdict::kReadOnly:
      return "read_only";
    case Verdict::kUnreadable:
      return "unreadable";
  }
  return {};
}

std::string describe(const Decision& decision, const Request& request) {
  return describe_verdict(decision, request) + about_body(decision, request.facts);
}

}  // namespace stashbase::policy
