#include "policy/api/facts.h"

namespace stashbase::policy {

std::string Operation::to_string() const {
  return resource.empty() ? name : name + " on " + resource;
}

void Facts::clear() {
  operations.clear();
  problem.clear();
  json.reset();
  json_problem.clear();
}

}  // namespace stashbase::policy
