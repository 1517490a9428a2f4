#include "launcher/run/git_settings.h"

#include <fmt/format.h>

#include <cstdlib>

#include "proxy/secrets/git_offer.h"

namespace stashbase::launcher {
namespace {

void add(Variables& variables, std::string_view key, std::string_view value) {
  std::string& count = variables["GIT_CONFIG_COUNT"];
  const unsigned long index = std::strtoul(count.c_str(), nullptr, 10);
  count = std::to_string(index + 1);
  variables[fmt::format("GIT_CONFIG_KEY_{}", index)] = key;
  variables[fmt::format("GIT_CONFIG_VALUE_{}", index)] = value;
}

void use_https(const project::GitSettings& settings, Variables& variables) {
  std::map<std::string, std::string> prefixes;
  const auto rewrite = [&](std::string_view url) {
    if (const auto prefix = project::ssh_prefix(url)) prefixes[prefix->ssh] = prefix->https;
  };
  for (const char* host : {"github.com", "gitlab.com", "bitbucket.org", "codeberg.org"}) {
    rewrite(fmt::format("git@{}:", host));
    rewrite(fmt::format("ssh://git@{}/", host));
  }
  for (const project::GitSetting& setting : project::without_credentials(settings)) {
    if (setting.is("remote.url") || setting.is("remote.pushurl") || setting.is("submodule.url")) {
      rewrite(setting.value);
    }
  }
  for (const auto& [ssh, https] : prefixes) add(variables, "url." + https + ".insteadOf", ssh);
}

// Returns whether anything would have been signed.
bool stop_signing(const project::GitSettings& settings, Variables& variables) {
  bool signs = false;
  for (const char* key :
       {"commit.gpgsign", "tag.gpgsign", "tag.forcesignannotated", "push.gpgsign"}) {
    const auto turns_on = [&](const auto& setting) { return setting.is(key) && setting.is_on(); };
    if (std::ranges::none_of(settings, turns_on)) continue;
    add(variables, key, "false");
    signs = true;
  }
  return signs;
}

}  // namespace

void add_git_settings(Variables& variables) {
  add(variables, "credential.helper", "");
  add(variables, "http.extraHeader", fmt::format("{}: 1", proxy::kGitOfferHeader));
}

std::string give_git_settings(project::Survey& survey, const Setting& setting,
                              sandbox::Launch& launch, Variables& variables) {
  use_https(survey.git_settings, variables);
  if (stop_signing(survey.git_settings, variables)) {
    survey.notes.emplace_back(
        "commits in the sandbox are unsigned: your signing key stays outside.");
  }
  // Each file stays one of its own, so that git itself decides on an includeIf.
  const auto& files = survey.users_git_files;
  const auto name_of = [&](const std::filesystem::path& path) {
    return fmt::format("gitconfig-{}",
                       std::ranges::find(files, path, &project::GitFile::path) - files.begin());
  };
  const auto firsts = project::users_git_files(setting.folders.home);
  std::string text;
  for (const project::GitFile& file : files) {
    project::GitSettings shown = project::without_credentials(file.settings);
    std::erase_if(shown, std::not_fn(project::is_gits_own));
    for (project::GitSetting& include : shown) {
      if (!include.is_include()) continue;
      include.value =
          setting.runtime_folder /
          name_of(project::git_path(include.value, file.path.parent_path(), setting.folders.home));
    }
    if (std::ranges::count(firsts, file.path) > 0) {
      text += project::git_text(shown);
    } else {
      launch.files.push_back({name_of(file.path), project::git_text(shown)});
    }
  }
  return text;
}

}  // namespace stashbase::launcher
