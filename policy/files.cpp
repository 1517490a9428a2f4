#include "policy/files.h"

#include <fnmatch.h>
#include <regex.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <stdexcept>

namespace stashbase::policy {
namespace {

using Effect = FileRule::Effect;

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::string_view kRegexSigns = R"(.[]()*+?{}|^$\)";

// What tools fetch or generate, and nobody keeps files of their own in.
constexpr auto kDependencyFolders = std::to_array<std::string_view>(
    {".direnv", ".git", ".gradle", ".hg", ".mypy_cache", ".terraform", ".terragrunt-cache", ".tox",
     ".venv", "__pycache__", "node_modules", "site-packages"});

// regcomp() writes out every counted repeat, and back-references take exponential time.
void check_cost(const std::string& expression) {
  constexpr unsigned long kMostRepeats = 1000;
  unsigned long repeats = 1;
  for (std::size_t i = 0; i + 1 < expression.size(); ++i) {
    if (expression[i] == '\\') {
      ++i;
      if (!is_digit(expression[i])) continue;
      throw std::invalid_argument("a back-reference is not supported. Write the text out.");
    }
    if (expression[i] != '{') continue;
    char* end = nullptr;
    unsigned long count = std::strtoul(&expression[i + 1], &end, 10);
    if (*end == ',') count = std::max(count, std::strtoul(end + 1, nullptr, 10));
    repeats *= std::clamp(count, 1UL, kMostRepeats + 1);
    if (repeats > kMostRepeats) {
      throw std::invalid_argument("its counted repeats multiply to more than 1000. Use + or *.");
    }
  }
}

bool has_outer_alternative(std::string_view expression) {
  int depth = 0;
  for (std::size_t i = 0; i < expression.size(); ++i) {
    const char c = expression[i];
    if (c == '\\') ++i;
    if (c == '[') i = std::min(expression.find(']', i + 2), expression.size());
    if (c == '(' || c == ')') depth += c == '(' ? 1 : -1;
    if (c == '|' && depth <= 0) return true;
  }
  return false;
}

// The deepest folder that the expression spells out.
std::string base_of(std::string_view expression) {
  if (has_outer_alternative(expression)) return "/";
  std::string plain;
  for (std::size_t i = 1; i < expression.size(); ++i) {
    const char c = expression[i];
    if (c == '\\' && i + 1 < expression.size() && kRegexSigns.find(expression[i + 1]) != kNone) {
      plain += expression[++i];
    } else if (kRegexSigns.find(c) == kNone) {
      plain += c;
    } else {
      if (c == '*' || c == '?' || c == '{') plain.pop_back();
      break;
    }
  }
  const std::size_t slash = plain.rfind('/');
  return slash == kNone || slash == 0 ? "/" : plain.substr(0, slash);
}

}  // namespace

struct FileMatcher::Regex {
  explicit Regex(const std::string& expression) {
    const int error = regcomp(&compiled, expression.c_str(), REG_EXTENDED | REG_NOSUB);
    if (error == 0) return;
    std::array<char, 128> cause{};
    regerror(error, &compiled, cause.data(), cause.size());
    throw std::invalid_argument("not a POSIX regular expression: " + lowered(cause.data()) +
                                ". Correct it, or write a glob.");
  }
  ~Regex() { regfree(&compiled); }
  Regex(const Regex&) = delete;
  Regex& operator=(const Regex&) = delete;

