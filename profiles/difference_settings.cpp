#include "profiles/difference_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "policy/api/conditions.h"
#include "policy/region.h"
#include "profiles/redact.h"
#include "profiles/variable_names.h"

namespace stashbase::profiles {
namespace {

namespace fs = std::filesystem;
using enum Difference::Effect;
using Effect = policy::FileRule::Effect;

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
  void add_files(const Profile& profile, Effect effect, std::string_view words) {
    for (const policy::FileRule& rule : profile.files) {
      if (rule.effect != effect) continue;
      const std::string pattern = folders_.shortened(rule.pattern);
      add(pattern + (rule.pattern.own_files_only ? "/" : ""),
          fmt::format(fmt::runtime(words), pattern));
    }
  }
  void add_ports(const std::vector<std::uint16_t>& ports, std::string_view words) {
    for (const auto port : ports) add(std::to_string(port), fmt::format(fmt::runtime(words), port));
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
  if (!secret.login.empty()) return "your login to " + secret.login;
  if (secret.command.empty()) return "the value of " + secret.from;
  std::string text = "a command that runs outside the sandbox:";
  for (const std::string& word : secret.command) text += ' ' + policy::shell_quoted(word);
  return text;
}

void add_tools(const Profile& profile, policy::Action action, std::string_view words,
               Facts& facts) {
  for (const McpServer& server : profile.mcp_servers) {
    for (const policy::Rule& rule : server.tools) {
      if (rule.action != action) continue;
      for (const std::string& tool : rule.terms->resources) {
        const std::string text =
            fmt::format("{} the tool {} of the MCP server {}{}", words, tool, server.name,
                        rule.terms->body ? ", with " + rule.terms->body->to_string() : "");
        facts.add(text, text);
      }
    }
  }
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
           if (!name.empty() && !looks_secret(name, "any value"))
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
    // Without its entry, a server's host may still be open, and then to every tool.
    {"mcp_servers.url", kWidens, kWidens,
     [](const Profile& profile, Facts& facts) {
       for (const McpServer& server : profile.mcp_servers) {
         if (!server.is_http()) continue;
         facts.add(server.name,
                   fmt::format("has the MCP server {} at {}, behind its tool list", server.name,
                               without_credentials(server.url)),
                   server.url);
       }
     }},
    {"mcp_servers.command", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       for (const McpServer& server : profile.mcp_servers) {
         if (server.is_http()) continue;
         std::string line = server.cwd.empty() ? "" : ", in " + server.cwd.native();
         std::string values;
         line += ':';
         for (const auto& variable : server.env) {
           line += ' ' + variable.to_string();
           values += variable.value + '\n';
         }
         for (const std::string& word : server.command) line += ' ' + policy::shell_quoted(word);
         facts.add(server.name,
                   fmt::format("runs the MCP server {} inside the sandbox{}", server.name, line),
                   values);
       }
     }},
    {"mcp_servers.allow_tools", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       add_tools(profile, policy::Action::kAllow, "allows", facts);
     }},
    {"mcp_servers.deny_tools", kNarrows, kWidens,
     [](const Profile& profile, Facts& facts) {
       add_tools(profile, policy::Action::kDeny, "denies", facts);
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
       facts.add_files(profile, Effect::kReadOnly, "makes {} readable and not writable");
     }},
    {"filesystem.read_write", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       facts.add_files(profile, Effect::kReadWrite, "lets the agent read and change {}");
     }},
    {"filesystem.deny_read", kNarrows, kWidens,
     [](const Profile& profile, Facts& facts) {
       facts.add_files(profile, Effect::kDenyRead, "hides {}");
     }},
    {"filesystem.deny_write", kNarrows, kWidens,
     [](const Profile& profile, Facts& facts) {
       facts.add_files(profile, Effect::kDenyWrite, "keeps the agent from changing {}");
     }},
    {"skip_layers", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       for (const std::string& name : profile.skip_layers)
         facts.add(name, "skips the layer " + name);
     }},
    {"workspace.worktree", kNarrows, kWidens,
     [](const Profile& profile, Facts& facts) {
       if (profile.worktree.on) facts.add("", "runs the agent in a worktree of its own");
     }},
    {"commands.denied", kNarrows, kWidens,
     [](const Profile& profile, Facts& facts) {
       for (const DeniedCommand& command : profile.denied_commands) {
         facts.add(command.to_string(), "denies the command " + command.to_string());
       }
     }},
    {"guard.allow", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       for (const GuardException& exception : profile.guard_allow) {
         facts.add(exception.to_string(), "lets past the guard: " + exception.to_string());
       }
     }},
    // Which of two accounts may do more is not known here.
    {"process.run_as_user", kWidens, kWidens,
     [](const Profile& profile, Facts& facts) {
       const auto& user = profile.process.user;
       if (user) facts.add("", "runs the agent as the user " + user->name);
     }},
    {"process.run_as_group", kWidens, kWidens,
     [](const Profile& profile, Facts& facts) {
       const auto& group = profile.process.group;
       if (group) facts.add("", "runs the agent in the group " + group->name);
     }},
    {"process.landlock_compatibility", kNarrows, kWidens,
     [](const Profile& profile, Facts& facts) {
       if (profile.process.landlock_required.on) facts.add("", "insists on Landlock");
     }},
    {"sandbox.backend", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       if (profile.landlock_backend.on) facts.add("", "uses the weaker Landlock back end");
     }},
    {"sandbox.loopback_ports", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       facts.add_ports(profile.ports.loopback,
                       "lets the agent reach this machine's port {}, uninspected");
     }},
    {"sandbox.publish_ports", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       facts.add_ports(profile.ports.published,
                       "lets this machine reach the agent's port {}, uninspected");
     }},
    {"upstream.ca_files", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       facts.add_paths(profile.upstream.ca_files, "trusts the certificate authorities in {}");
     }},
    {"upstream.proxy", kWidens, kWidens,
     [](const Profile& profile, Facts& facts) {
       const std::string& url = profile.upstream.proxy;
       if (!url.empty())
         facts.add("", "connects through the proxy " + without_credentials(url), url);
     }},
    {"upstream.client_certificates", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       for (const auto& [hosts, certificate, key] : profile.upstream.client_certificates) {
         for (const auto& host : hosts) {
           facts.add(host.to_string() + certificate.native(),
                     fmt::format("shows {} the client certificate {}", host.to_string(),
                                 certificate.native()),
                     key);
         }
       }
     }},
    // The first entry that names a host says how its requests are read.
    {"read_only", kNarrows, kWidens,
     [](const Profile& profile, Facts& facts) {
       std::vector<std::pair<policy::HostPattern, policy::Protocol>> earlier;
       for (const auto& [protocol, hosts, origin] : profile.rules.read_only) {
         for (const policy::HostPattern& host : hosts) {
           std::string others;
           for (const auto& [other, read_as] : earlier) {
             if (read_as != protocol && hosts_overlap(other, host)) others += other.to_string();
           }
           earlier.emplace_back(host, protocol);
           facts.add(host.to_string() + ' ' + std::string(name_of(protocol)),
                     fmt::format("keeps {} read-only, as {}", host.to_string(), name_of(protocol)),
                     others);
         }
       }
     }},
    // However long a request waits, it goes only if the user agrees.
    {"ask_timeout", kNarrows, kNarrows,
     [](const Profile& profile, Facts& facts) {
       if (profile.ask_timeout != Profile().ask_timeout)
         facts.add("", fmt::format("waits {}s for an answer", profile.ask_timeout.count()));
     }},
    {"raw_tcp", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       const policy::Policy policy(profile.rules.raw_tcp.empty() ? policy::Rules() : profile.rules);
       for (const policy::Rule& rule : profile.rules.raw_tcp) {
         const policy::Authority to{rule.hosts.front().name, rule.hosts.front().port};
         if (policy.raw_tcp_rule(to))
           facts.add(to.to_string(),
                     fmt::format("lets the agent reach {}, uninspected", to.to_string()));
       }
     }},
    {"secrets.url", kWidens, kNarrows,
     [](const Profile& profile, Facts& facts) {
       for (const Binding& secret : profile.secrets) {
         for (const std::string& place :
              {secret.path_prefix, secret.query.empty() ? "" : "?" + secret.query + "="}) {
           if (!place.empty())
             facts.add(secret.name + place,
                       fmt::format("sends the secret {} in URLs, after {}", secret.name, place));
         }
       }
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
