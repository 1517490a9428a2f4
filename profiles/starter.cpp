#include "profiles/starter.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "policy/host.h"
#include "policy/text.h"
#include "profiles/document.h"
#include "profiles/embedded.h"
#include "profiles/parse.h"
#include "profiles/redact.h"

namespace stashbase::profiles {
namespace {

using Texts = std::vector<std::string>;

constexpr std::size_t kNone = std::string_view::npos;
// More would not be a starter.
constexpr std::size_t kMostRemotes = 5;
constexpr std::size_t kMostSecrets = 30;

constexpr std::string_view kHeader =
    "## What an agent may reach, and where each secret may go. As it stands, it allows nothing.\n"
    "## To switch a grant on, remove the \"# \" before each of its lines.\n";

Texts texts_in(const std::optional<Value>& value) {
  Texts texts;
  if (!value) return texts;
  for (const Value& element : value->one_or_more()) texts.emplace_back(element.text().value_or(""));
  return texts;
}

std::vector<Value> entries_in(Table& root, std::string_view name) {
  const auto value = root.take(name);
  const auto table = value ? value->table() : std::nullopt;
  return table ? table->rest() : std::vector<Value>();
}

// Whether it can stand in a profile without quoting, and is no credential.
bool is_plain(std::string_view text, std::string_view punctuation) {
  const auto allowed = [&](char c) {
    return policy::is_letter(c) || policy::is_digit(c) || punctuation.find(c) != kNone;
  };
  return !text.empty() && text.size() <= 200 && std::ranges::all_of(text, allowed) &&
         without_credentials(text) == text;
}

std::string list_of(const Texts& texts) {
  return fmt::format("[\"{}\"]", fmt::join(texts, "\", \""));
}

std::string grant(std::string_view purpose, std::string_view toml) {
  std::string text = fmt::format("\n## {}\n", purpose);
  while (!toml.empty()) text += fmt::format("# {}\n", policy::take_until(toml, '\n'));
  return text;
}

// The parser knows which variables cannot hold a placeholder.
bool can_be_bound(std::string_view name) {
  try {
    parse_profile({.text = fmt::format("secrets.{}.hosts = ['a.test']", name)}, {});
    return true;
  } catch (const InvalidProfile&) {
    return false;
  }
}

struct Remote {
  std::string endpoint;
  std::string path;  // "/acme/app"
  bool over_ssh = false;
};

std::optional<Remote> parse_remote(std::string_view url) {
  const std::size_t scheme_end = url.find("://");
  const bool is_url = scheme_end != kNone;
  const std::string scheme = is_url ? policy::lowered(url.substr(0, scheme_end)) : "ssh";
  if (scheme != "https" && scheme != "http" && scheme != "ssh") return std::nullopt;
  if (is_url) url.remove_prefix(scheme_end + 3);
  // From the last @, since a password may hold anything. An @ in a query leaves no way to tell.
  if (const std::size_t at = url.rfind('@'); at != kNone) {
    if (url.find_first_of("?#") < at) return std::nullopt;
    url.remove_prefix(at + 1);
  }
  url = url.substr(0, url.find_first_of("?#"));
  auto authority = policy::parse_authority(policy::take_until(url, is_url ? '/' : ':'),
                                           scheme == "http" ? 80 : 443);
  while (url.starts_with('/')) url.remove_prefix(1);
  while (url.ends_with('/')) url.remove_suffix(1);
  if (url.ends_with(".git")) url.remove_suffix(4);
  if (!authority || !is_plain(url, "_-./~") || fmt::format("/{}/", url).find("/./") != kNone ||
      url.find("..") != kNone || url.find("//") != kNone) {
    return std::nullopt;
  }
  if (scheme == "ssh") authority->port = 443;
  return Remote{authority->to_string(), fmt::format("/{}", url), scheme == "ssh"};
}

std::string remote_grants(const Texts& urls) {
  std::string text;
  std::set<std::string> seen;
  for (const std::string& url : urls) {
    const auto remote = parse_remote(url);
    if (!remote || seen.size() == kMostRemotes) continue;
    if (!seen.insert(remote->endpoint + remote->path).second) continue;
    const auto rule = [&](std::string_view method, std::string_view end) {
      return fmt::format(
          "[[network.git.rules]]\nendpoint = \"{0}\"\nmethod = \"{1}\"\n"
          "path = [\"{2}.git/{3}\", \"{2}/{3}\"]\naction = \"allow\"\n",
          remote->endpoint, method, remote->path, end);
    };
    text += grant(fmt::format("Fetch from the git remote {}; no push.{}", remote->path.substr(1),
                              remote->over_ssh ? " In the sandbox it goes over HTTPS." : ""),
                  rule("GET", "info/refs") + rule("POST", "git-upload-pack"));
  }
  return text;
}

class Starter {
 public:
  Starter(const Project& project, Table facts) : project_(project), facts_(std::move(facts)) {}