  regex_t compiled{};
};

std::string_view name_of(Effect effect) {
  constexpr std::string_view kNames[] = {"read_only",  "read_write", "deny_read",
                                         "deny_write", "private",    "copy_on_write"};
  return kNames[static_cast<int>(effect)];
}

bool lies_in(std::string_view path, std::string_view folder) {
  return !folder.empty() && path.starts_with(folder) &&
         (path.size() == folder.size() || folder == "/" || path[folder.size()] == '/');
}

FilePattern regex_pattern(std::string_view expression, std::string_view home) {
  FilePattern pattern{.kind = FilePattern::Kind::kRegex, .rest = "^"};
  if (expression.starts_with("^~/")) {
    for (const char c : home == "/" ? "" : home) {
      if (kRegexSigns.find(c) != kNone) pattern.rest += '\\';
      pattern.rest += c;
    }
    pattern.rest += expression.substr(2);
  } else if (expression.starts_with("^/")) {
    pattern.rest = expression;
  } else {
    throw std::invalid_argument("it is matched on the absolute path. Start it re:^/ or re:^~/.");
  }
  check_cost(pattern.rest);
  pattern.base = base_of(pattern.rest);
  const FileMatcher compiles(pattern);
  return pattern;
}

FileMatcher::FileMatcher(const FilePattern& pattern)
    : base_(pattern.base), own_files_only_(pattern.own_files_only) {
  if (pattern.kind == FilePattern::Kind::kRegex) {
    regex_ = std::make_shared<Regex>(pattern.rest);
    // Any depth, then a name that no file has.
    parts_ = {{.any_depth = true}, {.text = "/", .is_plain = true}};
    return;
  }
  for (std::string_view rest = pattern.rest; !rest.empty();) {
    const std::string text(take_until(rest, '/'));
    const std::size_t sign = text.find_last_of("*?[]\\");
    parts_.push_back({text, text.substr(sign + 1), sign == kNone, text == "**"});
  }
}

FileMatcher::Progress FileMatcher::closed(Progress progress) const {
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    if (parts_[i].any_depth) progress |= (progress & (Progress{1} << i)) << 1;
  }
  return progress;
}

FileMatcher::Progress FileMatcher::step(Progress progress, const std::string& name) const {
  Progress next = 0;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    const Progress bit = Progress{1} << i;
    const Part& part = parts_[i];
    if ((progress & bit) == 0) continue;
    if (part.any_depth) {
      if (!own_files_only_ || !std::ranges::binary_search(kDependencyFolders, name)) next |= bit;
    } else if (name == part.text ||  // also for a folder that is really named [id]
               (!part.is_plain && name.ends_with(part.tail) &&
                fnmatch(part.text.c_str(), name.c_str(), 0) == 0)) {
      next |= bit << 1;
    }
  }
  return closed(next);
}

bool FileMatcher::matches_regex(const std::string& path) const {
  return regex_ && regexec(&regex_->compiled, path.c_str(), 0, nullptr, 0) == 0;
}

std::optional<std::string_view> FileMatcher::only_name(Progress progress) const {
  const auto index = static_cast<std::size_t>(std::countr_zero(progress));
  if (!std::has_single_bit(progress) || index >= parts_.size() || !parts_[index].is_plain) {
    return std::nullopt;
  }
  return parts_[index].text;
}

bool FileMatcher::covers(std::string_view path) const {
  if (!lies_in(path, base_)) return false;
  Progress progress = start();
  std::string walked = base_ == "/" ? "" : base_;
  std::string_view rest = path.substr(std::min(walked.size() + 1, path.size()));
  while (!is_match(progress) && !matches_regex(walked)) {
    if (rest.empty()) return false;
    const std::string name(take_until(rest, '/'));
    progress = step(progress, name);
    walked += '/' + name;
  }
  return true;
}

FileDecision decide_file(std::span<const FileRule> rules, std::string_view path,
                         FileAccess access) {
  FileDecision decision;
  const FileRule* deny = nullptr;
  for (const FileRule& rule : rules) {
    if (!lies_in(path, rule.pattern.base) || !FileMatcher(rule.pattern).covers(path)) continue;
    decision.trace.push_back(&rule);
    if (rule.effect == Effect::kDenyRead || rule.effect == Effect::kDenyWrite) {
      if (!deny && (rule.effect == Effect::kDenyRead || access == FileAccess::kWrite)) deny = &rule;
    } else if (!decision.rule || rule.pattern.base.size() >= decision.rule->pattern.base.size()) {
      decision.rule = &rule;
    }
  }
  if (deny) decision.rule = deny;
  if (deny || !decision.rule) return decision;
  const Effect effect = decision.rule->effect;
  decision.allowed =
      access == FileAccess::kWrite ? effect == Effect::kReadWrite : effect != Effect::kPrivate;
  return decision;
}

}  // namespace stashbase::policy
