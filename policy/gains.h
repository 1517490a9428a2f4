#pragma once

#include <optional>
#include <string>
#include <vector>

#include "policy/policy.h"
#include "policy/region.h"
#include "policy/request.h"

namespace stashbase::policy {

// Requests that one policy allows and another does not. Secrets are paired by name.
struct Gain {
  std::string secret;              // whose placeholder they carry; empty: none
  bool reach = false;              // both allow them, but now to addresses further inward
  Region region;                   // where they are
  std::vector<Region> exceptions;  // some of the parts that other rules may keep as they were
  // Confirmed by decide(). Absent if some server's reading of a path gains and no request was found
  // that shows it. Its `secrets` are empty, since the two policies number them differently.
  std::optional<Request> example;
};

struct Gains {
  static constexpr std::size_t kMostListed = 500;  // for each secret, and for none

  std::vector<Gain> list;
  bool truncated = false;  // there are more than are listed
  bool complete = true;    // false if the search reached its limit
};

// What `after` allows beyond `before`. An empty and complete result proves that there is nothing.
// Both are made of rules without_terms().
Gains find_gains(const Policy& before, const Policy& after);

// `request` with the placeholder of `secret`, if that is not empty. Absent if `policy` has no such
// secret.
std::optional<Request> carrying(Request request, std::string_view secret, const Policy& policy);

}  // namespace stashbase::policy
