#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/file_rule.h"
#include "policy/host.h"
#include "policy/policy.h"
#include "profiles/mcp.h"
#include "profiles/sample.h"

namespace stashbase::profiles {

enum class Source { kDirectory, kGlobal, kBuiltIn, kFile };
// As the audit log spells it: "directory", "global", "built-in" or "file".
std::string_view name_of(Source source);

// A [secrets.NAME] table, less its rules. It holds no value.
struct Binding {
  std::string name;
  std::string from;  // the value's name in the secret file, else in the launcher's environment
  std::string env;   // the agent's variable that holds the placeholder
  // Visible ASCII. No placeholder of a profile contains another.
  std::string placeholder;
  // Lower case. If set, the placeholder is recognised in this header alone; if empty, in the usual
  // credential headers.
  std::string header;
  // If set, it holds "{value}" once, `header` is set too, and the placeholder is recognised only
  // where the header has this form.
  std::string value_template;
  // Without a value, the run goes on and the agent gets no placeholder.
  bool optional = false;
  policy::Origin origin;
  // If set, what this prints is the value, and `from` plays no part.
  std::vector<std::string> command;
  std::chrono::seconds refresh{0};  // 0: the command runs once
  std::string query;                // if set, a query parameter that may carry it too
  std::string path_prefix;          // if set, it may also follow this at the start of the path
  std::string login;                // if set, the agent whose login this is; it has no variable
};

// An entry of [config_env].
struct ConfigVariable {
  std::string name;
  std::string value;
  bool not_sensitive = false;
  policy::Origin origin;
};

struct Upstream {
  // Connections for `from` go to `to`, whose host is an IP address. Both have a port.
  struct Resolve {
    policy::Authority from;
    policy::Authority to;
  };
  struct ClientCertificate {
    std::vector<policy::HostPattern> hosts;
    std::filesystem::path certificate;
    std::filesystem::path key;
  };
  static constexpr std::string_view kDirect = "none";

  std::vector<std::filesystem::path> ca_files;
  std::vector<Resolve> resolve;
  std::vector<ClientCertificate> client_certificates;
  std::string proxy;  // a URL, which may hold a password; kDirect; or empty, for the environment's
};

// TCP ports on loopback that cross the sandbox's wall.
struct Ports {
  std::vector<std::uint16_t> loopback;   // the host's, for the agent
  std::vector<std::uint16_t> published;  // the agent's, for the host
};

// A key that is on or off. Where it is not written, it is off and its origin is empty.
struct Switch {
  bool on = false;
  policy::Origin origin;
};

// An entry of [workspace] extra_paths.
struct ExtraPath {
  std::filesystem::path path;
  bool read_only = false;
  policy::Origin origin;
};

// An entry of [commands] denied or denied_with_args.
struct DeniedCommand {
  enum class Match {
    kAny,       // whatever the arguments
    kExact,     // `args` is the whole argument list
    kContains,  // each of `args` is a whole argument, in any order
  };
  std::string program;  // a name, without a folder
  std::vector<std::string> args;
  Match match = Match::kAny;
  policy::Origin origin;

  std::string to_string() const;  // "ssh", "git with exactly: push -f"
};

// An entry of [guard] allow.
struct GuardException {
  std::vector<std::string> words;  // a program's name, then any further words
  policy::Origin origin;

  std::string to_string() const;
};

// A user or group, as written: a name or a number. Whether it exists has not been checked.
struct Account {
  std::string name;
  policy::Origin origin;
};

struct Process {
  std::optional<Account> user;
  std::optional<Account> group;
  Switch landlock_required;  // landlock_compatibility = "hard_requirement"
};

// One of [[policy_tests]], or of a test file's [[tests]].
struct PolicyTest {
  std::string name;  // may be empty
  // The placeholder that the request carries, as an index into Profile::secrets.
  std::optional<std::size_t> secret;
  std::string method;           // upper case
  policy::Authority authority;  // port 443 unless one is written
  std::string path;             // Request::assign() accepts it
  Sample sample;
  policy::Action expect = policy::Action::kDeny;
  bool expect_ask = false;  // with kAllow: only once the user has agreed
  policy::Origin origin;
};

// A valid profile. Its paths are absolute; whether they exist has not been checked.
struct Profile {
  std::string name;
  Source source = Source::kBuiltIn;
  std::filesystem::path file;  // empty for a built-in
  std::string fingerprint;     // SHA-256 of the text, in hexadecimal

  policy::Rules rules;
  std::chrono::seconds ask_timeout = std::chrono::minutes(2);
  std::vector<std::string> presets;   // their rules end rules.network
  std::vector<Binding> secrets;       // secrets[i] goes where rules.secrets[i] allows
  std::filesystem::path secret_file;  // empty: none
  std::vector<ConfigVariable> config_env;
  std::vector<std::string> env_allow;
  // [filesystem], `extra_paths` and the layers' denies, in no order that matters.
  std::vector<policy::FileRule> files;
  Switch worktree;
  std::vector<ExtraPath> extra_paths;
  std::vector<DeniedCommand> denied_commands;  // the layers' too
  std::vector<GuardException> guard_allow;
  Process process;
  Switch landlock_backend;  // [sandbox] backend = "landlock"
  // The active layers, in the order of loading. Empty until they are added.
  std::vector<std::string> layers;
  std::vector<std::string> skip_layers;           // not detected
  std::vector<std::string> credential_variables;  // the layers hide the files that these name
  std::vector<std::pair<std::string, std::string>> arguments;  // the layers add them to variables
  std::filesystem::path working;                               // where its relative paths started
  std::vector<McpServer> mcp_servers;
  Ports ports;
  Upstream upstream;
  std::vector<PolicyTest> tests;
};

}  // namespace stashbase::profiles
