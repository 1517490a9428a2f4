#include "profiles/parse.h"

#include <fmt/format.h>

#include <set>

#include "profiles/config_env.h"
#include "profiles/digest.h"
#include "profiles/document.h"
#include "profiles/duration.h"
#include "profiles/parse_containment.h"
#include "profiles/parse_logins.h"
#include "profiles/parse_mcp.h"
#include "profiles/parse_rules.h"
#include "profiles/parse_secrets.h"
#include "profiles/parse_tests.h"
#include "profiles/parse_upstream.h"

namespace stashbase::profiles {
namespace {

void parse_process(Table& table, Profile& profile) {
  if (const auto list = table.take("env_allow")) {
    for (const Value& element : list->list()) {
      const auto name = variable_in(element);
      if (!name) continue;
      for (const Binding& secret : profile.secrets) {
        if (*name != secret.env && *name != secret.from) continue;
        element.report(
            fmt::format("this would hand the agent the value of secrets.{}. Remove it "
                        "here, or remove the secret.",
                        secret.name));
      }
      profile.env_allow.emplace_back(*name);
    }
  }
  parse_identity(table, profile.process);
  table.refuse_the_rest();
}

void add_presets(const Value& list, RuleParser& rules, Profile& profile) {
  for (const Preset* preset : rules.presets(list)) {
    profile.presets.emplace_back(preset->name);
    std::ranges::move(preset->open_rules(profile.rules.secrets),
                      std::back_inserter(profile.rules.network));
  }
}

// It counts Stashbase's releases, so there is nothing to compare it with. What it guards against,
// a restriction that is not understood, is an error here in any case.
void check_version(const Value& value) {
  auto text = value.text();
  if (text && text->starts_with('v')) text->remove_prefix(1);
  if (text && (text->empty() || !policy::is_digit(text->front()))) {
    value.report("expected a version, such as \"0.22.0\".");
  }
}

void parse_ask_timeout(const Value& value, Profile& profile) {
  const auto text = value.text();
  if (!text) return;
  const auto time = parse_duration(*text);
  if (!time || time->count() == 0 || *time > std::chrono::hours(24))
    return value.report(R"(expected a time from "1s" to "24h", such as "30s" or "5m".)");
  profile.ask_timeout = *time;
}

void parse_ports(Table& table, Ports& ports) {
  constexpr std::size_t kMaxPorts = 256;
  std::set<std::uint16_t> seen;
  for (const auto& [key, list] :
       {std::pair{"loopback_ports", &ports.loopback}, {"publish_ports", &ports.published}}) {
    const auto value = table.take(key);
    for (const Value& element : value ? value->list() : std::vector<Value>()) {
      const auto text = element.scalar();
      const auto parsed = policy::parse_authority(
          "localhost:" + std::string(policy::trimmed(text.value_or("1"))), 0);
      if (!parsed) {
        element.report("expected a port from 1 to 65535, such as 5432.");
      } else if (seen.size() == kMaxPorts) {
        return element.report(
            fmt::format("at most {} ports can be listed. Remove the rest.", kMaxPorts));
      } else if (seen.insert(parsed->port).second) {
        list->push_back(parsed->port);
      } else if (std::ranges::count(*list, parsed->port) == 0) {
        element.report("a port leads one way, and this one is in loopback_ports too. Remove one.");
      }
    }
  }
}

void parse_sandbox(Table& table, Profile& profile) {
  if (const auto backend = table.take("backend")) {
    const std::string name = policy::lowered(backend->text().value_or("native"));
    if (name == "docker") {
      backend->report(
          "Docker is not supported. Write \"native\": that sandbox also gives the agent its own "
          "network, processes and view of the files.");
    } else if (name != "native" && name != "landlock") {
      backend->report(R"(expected "native" or "landlock".)");
    }
    profile.landlock_backend = {name == "landlock", backend->origin()};
  }
  table.refuse({"image", "dockerfile"},
               "not supported: it needs Docker. Remove it: the agent uses this machine's tools, "
               "and filesystem.read_only shows it more.");
  table.refuse({"memory", "cpus"},
               "not supported: it needs Docker. Remove it, and start stashbase with `systemd-run "
               "--user --scope -p MemoryMax=4G -p CPUQuota=200%`.");
  table.refuse_unless_empty({"isolated_paths"},
                            "not supported: it needs Docker. Remove it; [workspace] worktree = "
                            "true keeps the agent's build output apart.");
  parse_ports(table, profile.ports);
  table.refuse_the_rest();
}

// These load while they ask for nothing, as in a template that was never filled in.
void refuse_unbuilt_sections(Table& root) {
  root.refuse_unless_empty({"allow_hooks"},
                           "not supported: these hooks need Stashbase's hosted service. Remove it, "
                           "and scan in CI or in your own git hooks.");
}

}  // namespace

std::string label_of(const ProfileText& text, const Folders& folders) {
  return text.file.empty() ? "built-in " + text.name : folders.shortened(text.file).string();
}

Profile parse_profile(const ProfileText& text, const Folders& folders) {
  Profile profile{.name = text.name,
                  .source = text.source,
                  .file = text.file,
                  .fingerprint = sha256(text.text)};
  profile.working = folders.working;
  Document document(label_of(text, folders), text.text);
  Table root = document.root();
  RuleParser rules;
  if (const auto value = root.take("file"))
    profile.secret_file = path_in(*value, folders).value_or("");
  if (const auto value = root.take("deny_hosts")) {
    profile.rules.deny_hosts = rules.hosts(*value, policy::Action::kDeny);
  }
  if (const auto value = root.take("egress_hosts")) {
    profile.rules.egress_hosts = rules.hosts(*value, policy::Action::kAllow);
  }
  if (const auto value = root.take("raw_tcp")) profile.rules.raw_tcp = rules.raw_tcp(*value);
  if (const auto value = root.take("network")) profile.rules.network = rules.network(*value);
  if (const auto value = root.take("ask_timeout")) parse_ask_timeout(*value, profile);
  if (const auto value = root.take("secrets")) parse_secrets(*value, rules, profile);
  if (const auto value = root.take("logins")) parse_logins(*value, profile);
  if (const auto table = root.section("config_env")) parse_config_env(*table, profile);
  if (const auto value = root.take("presets")) add_presets(*value, rules, profile);
  if (const auto value = root.take("mcp_servers")) parse_mcp_servers(*value, folders, profile);
  if (const auto list = root.take("skip_layers")) {
    for (const Value& element : list->list()) {
      if (const auto name = element.text()) profile.skip_layers.push_back(policy::lowered(*name));
    }
  }
  if (auto table = root.section("filesystem")) parse_filesystem(*table, folders, profile);
  if (auto table = root.section("workspace")) parse_workspace(*table, folders, profile);
  if (auto table = root.section("commands")) parse_commands(*table, profile.denied_commands);
  if (auto table = root.section("guard")) parse_guard(*table, profile);
  if (auto table = root.section("process")) parse_process(*table, profile);
  if (auto table = root.section("upstream")) parse_upstream(*table, folders, profile.upstream);
  if (const auto value = root.take("policy_tests")) profile.tests = tests_in(*value, profile);
  root.refuse({"project", "environment", "personal_credentials", "credentials"},
              kNeedsHostedService);
  if (auto table = root.section("sandbox")) parse_sandbox(*table, profile);
  if (const auto value = root.take("min_cli_version")) check_version(*value);
  // It has an effect on macOS alone. Here the agent listens on a loopback of its own.
  if (const auto value = root.take("allow_network_listeners")) value->boolean();
  refuse_unbuilt_sections(root);
  root.refuse_the_rest();
  document.finish();
  return profile;
}

}  // namespace stashbase::profiles
