#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "launcher/project/keys.h"

// What git's settings mean for a run.
namespace stashbase::launcher::project {

struct GitSetting {
  Key key;
  std::string value;

  // Leaving the subsection aside: is("core.hookspath").
  bool is(std::string_view name) const { return name == key[0] + '.' + key[2]; }
  bool is_include() const { return is("include.path") || is("includeif.path"); }
  bool is_on() const;
  bool operator==(const GitSetting&) const = default;
};
using GitSettings = std::vector<GitSetting>;

struct GitFile {
  std::filesystem::path path;
  GitSettings settings;  // up to the first flaw
  bool whole = true;
};
// Those files, present or not, then all that they include under any condition, each once.
std::vector<GitFile> read_git_files(const std::vector<std::filesystem::path>& paths,
                                    const std::filesystem::path& home);
// The user's own, in git's order.
std::vector<std::filesystem::path> users_git_files(const std::filesystem::path& home);
std::filesystem::path git_path(std::string_view value, const std::filesystem::path& base,
                               const std::filesystem::path& home);
std::string git_text(const GitSettings& settings);

// Without credential helpers, tokens and passwords.
GitSettings without_credentials(const GitSettings& settings);
// Whether git itself defines the section. Other programs keep their logins in theirs.
bool is_gits_own(const GitSetting& setting);
// Whether it runs nothing, as with all that `git init` and `git clone` write.
bool is_harmless(const GitSetting& setting);
// Whether it says which branch follows which, of a remote that `real` already has.
bool is_tracking(const Key& key, const std::optional<std::string>& value, const Keys& real);

struct SshPrefix {
  std::string ssh;    // "git@github.com:"
  std::string https;  // "https://github.com/"
};
std::optional<SshPrefix> ssh_prefix(std::string_view url);

}  // namespace stashbase::launcher::project
