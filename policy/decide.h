#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/policy.h"
#include "policy/request.h"

namespace stashbase::policy {

enum class Verdict {
  kAllowed,
  kHostDenied,        // deny_hosts
  kRuleDenied,        // a network rule
  kNotAllowed,        // nothing matched
  kOtherCredential,   // open only for a secret, and the request carries another credential
  kSecretDenied,      // one of the secret's deny rules
  kSecretNotAllowed,  // none of the secret's allow rules
  kSecretCleartext,   // a secret would leave this machine unencrypted
  kReadOnly,          // it is not a plain read, and no rule makes it an exception
  kUnreadable,        // Facts::problem
};
// The stable code in the 403, the audit log and `explain`, such as "not_allowed".
std::string_view code_of(Verdict verdict);

// Its pointers and views last as long as the policy and the request.
struct Decision {
  Verdict verdict = Verdict::kNotAllowed;
  const Rule* rule = nullptr;              // the rule that decided, if one did
  const Policy::Secret* secret = nullptr;  // the secret that the verdict is about, if any
  // The reading that decided: for a denial, the first one that is not allowed.
  std::string_view method;
  std::string_view path;
  // For an allowed request, the addresses that its host may resolve to.
  Reach reach = Reach::kPublic;
  const Operation* operation = nullptr;  // the one that decided, if the request has any
  const ReadOnly* read_only = nullptr;   // with kReadOnly
  // For a denial, the first allow rule that failed on its conditions alone.
  const Rule* near_miss = nullptr;
  // For an allowed request, the rules with a budget that it counts against.
  std::vector<const Rule*> charged;
  // For an allowed request, the rules that let it go only with the user's consent.
  std::vector<const Rule*> asking;

  bool allowed() const { return verdict == Verdict::kAllowed; }
  bool asks() const { return !asking.empty(); }
};

// Every rule that was tried for the deciding reading, in order.
struct TraceStep {
  enum class Result {
    kMatched,
    kOtherHost,
    kOtherPort,
    kOtherMethod,
    kOtherPath,
    kOtherOperation,
    kOtherResource,
    kOtherBody
  };
  const Rule* rule;
  const Policy::Secret* secret;  // whose rule it is; null for the main list
  Result result;
};
using Trace = std::vector<TraceStep>;

// The one decision. A request is allowed only if each of its readings is. Without `trace`, the
// cost does not depend on the rules of other hosts.
Decision decide(const Policy& policy, const Request& request, Trace* trace = nullptr);

// One sentence, without a full stop, that says what was decided and by which rule.
std::string describe(const Decision& decision, const Request& request);

}  // namespace stashbase::policy
