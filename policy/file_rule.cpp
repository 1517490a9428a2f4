#include "policy/file_rule.h"

namespace stashbase::policy {

std::string FilePattern::to_string() const {
  if (kind == Kind::kRegex) return "re:" + rest;
  return kind == Kind::kLiteral ? base : base + (base.ends_with('/') ? "" : "/") + rest;
}

}  // namespace stashbase::policy
