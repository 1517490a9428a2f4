#include "proxy/normalise.h"

#include <fmt/format.h>

#include <utility>

#include "policy/text.h"

namespace stashbase::proxy {
namespace {

using policy::equal_ignoring_case;

Failure malformed(std::string_view cause) {
  return {kBadRequest, fmt::format("the request is malformed: {}", cause)};
}

// Takes "http://host" or "https://host" from the front of a target.
std::optional<Origin> take_origin(std::string& target) {
  if (target.starts_with('/')) return std::nullopt;
  const std::size_t scheme_end = target.find("://");
  if (scheme_end == std::string::npos) return std::nullopt;
  const std::string_view text = target;
  const bool tls = equal_ignoring_case(text.substr(0, scheme_end), "https");
  if (!tls && !equal_ignoring_case(text.substr(0, scheme_end), "http")) return std::nullopt;

  const std::size_t start = scheme_end + 3;
  const std::size_t end = std::min(text.find_first_of("/?", start), text.size());
  auto authority = policy::parse_authority(text.substr(start, end - start), tls ? 443 : 80);
  if (!authority) return std::nullopt;
  target.replace(0, end, text.substr(end).starts_with('/') ? "" : "/");
  return Origin{std::move(*authority),
                tls ? Origin::Transport::kTls : Origin::Transport::kCleartext};
}

std::optional<Failure> check_agreement(std::string_view place, std::string_view named,
                                       const policy::Authority& destination) {
  if (named == destination.host) return std::nullopt;
  const auto authority = policy::parse_authority(named, destination.port);
  if (authority == destination) return std::nullopt;
  return Failure{kHostMismatch,
                 fmt::format("the request is for {}, but its {} names {}: they must agree",
                             destination.to_string(), place,
                             authority ? authority->to_string() : "something else")};
}

}  // namespace

std::optional<Failure> normalise(Head& head, const Tunnel* tunnel, policy::Request& request,
                                 Origin& origin) {
  if (equal_ignoring_case(head.method, "CONNECT")) return malformed("CONNECT is misplaced");
  const std::optional<Origin> in_target = take_origin(head.target);
  if (!head.target.starts_with('/')) {
    return malformed("its target is neither a path nor an http(s) URL without a user name");
  }
  const Origin* named = tunnel ? &tunnel->origin : in_target ? &*in_target : nullptr;
  if (!named) return malformed("a proxy needs a whole URL, or CONNECT first");

  origin = *named;
  if (!request.assign(origin.authority, head.method, head.target)) {
    return malformed("its target holds a fragment, a control character or a bad method override");
  }

  std::optional<std::string_view> host;
  for (std::size_t i = 0; i < head.fields.size(); ++i) {
    const auto [name, value] = head.fields[i];
    if (equal_ignoring_case(name, "host") && std::exchange(host, value)) {
      return malformed("it has more than one Host header");
    }
    if (!request.read_header(name, value)) {
      return malformed(fmt::format("its {} header leaves its method or path open to doubt", name));
    }
  }
  if (!host) return malformed("it has no Host header");

  if (auto failure = check_agreement("Host header", *host, origin.authority)) return failure;
  if (!tunnel) return std::nullopt;
  if (in_target) {
    if (auto failure = check_agreement("URL", in_target->authority.to_string(), origin.authority)) {
      return failure;
    }
  }
  if (tunnel->server_name.empty()) return std::nullopt;
  return check_agreement("TLS server name", tunnel->server_name, origin.authority);
}

}  // namespace stashbase::proxy
