#include "proxy/secrets/git_offer.h"

#include "policy/decide.h"
#include "proxy/secrets/base64.h"

namespace stashbase::proxy {
namespace {

// The first secret that may go there. If none may and the request is refused anyway, the first
// that knows the host, so that the denial suggests a rule for it.
const BoundSecret* choose(policy::Request request, const policy::Policy& policy,
                          const Credentials& credentials) {
  const bool open = policy::decide(policy, request).allowed();
  const BoundSecret* nearest = nullptr;
  for (const BoundSecret& secret : credentials.secrets()) {
    const bool fits_basic = secret.header.empty() || secret.header == "authorization";
    if (!fits_basic || !secret.value_template.empty() || secret.signs) continue;
    request.secrets = {secret.policy_index};
    if (policy::decide(policy, request).allowed()) return &secret;
    policy.secrets()[secret.policy_index].rules.for_host(request.authority.host, [&](auto& rules) {
      if (!open && !nearest && !rules.empty()) nearest = &secret;
    });
  }
  return nearest;
}

}  // namespace

bool take_git_offer(Fields& fields, const policy::Request& request, const policy::Policy& policy,
                    const Credentials& credentials) {
  if (!fields.find(kGitOfferHeader)) return false;
  fields.remove_if([](auto name) { return policy::equal_ignoring_case(name, kGitOfferHeader); });
  const bool has_own = !request.secrets.empty() || request.other_credential;
  if (const BoundSecret* secret = has_own ? nullptr : choose(request, policy, credentials)) {
    const char* user =
        request.authority.host == "bitbucket.org" ? "x-token-auth:" : "x-access-token:";
    fields.add("Authorization", "Basic " + to_base64(user + secret->placeholder));
  }
  return true;
}

}  // namespace stashbase::proxy
