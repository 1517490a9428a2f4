#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "policy/policy.h"
#include "policy/request.h"

namespace stashbase::profiles {

// What a made-up request has beyond its host, method and path.
struct Sample {
  std::string query;
  // With a body and no Content-Type, it is JSON if it starts like JSON, and otherwise a form.
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
  // If set, the request is taken to ask for this alone.
  std::string operation;
  std::string resource;

  // Sets the request's facts as the proxy would. Throws std::invalid_argument, with the fix.
  void read_into(policy::Request& request, const policy::Policy& policy) const;
};

// What follows the "?" of a path.
std::string_view query_of(std::string_view target);

// The operation as one of `read` shows it, or else as far as its name does: kUnknown at worst.
policy::Operation operation_named(std::string_view name, std::string_view resource,
                                  const std::vector<policy::Operation>& read);

// Why a request cannot be said to ask for `name`, with the fix; or empty.
std::string fault_in_one_operation(std::string_view name);

}  // namespace stashbase::profiles