  std::string write() {
    find_presets();
    find_agents();
    // Keys of the top level stand before the first table.
    std::string text = std::string(kHeader) + read_env_files();
    if (!presets_.empty()) {
      text += grant(
          "What this project's tools download; none can publish. See `stashbase agent presets "
          "list`.",
          "presets = " + list_of(presets_));
    }
    text += grant("Other hosts, for any request without a secret.",
                  "egress_hosts = [\"docs.example.com\"]");
    return text + secret_grants() + remote_grants(project_.remotes);
  }

 private:
  void find_presets() {
    for (const Value& preset : entries_in(facts_, "presets")) {
      if (std::ranges::any_of(texts_in(preset), project_.has_file)) {
        presets_.emplace_back(preset.name());
      }
    }
  }

  void find_agents() {
    const auto listed = facts_.take("agents");
    std::vector<Table> all;
    std::vector<Table> found;
    for (const Value& value : listed ? listed->tables() : std::vector<Value>()) {
      auto agent = value.table();
      if (!agent) continue;
      all.push_back(*agent);
      if (std::ranges::any_of(texts_in(agent->take("program")), project_.has_program) ||
          std::ranges::any_of(texts_in(agent->take("files")), project_.has_file)) {
        found.push_back(*agent);
      }
    }
    for (Table& agent : found.empty() ? all : found) {
      add_secret(texts_in(agent.take("key")).at(0),
                 fmt::format("The key of {}.", texts_in(agent.take("name")).at(0)));
      for (std::string& preset : texts_in(agent.take("presets")))
        presets_.push_back(std::move(preset));
    }
  }

  // Returns the grant of the file that holds the most secrets.
  std::string read_env_files() {
    const Project::EnvFile* fullest = nullptr;
    for (const Project::EnvFile& file : project_.env_files) {
      if (!is_plain(file.name, "._-") || file.secrets.empty()) continue;
      for (const std::string& name : file.secrets) {
        if (secrets_.size() < kMostSecrets && is_plain(name, "_") && can_be_bound(name)) {
          add_secret(name, fmt::format("Named in {}.", file.name));
        }
      }
      if (!file.is_sample && (!fullest || file.secrets.size() > fullest->secrets.size())) {
        fullest = &file;
      }
    }
    if (!fullest) return "";
    return grant(
        "Take the secrets' values from this file, and hide it. Otherwise they come from your "
        "shell.",
        fmt::format("file = \"{}\"", fullest->name));
  }

  void add_secret(const std::string& name, std::string purpose) {
    if (secrets_.size() < kMostSecrets && std::ranges::count(secrets_, name, &Secret::name) == 0) {
      secrets_.push_back({name, std::move(purpose)});
    }
  }

  std::string secret_grants() {
    std::map<std::string, Texts> destinations;
    for (const Value& preset : entries_in(facts_, "keys")) {
      for (const std::string& name : texts_in(preset))
        destinations[name].emplace_back(preset.name());
    }
    std::string text;
    for (const auto& [name, purpose] : secrets_) {
      const Texts& presets = destinations[name];
      text += grant(presets.empty() ? purpose + " Put in the host that it is for." : purpose,
                    fmt::format("[secrets.{}]\n{}", name,
                                presets.empty() ? "hosts = [\"replace-me.invalid\"]"
                                                : "presets = " + list_of(presets)));
    }
    return text;
  }

  struct Secret {
    std::string name;
    std::string purpose;
  };

  const Project& project_;
  Table facts_;
  Texts presets_;
  std::vector<Secret> secrets_;
};

}  // namespace

std::string starter_profile(const Project& project) {
  const auto file = std::ranges::find(embedded_files(), "starter.toml", &EmbeddedFile::name);
  Document facts(std::string(file->name), file->text);
  return Starter(project, facts.root()).write();
}

}  // namespace stashbase::profiles
