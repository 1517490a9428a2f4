#pragma once

#include <gtest/gtest.h>

#include "policy/decide.h"
#include "profiles/parse.h"
#include "profiles/problem.h"

namespace stashbase::profiles {

inline Folders test_folders() {
  return {"/project", "/home/user", "/home/user/.config/stashbase",
          "/home/user/.local/state/stashbase"};
}

inline Profile parsed(std::string text) {
  return parse_profile({"test", Source::kFile, "/project/p.toml", std::move(text)}, test_folders());
}

// The report on a profile that must be invalid.
inline std::string error_of(const std::string& text) {
  try {
    parsed(text);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  ADD_FAILURE() << "accepted: " << text;
  return {};
}

inline policy::Request request_to(std::string_view method, std::string_view host,
                                  std::string_view path) {
  policy::Request request;
  EXPECT_TRUE(request.assign(policy::parse_authority(host, 443).value_or(policy::Authority{}),
                             method, path));
  return request;
}

inline bool allows(const Profile& profile, const policy::Request& request) {
  return policy::decide(policy::Policy(profile.rules), request).allowed();
}

inline bool allows(const Profile& profile, std::string_view method, std::string_view host,
                   std::string_view path, std::string_view secret = {}) {
  policy::Request request = request_to(method, host, path);
  for (std::size_t i = 0; i < profile.secrets.size(); ++i) {
    if (profile.secrets[i].name == secret) request.secrets.push_back(i);
  }
  EXPECT_EQ(request.secrets.empty(), secret.empty()) << secret;
  return allows(profile, request);
}

}  // namespace stashbase::profiles
