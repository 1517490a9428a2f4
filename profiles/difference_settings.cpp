#include "profiles/difference_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "profiles/variable_names.h"

namespace stashbase::profiles {
namespace {

namespace fs = std::filesystem;
using enum Difference::Effect;

// What a profile does through one setting. Each fact has a subject, by which it is paired with the
// other profile's, and words that follow "Newly" or "No longer".
class Facts {
 public:
  struct Fact {
    std::string words;
    std::string unsaid;  // compared, never shown
    bool operator==(const Fact&) const = default;
  };

  explicit Facts(const Folders& folders) : folders_(folders) {}
  void add(const std::string& subject, std::string words, std::string unsaid = {}) {
    by_subject_[subject] = {std::move(words), std::move(unsaid)};
  }
  void add_paths(const std::vector<fs::path>& paths, std::string_view words) {
    for (const fs::path& path : paths) {
      add(path, fmt::format(fmt::runtime(words), folders_.shortened(path).native()));
    }
  }
  const std::map<std::string, Fact>& by_subject() const { return by_subject_; }

 private:
  const Folders& folders_;
  std::map<std::string, Fact> by_subject_;
};

struct Setting {
  std::string_view key;
  Difference::Effect added;  // a fact that changes has the wider effect of the two
  Difference::Effect removed;
  void (*list)(const Profile&, Facts&);
};

std::string source_of(const Binding& secret) {
  if (secret.command.empty()) return "the value of " + secret.from;
  std::string text = "a command that runs outside the sandbox:";
  for (const std::string& word : secret.command) text += ' ' + policy::shell_quoted(word);
  return text;
}

// Every field of Profile that bears on a run, other than its rules, needs a row.
constexpr Setting kSettings[] = {
    // Without the file, values come from the environment, and the file is no longer hidden.
    {"file", kWidens, kWidens,
     [](const Profile& profile, Facts& facts) {
       if (!profile.secret_file.empty())
         facts.add_paths({profile.secret_file}, "reads secrets from, and hides, {}");
     }},
    {"secrets.source", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       for (const Binding& secret : profile.secrets) {
         facts.add(secret.name,
                   fmt::format("takes the secret {} from {}", secret.name, source_of(secret)));
       }
     }},
    {"secrets.header", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       for (const Binding& secret : profile.secrets) {
         facts.add(secret.name,
                   fmt::format("sends the secret {} in {}{}", secret.name,
                               secret.header.empty() ? "the usual credential headers"
                                                     : "the header " + secret.header,
                               secret.value_template.empty() ? "" : ": " + secret.value_template));
       }
     }},
    // Once no secret binds it, such a variable reaches the agent with its value.
    {"secrets.variable", kNarrows, kWidens,
     [](const Profile& profile, Facts& facts) {
       for (const Binding& secret : profile.secrets) {
         for (const std::string& name : {secret.from, secret.env}) {
           if (!looks_secret(name, "any value"))
             facts.add(name, fmt::format("keeps your variable {} from the agent", name));
         }
       }
     }},
    {"config_env", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       for (const auto& [name, value, not_sensitive, origin] : profile.config_env) {
         const bool hidden = looks_secret(name, value);
         facts.add(name,
                   fmt::format("sets the agent's {} to {}{}", name,
                               hidden ? "a value that looks secret" : policy::shell_quoted(value),
                               hidden && not_sensitive ? ", marked not_sensitive" : ""),
                   value);
       }
     }},
    {"process.env_allow", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       for (const std::string& name : profile.env_allow) {
         facts.add(name, fmt::format("hands the agent the real value of {}", name));
       }
     }},
    // It shows a path that is hidden, and protects one that is writable.
    {"filesystem.read_only", kWidens, kWidens,
     [](const Profile& profile, Facts& facts) {
       facts.add_paths(profile.read_only, "makes {} readable and not writable");
     }},
    {"upstream.ca_files", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       facts.add_paths(profile.upstream.ca_files, "trusts the certificate authorities in {}");
     }},
    // Either way, requests and their secrets go to another server.
    {"upstream.resolve", kWidens, kWidens,
     [](const Profile& profile, Facts& facts) {
       for (const auto& [from, to] : profile.upstream.resolve) {
         facts.add(from.to_string(),
                   fmt::format("sends requests for {} to {}", from.to_string(), to.to_string()));
       }
     }},
};

}  // namespace

std::vector<Difference::Entry> changed_settings(const Profile& before, const Profile& after,
                                                const Folders& folders) {
  std::vector<Difference::Entry> entries;
  for (const Setting& setting : kSettings) {
    Facts old_facts(folders);
    Facts new_facts(folders);
    setting.list(before, old_facts);
    setting.list(after, new_facts);
    const std::string key(setting.key);
    for (const auto& [subject, fact] : new_facts.by_subject()) {
      const auto old = old_facts.by_subject().find(subject);
      if (old == old_facts.by_subject().end()) {
        entries.push_back({setting.added, key, "Newly " + fact.words});
      } else if (old->second != fact) {
        entries.push_back(
            {std::min(setting.added, setting.removed), key,
             fmt::format("Now {} (before: {})", fact.words,
                         old->second.words == fact.words ? "another value" : old->second.words)});
      }
    }
    for (const auto& [subject, fact] : old_facts.by_subject()) {
      if (!new_facts.by_subject().contains(subject)) {
        entries.push_back({setting.removed, key, "No longer " + fact.words});
      }
    }
  }
  return entries;
}

}  // namespace stashbase::profiles
