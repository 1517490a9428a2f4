#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace stashbase::proxy {

// Why the proxy answers a request itself. The code is the same in the answer, the audit log and
// `explain`; docs/proxy.md lists them all.
struct Failure {
  struct Kind {
    int status;
    std::string_view code;
    bool operator==(const Kind&) const = default;
  };
  Kind kind;
  std::string message;       // one sentence, without a full stop
  bool unprocessed = false;  // the upstream promises that it did nothing with the request
  std::chrono::seconds retry_after{0};
};

inline constexpr int kDeniedStatus = 403;

inline constexpr Failure::Kind kBadRequest{400, "bad_request"};
inline constexpr Failure::Kind kLoggedOut{401, "logged_out"};
inline constexpr Failure::Kind kLoginRefused{kDeniedStatus, "login_refused"};
inline constexpr Failure::Kind kSigningRefused{kDeniedStatus, "signing_refused"};
inline constexpr Failure::Kind kHostMismatch{kDeniedStatus, "host_mismatch"};
inline constexpr Failure::Kind kAddressRefused{kDeniedStatus, "address_refused"};
inline constexpr Failure::Kind kBudgetSpent{kDeniedStatus, "budget_spent"};
inline constexpr Failure::Kind kAskDenied{kDeniedStatus, "ask_denied"};
inline constexpr Failure::Kind kAskTimeout{kDeniedStatus, "ask_timeout"};
inline constexpr Failure::Kind kAskLimit{kDeniedStatus, "ask_limit"};
inline constexpr Failure::Kind kRevoked{kDeniedStatus, "revoked"};
inline constexpr Failure::Kind kRateLimited{429, "rate_limited"};
inline constexpr Failure::Kind kRequestTimeout{408, "request_timeout"};
inline constexpr Failure::Kind kHeadTooLarge{431, "head_too_large"};
inline constexpr Failure::Kind kUpstreamDns{502, "upstream_dns"};
inline constexpr Failure::Kind kUpstreamConnect{502, "upstream_connect"};
inline constexpr Failure::Kind kUpstreamTls{502, "upstream_tls"};
inline constexpr Failure::Kind kUpstreamClosed{502, "upstream_closed"};
inline constexpr Failure::Kind kUpstreamProtocol{502, "upstream_protocol"};
inline constexpr Failure::Kind kResponseWithheld{502, "response_withheld"};
inline constexpr Failure::Kind kAuditFailed{503, "audit_failed"};
inline constexpr Failure::Kind kBodiesHeld{503, "bodies_held"};
inline constexpr Failure::Kind kLoginUnsaved{503, "login_unsaved"};
inline constexpr Failure::Kind kUpstreamTimeout{504, "upstream_timeout"};

}  // namespace stashbase::proxy
