#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "policy/decide.h"

namespace stashbase::policy {

inline Rule make_rule(Action action, const std::string& host, std::vector<std::string> methods = {},
                      const std::vector<std::string>& paths = {}) {
  Rule rule{action, {HostPattern::parse(host)}, std::move(methods)};
  for (const std::string& path : paths) rule.paths.push_back(PathPattern::parse(path));
  rule.origin = {rule.to_string(), "test.toml", 1};
  return rule;
}

template <typename... More>
Rule allow(const std::string& host, std::vector<std::string> methods = {}, More... paths) {
  return make_rule(Action::kAllow, host, std::move(methods), {paths...});
}

template <typename... More>
Rule deny(const std::string& host, std::vector<std::string> methods = {}, More... paths) {
  return make_rule(Action::kDeny, host, std::move(methods), {paths...});
}

inline Request make_request(const std::string& method, const std::string& host,
                            const std::string& target) {
  Request request;
  const auto authority = parse_authority(host, 443);
  if (!authority || !request.assign(*authority, method, target)) {
    throw std::invalid_argument("malformed: " + target);
  }
  return request;
}

}  // namespace stashbase::policy
