#pragma once

#include <string>
#include <vector>

#include "policy/api/facts.h"
#include "policy/api/message.h"

// One function for each protocol. A deny rule must not be evaded, so a reader claims whatever some
// server might take for its protocol. A problem holds nothing of a body, a query or a header's
// value.
namespace stashbase::policy {

struct Reading {
  std::vector<Operation> operations;  // none: the request is not of this protocol
  std::string problem;                // "it has an Action in both its query and its body"
  bool needs_body = false;            // only while the message is not whole: ask again with more

  static Reading unreadable(std::string why) { return {.problem = std::move(why)}; }
  static Reading incomplete() { return {.needs_body = true}; }
};

Reading read_aws(const Message& message);
Reading read_azure(const Message& message);
Reading read_gcloud(const Message& message);
Reading read_git(const Message& message);
Reading read_github(const Message& message);
Reading read_graphql(const Message& message);
Reading read_kubernetes(const Message& message);
Reading read_mcp(const Message& message);

}  // namespace stashbase::policy
