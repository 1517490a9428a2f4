#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "policy/api/facts.h"

// The facts of AWS's services: sorted lines of words, which are searched where they lie.
//
// The index has lines of these kinds:
//   =SERVICE PREFIX SIGNING,NAMES TARGET OFFSET SIZE   TARGET is "/" for a REST service
//   @HOST SERVICE...   :PREFIX SERVICE...   ~SIGNING_NAME SERVICE...
//   ?PARAMETER s3                                      one that does not choose S3's operation
// OFFSET and SIZE locate a service's operations:
//   [ROUTE] NAME EFFECT [RESOURCE [SWITCH [ALIAS]]]
// A route is METHOD/path?query. "*" is a segment, "%" the one that is the resource, "+" several.
namespace stashbase::policy::aws {

// The name of an operation whose service is not known.
inline constexpr std::string_view kUnknownService = "aws";

struct Action {
  std::string_view route;
  std::string_view name;  // in the API
  Operation::Effect effect = Operation::Effect::kUnknown;
  std::string_view resource_parameter;
  std::string_view revealing_parameter;  // when it is true, a secret is handed out
  std::string_view permission;           // the name in rules
};

struct Service {
  std::string_view name;  // in the aws CLI
  std::string_view prefix;
  std::string_view signing_names;
  std::string_view target;
  std::string_view rows;

  bool rest() const { return target == "/"; }
  bool signs_as(std::string_view signing_name) const;
  // By name; or in a REST service, by route.
  std::optional<Action> find(std::string_view key) const;
  // The rows from the first that is not before `key`.
  std::string_view rows_from(std::string_view key) const;
  Action action_in(std::string_view row) const;
  Operation operation(const Action& action) const;
};

// `name` has no region and no domain: "api.ecr".
std::vector<Service> services_at(std::string_view name);
std::vector<Service> services_signed_as(std::string_view signing_name);
bool is_plain_s3_parameter(std::string_view name);
Operation unknown_operation(std::string_view prefix);

}  // namespace stashbase::policy::aws
