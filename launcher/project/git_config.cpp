#include "launcher/project/git_config.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "launcher/project/masks.h"
#include "launcher/project/private_copy.h"
#include "policy/text.h"
#include "profiles/redact.h"

namespace stashbase::launcher::project {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::size_t kMostFiles = 200;

bool is_one_of(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    if (policy::take_until(words, ' ') == word) return true;
  }
  return false;
}

// A plain user name stays: some tokens are valid only with theirs.
std::string without_login(std::string url) {
  const std::size_t scheme = url.find("://");
  if (scheme == kNone || url.find(' ') < scheme) return url;
  url.resize(std::min(url.find('?'), url.size()));
  const std::size_t begin = scheme + 3;
  const std::size_t at = url.substr(0, url.find('/', begin)).rfind('@');
  if (at == kNone || at < begin) return url;
  const std::string user = url.substr(begin, at - begin);
  if (user.find(':') != kNone || profiles::without_credentials(user) != user) {
    url.erase(begin, at + 1 - begin);
  }
  return url;
}

bool is_credential(const GitSetting& setting) {
  const auto& [key, value] = setting;
  if (is_one_of(key[0], "credential sendemail imap") || setting.is("core.askpass")) return true;
  // The others hold headers, cookies and keys, or would lead git around the proxy.
  if (is_one_of(key[0], "http https")) {
    return !is_one_of(key[2], "postbuffer version lowspeedlimit lowspeedtime followredirects");
  }
  return setting.is("remote.proxy") || is_secret_setting(key[0] == "alias" ? "" : key[2], value) ||
         is_secret_setting("", key[1]) ||
         (value.starts_with('!') && profiles::without_credentials(value) != value &&
          value.find("://") != kNone);
}

}  // namespace

bool GitSetting::is_on() const {
  return !value.empty() && !is_one_of(policy::lowered(value), "false no off 0");
}

fs::path git_path(std::string_view value, const fs::path& base, const fs::path& home) {
  const fs::path path =
      (value.starts_with("~/") ? home / value.substr(2) : base / value).lexically_normal();
  return path.has_filename() ? path : path.parent_path();
}

std::vector<fs::path> users_git_files(const fs::path& home) {
  if (const char* named = std::getenv("GIT_CONFIG_GLOBAL"); named && *named) {
    return {fs::absolute(named)};
  }
  const char* config = std::getenv("XDG_CONFIG_HOME");
  return {(config && *config == '/' ? config : home / ".config") / "git/config",
          home / ".gitconfig"};
}

std::vector<GitFile> read_git_files(const std::vector<fs::path>& paths, const fs::path& home) {
  std::vector<GitFile> files;
  const auto add = [&](const fs::path& path) {
    if (std::ranges::count(files, path, &GitFile::path) == 0) files.push_back({path});
  };
  std::ranges::for_each(paths, add);
  for (std::size_t i = 0; i < files.size(); ++i) {
    const fs::path path = files[i].path;
    if (i == kMostFiles) {
      throw std::runtime_error(fmt::format("{} includes over {} files. Remove some.",
                                           policy::printable(paths.back().native()), kMostFiles));
    }
    auto [list, whole] = read_statements(Format::kGit, read_settings(path).value_or(""));
    files[i].whole = whole;
    for (Statement& statement : list) {
      if (statement.key.empty()) continue;
      const GitSetting setting{std::move(statement.key), std::move(statement.value)};
      if (setting.is_include()) add(git_path(setting.value, path.parent_path(), home));
      files[i].settings.push_back(setting);
    }
  }
  return files;
}

std::string git_text(const GitSettings& settings) {
  std::string text;
  const Key* last = nullptr;
  for (const auto& [key, value] : settings) {
    const std::string statement = git_statement(key, value);
    const bool same_section = last != nullptr && (*last)[0] == key[0] && (*last)[1] == key[1];
    text += statement.substr(same_section ? statement.find('\n') + 1 : 0);
    last = &key;
  }
  return text;
}

GitSettings without_credentials(const GitSettings& settings) {
  GitSettings kept;
  for (GitSetting setting : settings) {
    std::string& subsection = setting.key[1];
    subsection = without_login(subsection);
    setting.value = without_login(setting.value);
    const auto prefix = setting.key[0] == "url" ? ssh_prefix(subsection) : std::nullopt;
    if (prefix) subsection.replace(0, prefix->ssh.size(), prefix->https);
    if (!is_credential(setting)) kept.push_back(std::move(setting));
  }
  return kept;
}

bool is_gits_own(const GitSetting& setting) {
  return is_one_of(
      setting.key[0],
      "add advice alias am apply author blame branch checkout clean clone color column "
      "commit committer core diff feature fetch filter format fsck gc gpg grep help "
      "http i18n include includeif index init lfs log merge notes pack pager pretty "
      "protocol pull push rebase remote rerere safe stash status submodule tag "
      "transfer url user versionsort worktree");
}

bool is_harmless(const GitSetting& setting) {
  const auto& [key, value] = setting;
  if (value.find("::") != kNone || value.starts_with('!') || value.starts_with('-')) return false;
  return is_one_of(key[0], "user author committer branch color advice index gc pack lfs")
             ? !setting.is("gc.recentobjectshook") &&
                   (key[0] != "lfs" || key[2] == "repositoryformatversion")
             : is_one_of(
                   key[0] + '.' + key[2],
                   "core.repositoryformatversion core.filemode core.bare core.logallrefupdates "
                   "core.ignorecase core.symlinks core.precomposeunicode core.worktree "
                   "core.autocrlf "
                   "core.eol core.sparsecheckout core.sparsecheckoutcone extensions.objectformat "
                   "extensions.refstorage extensions.worktreeconfig extensions.partialclone "
                   "remote.url remote.pushurl remote.fetch remote.tagopt remote.mirror "
                   "remote.promisor remote.partialclonefilter submodule.url submodule.active "
                   "commit.gpgsign tag.gpgsign pull.rebase pull.ff push.default "
                   "init.defaultbranch");
}

bool is_tracking(const Key& key, const std::optional<std::string>& value, const Keys& real) {
  if (key[0] != "branch" || key[1].empty()) return false;
  if (is_one_of(key[2], "remote pushremote")) {
    return !value || value == "." || real.contains({"remote", *value, "url"});
  }
  if (key[2] == "merge") return !value || value->starts_with("refs/");
  return key[2] == "rebase" && (!value || is_one_of(*value, "true false"));
}

std::optional<SshPrefix> ssh_prefix(std::string_view url) {
  const bool scheme = url.starts_with("ssh://");
  const std::size_t begin = scheme ? 6 : 0;
  const std::size_t end = url.find(scheme ? '/' : ':', begin);
  if (end == kNone || (!scheme && (url.find('/') < end || url.substr(end).starts_with("://")))) {
    return std::nullopt;
  }
  std::string_view host = url.substr(begin, end - begin);
  host.remove_prefix(host.find('@') + 1);
  host = host.substr(0, host.find(':'));
  if (host.find('.') == kNone) return std::nullopt;
  return SshPrefix{std::string(url.substr(0, end + 1)), fmt::format("https://{}/", host)};
}

}  // namespace stashbase::launcher::project
