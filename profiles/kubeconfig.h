#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "policy/host.h"
#include "profiles/folders.h"

// The user's kubeconfig, merged as kubectl does. Failures throw std::runtime_error with the cause
// and the fix, and with no credential.
namespace stashbase::profiles::kube {

// Given in the kubeconfig itself, or by the name of a file.
struct Material {
  std::string text;  // in base64, except for a token
  std::filesystem::path file;

  bool empty() const { return text.empty() && file.empty(); }
};

struct Address {
  policy::Authority authority;
  std::string prefix;  // of every path; without a trailing slash
  bool tls = true;

  std::string to_string() const;
};

struct Cluster {
  Address address;
  Material authority;
  std::string server_name;
  std::string proxy_url;
};

struct Plugin {
  std::vector<std::string> command;
  std::vector<std::pair<std::string, std::string>> variables;
  std::string version;
  bool wants_cluster = false;
};

struct Context {
  std::string name;
  std::string default_namespace;
  Cluster cluster;
  Material token;
  Material certificate;
  Material key;
  std::optional<Plugin> plugin;  // only if there is no other credential
};

// What $KUBECONFIG lists, or else ~/.kube/config, as far as they exist.
std::vector<std::filesystem::path> config_files(const Folders& folders);
// Of every cluster. It passes over what cannot be read, which kubectl cannot use either.
std::vector<policy::Authority> all_servers(const Folders& folders);
Context current_context(const Folders& folders);

// Of a kubeconfig, or of a file that it names.
std::string contents_of(const std::filesystem::path& file, const Folders& folders);

// The status of an ExecCredential. The certificate and the key are in PEM.
struct PluginAnswer {
  std::string token;
  std::string certificate;
  std::string key;
  std::string expiry;
};
std::optional<PluginAnswer> parse_plugin_answer(std::string_view json);

}  // namespace stashbase::profiles::kube
