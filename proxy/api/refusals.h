#pragma once

#include <string_view>

#include "policy/api/message.h"
#include "proxy/http/stream.h"

// Refusals in a protocol's own words. Each gets the request as far as it was held, and returns
// false, having sent nothing, where the usual 403 serves better.
namespace stashbase::proxy {

struct Refusal {
  const policy::Message& message;
  const policy::Operation* operation;  // the one that was denied, if any
  std::string_view code;
  std::string_view event_id;
  std::string_view text;  // what was refused, why, and how to learn more
};

bool refuse_aws(Stream& client, const Refusal& refusal);
bool refuse_git(Stream& client, const Refusal& refusal);
bool refuse_graphql(Stream& client, const Refusal& refusal);
bool refuse_kubernetes(Stream& client, const Refusal& refusal);
bool refuse_mcp(Stream& client, const Refusal& refusal);

}  // namespace stashbase::proxy
