#pragma once

#include <string_view>

#include "policy/policy.h"
#include "policy/request.h"
#include "proxy/secrets/credentials.h"

// Git sends no credentials until it is challenged, and a host that is open only to a secret would
// refuse that first request. So git is set to send this header, which stands for "the placeholder
// that fits here". Credentials of git's own, as from a URL, take its place.
namespace stashbase::proxy {

inline constexpr std::string_view kGitOfferHeader = "Stashbase-Git";

// Removes that header. Where it applies, adds an Authorization header with a placeholder.
// Returns whether the fields changed. `request` has been through Credentials::find.
bool take_git_offer(Fields& fields, const policy::Request& request, const policy::Policy& policy,
                    const Credentials& credentials);

}  // namespace stashbase::proxy
