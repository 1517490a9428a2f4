#include "profiles/kubeconfig.h"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <stdexcept>

#include "policy/files.h"
#include "policy/text.h"
#include "profiles/find.h"

namespace stashbase::profiles::kube {
namespace {

namespace fs = std::filesystem;
using policy::printable;

constexpr std::uintmax_t kMaxFileBytes = std::uintmax_t{16} << 20;

// A mapping in a kubeconfig. What is absent, or of another type, reads as empty.
struct Section {
  YAML::Node node;
  fs::path file;

  Section operator[](const char* key) const {
    return {node.IsMap() && node[key] ? node[key] : YAML::Node(), file};
  }
  std::string text(const char* key) const {
    return std::string(policy::trimmed((*this)[key].node.Scalar()));
  }
  std::vector<Section> list(const char* key) const {
    std::vector<Section> elements;
    if (const YAML::Node found = (*this)[key].node; found.IsSequence()) {
      for (const YAML::Node& element : found) elements.push_back({element, file});
    }
    return elements;
  }
  fs::path beside(const std::string& name) const {
    return name.empty() ? fs::path() : (file.parent_path() / name).lexically_normal();
  }
  Material material(const char* text_key, const char* file_key) const {
    return {text(text_key), beside(text(file_key))};
  }
};

Section load(const fs::path& file, const Folders& folders) {
  try {
    return {YAML::Load(contents_of(file, folders)), file};
  } catch (const YAML::Exception& error) {
    // Its message may quote the input.
    throw std::runtime_error(
        fmt::format("{}:{}: this is not valid YAML. Check it with `kubectl config view`",
                    shown(file, folders), std::max(error.mark.line, 0) + 1));
  }
}

std::optional<Address> address_in(std::string_view url) {
  Address address;
  if (const std::size_t end = url.find("://"); end != std::string_view::npos) {
    address.tls = policy::equal_ignoring_case(url.substr(0, end), "https");
    url.remove_prefix(end + 3);
  }
  while (url.ends_with('/')) url.remove_suffix(1);
  const auto authority =
      policy::parse_authority(policy::take_until(url, '/'), address.tls ? 443 : 80);
  if (!authority || url.find_first_of("?#* ") != std::string_view::npos) return std::nullopt;
  address.authority = *authority;
  if (!url.empty()) address.prefix = fmt::format("/{}", url);
  return address;
}

// The first file that has the name wins.
Section entry(const std::vector<Section>& files, const std::string& kind, const std::string& name) {
  for (const Section& file : files) {
    for (const Section& element : file.list((kind + 's').c_str())) {
      if (element.text("name") == name) return element[kind.c_str()];
    }
  }
  throw std::runtime_error(
      fmt::format(R"(the kubeconfig has no {} named "{}". Check it with `kubectl config view`)",
                  kind, printable(name)));
}

Cluster cluster_in(const Section& cluster, const Folders& folders) {
  const auto address = address_in(cluster.text("server"));
  if (!address || !address->tls) {
    throw std::runtime_error(fmt::format(
        "{}: the current cluster's `server` must have the form https://host[:port][/path]",
        shown(cluster.file, folders)));
  }
  return {*address, cluster.material("certificate-authority-data", "certificate-authority"),
          cluster.text("tls-server-name"), cluster.text("proxy-url")};
}

std::optional<Plugin> plugin_in(const Section& exec) {
  const std::string program = exec.text("command");
  if (program.empty()) return std::nullopt;
  Plugin plugin{
      .command = {program.find('/') == std::string::npos ? program : exec.beside(program).native()},
      .version = exec.text("apiVersion"),
      .wants_cluster = exec["provideClusterInfo"].node.as<bool>(false)};
  for (const Section& word : exec.list("args")) plugin.command.push_back(word.node.Scalar());
  for (const Section& variable : exec.list("env"))
    plugin.variables.emplace_back(variable.text("name"), variable["value"].node.Scalar());
  return plugin;
}

void read_user(const Section& user, const Folders& folders, Context& context) {
  const auto refuse = [&](std::string_view problem) {
    throw std::runtime_error(fmt::format(R"({}: the user of the context "{}" {})",
                                         shown(user.file, folders), printable(context.name),
                                         problem));
  };
  // Leaving it out would give the agent the rights of the account behind it.
  if (!user.text("as").empty())
    refuse("impersonates another (`as`), which is not supported. Choose a context without that");
  context.token = user.material("token", "tokenFile");
  if (context.token.empty()) context.token.text = user["auth-provider"]["config"].text("id-token");
  context.certificate = user.material("client-certificate-data", "client-certificate");
  context.key = user.material("client-key-data", "client-key");
  if (context.certificate.empty() != context.key.empty())
    refuse("has only one of a client certificate and its key. Add the other");
  if (!context.token.empty() || !context.key.empty()) return;
  context.plugin = plugin_in(user["exec"]);
  if (!context.plugin) refuse("has no token, client certificate or `exec` plugin. Log in first");
}

// An agent may have written what lies in the project, so that may use nothing from elsewhere.
void check_origin(const Section& cluster, const Section& user, const Context& context,
                  const Folders& folders) {
  const bool self_contained = cluster.file == user.file && !context.plugin &&
                              context.token.file.empty() && context.key.file.empty();
  for (const fs::path& file : {cluster.file, user.file}) {
    if (self_contained || !policy::lies_in(file.native(), folders.working.native())) continue;
    throw std::runtime_error(fmt::format(
        "{} lies in the project, where an agent can write, and uses a plugin or another file's "
        "credentials. Move it out of the project",
        shown(file, folders)));
  }
}

}  // namespace

std::string Address::to_string() const {
  return fmt::format("{}://{}{}", tls ? "https" : "http", authority.to_string(), prefix);
}

std::string contents_of(const fs::path& file, const Folders& folders) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  std::string problem = error ? error.message() : size > kMaxFileBytes ? "it has over 16 MiB" : "";
  if (problem.empty()) {
    std::string text(size, '\0');
    std::ifstream stream(file, std::ios::binary);
    if (stream.read(text.data(), static_cast<std::streamsize>(size))) return text;
    problem = std::strerror(errno);
  }
  throw std::runtime_error(
      fmt::format("cannot read {}: {}. Check the kubeconfig", shown(file, folders), problem));
}

