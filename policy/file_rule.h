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
  enum class Effect {
    kReadOnly,
    kReadWrite,
    kDenyRead,
    kDenyWrite,
    // Only the defaults have these.
    kPrivate,      // the agent has a folder of its own there
    kCopyOnWrite,  // it reads the host's files, and changes a copy
  };
  Effect effect = Effect::kDenyRead;
  FilePattern pattern;
  Origin origin;
  std::string note;     // why a default is there, or the pattern or variable that led to the path
  bool modest = false;  // the search for matches may end early in a very large project
};

}  // namespace stashbase::policy
