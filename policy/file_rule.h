#pragma once

#include <string>

#include "policy/policy.h"

namespace stashbase::policy {

// A set of paths. Whatever it matches, it also covers the contents of.
struct FilePattern {
  enum class Kind {
    kLiteral,  // `base` itself
    kGlob,     // `rest`, from `base` on
    kRegex,    // `rest`, a POSIX regular expression on the absolute path
  };
  Kind kind = Kind::kLiteral;
  std::string base;  // absolute and normal; every match lies within it
  std::string rest;
  // `**` does not enter folders of dependencies, such as node_modules.
  bool own_files_only = false;

  std::string to_string() const;  // absolute
};

struct FileRule {
  enum class Effect { kReadOnly, kReadWrite, kDenyRead, kDenyWrite };
  Effect effect = Effect::kDenyRead;
  FilePattern pattern;
  Origin origin;
};

}  // namespace stashbase::policy
