#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "policy/file_rule.h"

// Which of the host's files the agent may read or change. Paths are absolute and normal.
namespace stashbase::policy {

// For the first four, the key of [filesystem].
std::string_view name_of(FileRule::Effect effect);

// Whether `path` is `folder` or lies below it.
bool lies_in(std::string_view path, std::string_view folder);

// `expression` starts with ^/ or ^~/. Throws std::invalid_argument with the cause and the fix.
FilePattern regex_pattern(std::string_view expression, std::string_view home);

// Follows a pattern down from its base, a name at a time, so that a search can leave out the
// folders where it cannot match.
class FileMatcher {
 public:
  static constexpr std::size_t kMaxParts = 60;
  // A bit for each part of the glob that may come next. None: nothing further down can match.
  using Progress = std::uint64_t;

  explicit FileMatcher(const FilePattern& pattern);

  Progress start() const { return closed(1); }
  Progress step(Progress progress, const std::string& name) const;
  bool is_match(Progress progress) const { return ((progress >> parts_.size()) & 1) != 0; }
  // Whether it is the whole path that decides, and not the progress.
  bool is_regex() const { return regex_ != nullptr; }
  bool matches_regex(const std::string& path) const;
  // The one name that can come next, if there is no wildcard in the way.
  std::optional<std::string_view> only_name(Progress progress) const;

  // Whether the pattern matches `path` or a folder above it.
  bool covers(std::string_view path) const;

 private:
  struct Regex;
  struct Part {
    std::string text;
    std::string tail;  // the plain text after the last wildcard
    bool is_plain = false;
    bool any_depth = false;
  };
  Progress closed(Progress progress) const;

  std::string base_;
  std::vector<Part> parts_;
  bool own_files_only_;
  std::shared_ptr<const Regex> regex_;
};

enum class FileAccess { kRead, kWrite };

struct FileDecision {
  bool allowed = false;
  const FileRule* rule = nullptr;      // null if none covers the path, which is then denied
  std::vector<const FileRule*> trace;  // every rule that covers the path, in the order given
};

// A deny always wins, and deny_read denies writing too. Of the other rules the one with the deepest
// base decides, and of two equally deep the later.
FileDecision decide_file(std::span<const FileRule> rules, std::string_view path, FileAccess access);

}  // namespace stashbase::policy
