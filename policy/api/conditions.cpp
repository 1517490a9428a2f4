#include "policy/api/conditions.h"

namespace stashbase::policy {

std::string Conditions::to_string() const { return {}; }

void read_json_body(const Message&, Facts& facts) { facts.json_problem = "it is not supported"; }

std::string why_unmet(const Conditions&, const JsonBody&) { return "it is not supported"; }

}  // namespace stashbase::policy
