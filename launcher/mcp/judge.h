#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "policy/policy.h"
#include "policy/request.h"
#include "profiles/profile.h"

namespace stashbase::launcher::mcp {

// Puts the messages for one server before policy::decide, as the proxy does.
class Judge {
 public:
  struct Refusal {
    std::string_view code;
    std::string text;  // one sentence, without a full stop
  };

  // For a server that has a command.
  explicit Judge(const profiles::McpServer& server);
  // For any server of the profile, called with its binding.
  Judge(const profiles::McpServer& server, const profiles::Profile& profile);

  std::optional<Refusal> refusal_of(std::string_view message) const;
  // As policy::without_refused_tools.
  std::optional<std::string> filtered(std::string_view answer) const;

 private:
  std::string name_;
  bool http_;
  policy::Policy policy_;
  policy::Request request_;
};

}  // namespace stashbase::launcher::mcp
