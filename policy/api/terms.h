#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/api/facts.h"

namespace stashbase::policy {

struct Conditions;

// What a rule asks beyond host, method and path.
struct Terms {
  // In both, "*" matches any characters. Empty: any. Letter case counts in a resource alone, and
  // not in those of Azure and GitHub, which ignore it.
  std::vector<std::string> operations;
  std::vector<std::string> resources;
  std::shared_ptr<const Conditions> body;
  // How many requests the rule allows. 0: any number.
  std::uint32_t per_run = 0;
  std::uint32_t per_minute = 0;
  bool ask = false;  // the rule allows a request only once the user has agreed to it

  // Whether some request with the rule's host, method and path does not match it.
  bool narrows() const { return !operations.empty() || body; }
  bool has_budget() const { return per_run != 0 || per_minute != 0; }
  bool names(const Operation& operation) const;
  bool covers_resource(const Operation& operation) const;
  std::string to_string() const;  // s3:PutObject on scratch/*, 10 a minute
};

// "aws", "git", "kubernetes".
std::string_view name_of(Protocol protocol);
std::optional<Protocol> protocol_named(std::string_view name);
// By what stands before the first ":". AWS's operations have their service there.
Protocol protocol_of(std::string_view operation);

}  // namespace stashbase::policy