std::vector<fs::path> config_files(const Folders& folders) {
  const char* variable = std::getenv("KUBECONFIG");
  std::vector<fs::path> files;
  for (std::string_view list = variable && *variable ? variable : "~/.kube/config";
       !list.empty();) {
    const fs::path file = folders.absolute(policy::take_until(list, ':'));
    if (std::error_code absent; fs::is_regular_file(file, absent)) files.push_back(file);
  }
  return files;
}

std::vector<policy::Authority> all_servers(const Folders& folders) {
  std::vector<policy::Authority> servers;
  for (const fs::path& file : config_files(folders)) {
    try {
      for (const Section& element : load(file, folders).list("clusters")) {
        const auto address = address_in(element["cluster"].text("server"));
        if (address) servers.push_back(address->authority);
      }
    } catch (const std::runtime_error&) {
      continue;
    }
  }
  return servers;
}

Context current_context(const Folders& folders) {
  std::vector<Section> files;
  Context context;
  for (const fs::path& file : config_files(folders)) {
    files.push_back(load(file, folders));
    if (context.name.empty()) context.name = files.back().text("current-context");
  }
  if (files.empty()) {
    throw std::runtime_error(
        "there is no kubeconfig. Log in to a cluster, or set KUBECONFIG to its file");
  }
  if (context.name.empty()) {
    throw std::runtime_error(
        "the kubeconfig has no current context. Run `kubectl config use-context NAME`");
  }
  const Section chosen = entry(files, "context", context.name);
  const Section cluster = entry(files, "cluster", chosen.text("cluster"));
  const Section user = entry(files, "user", chosen.text("user"));
  context.default_namespace = chosen.text("namespace");
  context.cluster = cluster_in(cluster, folders);
  read_user(user, folders, context);
  check_origin(cluster, user, context, folders);
  return context;
}

std::optional<PluginAnswer> parse_plugin_answer(std::string_view json) {
  try {
    const Section status = Section{YAML::Load(std::string(json)), {}}["status"];
    PluginAnswer answer{status.text("token"), status.text("clientCertificateData"),
                        status.text("clientKeyData"), status.text("expirationTimestamp")};
    if (answer.token.empty() && answer.key.empty()) return std::nullopt;
    return answer;
  } catch (const YAML::Exception&) {
    return std::nullopt;
  }
}

}  // namespace stashbase::profiles::kube
