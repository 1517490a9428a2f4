#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "policy/api/aws_table.h"
#include "policy/api/readers.h"

namespace stashbase::policy::aws {

// What a host serves.
struct Endpoint {
  bool in_aws = false;            // it is under one of AWS's domains
  std::vector<Service> services;  // none: it is not known to be AWS's own
  std::string bucket;             // if the host names one, or "accesspoint:NAME"
};
Endpoint endpoint_of(const Message& message);
// The service of each credential scope: KEY/DATE/REGION/SERVICE/aws4_request.
std::vector<std::string> scopes_of(const Message& message);

// A request, for the readers of AWS's protocols.
struct Call {
  const Message& message;
  const Endpoint& endpoint;
  std::span<const Parameter> query;
};
Reading read_s3(const Call& call);
// No operations if no route matches.
std::vector<Operation> match_routes(const Call& call);

// Whether a decoded path has a "." or ".." segment.
bool has_dot_segment(std::string_view path);
// Whether a parameter of that name is there, as anything but "false".
bool is_switched_on(std::span<const Parameter> parameters, std::string_view name);

}  // namespace stashbase::policy::aws
