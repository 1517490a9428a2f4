#include <fmt/core.h>

#include <cstring>
#include <stdexcept>

#include "launcher/login/service.h"
#include "profiles/kubeconfig.h"
#include "proxy/secrets/base64.h"
#include "proxy/secrets/random.h"
#include "proxy/upstream/pem.h"

namespace stashbase::launcher::login {
namespace {

namespace kube = profiles::kube;
using proxy::Secret;

constexpr const char* kConfigFile = "kubeconfig";
// Makes the file be read every minute, as kubectl does.
constexpr std::chrono::minutes kTokenFileLife{2};

std::string in_quotes(std::string_view text) {
  std::string json;
  proxy::audit::append_quoted(json, text);
  return json;
}

Secret taken(std::string&& text) {
  Secret secret(policy::trimmed(text));
  explicit_bzero(text.data(), text.size());
  return secret;
}

class Kubernetes final : public Service {
 public:
  Kubernetes(const profiles::Binding& secret, Tools& tools)
      : tools_(tools), secret_(secret), context_(kube::current_context(tools.folders)) {
    for (const auto& file : kube::config_files(tools.folders)) tools.hide(file.native());
    for (const auto& file : {context_.token.file, context_.key.file}) {
      if (!file.empty()) tools.hide(file.native());
    }
    tools.hide("~/.kube");  // where plugins keep their tokens
    if (context_.plugin) context_.plugin->command = tools.pin(context_.plugin->command);
    describe_server();
  }

  Credential fetch(const profiles::Binding&, const std::stop_token& stop) override {
    if (context_.plugin) return ask(*context_.plugin, stop);
    const bool in_file = !context_.token.file.empty();
    Credential credential =
        adopt(in_file ? taken(kube::contents_of(context_.token.file, tools_.folders))
                      : Secret(context_.token.text),
              pem_of(context_.certificate, "client-certificate-data"),
              taken(pem_of(context_.key, "client-key-data")));
    if (in_file) credential.expires = std::chrono::system_clock::now() + kTokenFileLife;
    return credential;
  }

  void equip(const Setting& setting, sandbox::Launch& launch, Variables& variables) override {
    // Without proxy-url, Go's clients would go around the proxy to a server on loopback.
    launch.files.push_back(
        {kConfigFile,
         fmt::format(R"(apiVersion: v1
kind: Config
current-context: {name}
contexts:
- name: {name}
  context:
    cluster: stashbase
    user: stashbase
    namespace: {space}
clusters:
- name: stashbase
  cluster:
    server: {server}
    proxy-url: {proxy}
    certificate-authority-data: {authority}
users:
- name: stashbase
  user:
    token: {token}
)",
                     fmt::arg("name", in_quotes(context_.name)),
                     fmt::arg("space", in_quotes(context_.default_namespace)),
                     fmt::arg("server", in_quotes(context_.cluster.address.to_string())),
                     fmt::arg("proxy", setting.proxy_url),
                     fmt::arg("authority", proxy::to_base64(setting.authority_pem())),
                     fmt::arg("token", secret_.placeholder))});
    variables["KUBECONFIG"] = setting.runtime_folder / kConfigFile;
  }

  void adjust(proxy::Settings& settings) override {
    settings.upstream.servers.push_back(std::move(server_));
  }

 private:
  std::string pem_of(const kube::Material& material, std::string_view key) const {
    if (material.text.empty())
      return material.file.empty() ? "" : kube::contents_of(material.file, tools_.folders);
    std::string text = material.text;
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n' || c == '\r'; });
    if (auto pem = proxy::from_base64(taken(std::move(text)).reveal())) return std::move(*pem);
    throw std::runtime_error(fmt::format("the kubeconfig's {} is not base64. Log in again", key));
  }

  void describe_server() {
    const kube::Cluster& cluster = context_.cluster;
    server_ = {.authority = cluster.address.authority,
               .name = cluster.server_name,
               .secret = static_cast<std::size_t>(&secret_ - tools_.profile.secrets.data()),
               .login = identity_};
    authority_ = pem_of(cluster.authority, "certificate-authority-data");
    if (!cluster.authority.empty())
      server_.roots = proxy::roots_in(authority_, "the kubeconfig's certificate-authority");
    try {
      if (!cluster.proxy_url.empty()) server_.gateway = proxy::Gateway::parse(cluster.proxy_url);
    } catch (const std::invalid_argument& problem) {
      throw std::runtime_error(fmt::format("the kubeconfig's proxy-url: {}", problem.what()));
    }
  }

  std::string request_to(const kube::Plugin& plugin) const {
    const std::string cluster = fmt::format(
        R"(,"cluster":{{"server":{},"tls-server-name":{},"certificate-authority-data":"{}"}})",
        in_quotes(context_.cluster.address.to_string()), in_quotes(context_.cluster.server_name),
        proxy::to_base64(authority_));
    return fmt::format(
        R"({{"kind":"ExecCredential","apiVersion":{},"spec":{{"interactive":false{}}}}})",
        in_quotes(plugin.version), plugin.wants_cluster ? cluster : "");
  }

  Credential ask(const kube::Plugin& plugin, const std::stop_token& stop) {
    Variables variables(plugin.variables.rbegin(), plugin.variables.rend());
    variables["KUBERNETES_EXEC_INFO"] = request_to(plugin);
    const Fetched printed = tools_.run(plugin.command, stop, variables);
    auto answer = kube::parse_plugin_answer(printed.value.reveal());
    if (!answer) {
      return {.problem = fmt::format("{}. Run `kubectl get --raw /version` to see why",
                                     printed.problem.empty()
                                         ? "the kubeconfig's exec plugin printed no credential"
                                         : printed.problem)};
    }
    Credential credential =
        adopt(taken(std::move(answer->token)), answer->certificate, taken(std::move(answer->key)));
    credential.expires = time_in(answer->expiry);
    return credential;
  }

  Credential adopt(Secret token, std::string_view certificate, const Secret& key) {
    const bool has_token = !token.empty() || key.empty();
    if (const auto problem = proxy::header_problem(token); has_token && !problem.empty())
      return {.problem = fmt::format("the kubeconfig's token {}. Log in again", problem)};
    identity_->set({key.empty() ? nullptr
                                : std::make_shared<proxy::Identity>(
                                      proxy::Identity::from_pem(certificate, key)),
                    has_token});
    return {has_token ? std::move(token) : Secret(no_token_)};
  }

  Tools& tools_;
  const profiles::Binding& secret_;
  kube::Context context_;
  std::string authority_;
  proxy::UpstreamSettings::Server server_;
  const std::shared_ptr<proxy::LoginIdentity> identity_ = std::make_shared<proxy::LoginIdentity>();
  // A placeholder needs a value. This one is never sent, and occurs in no response.
  const std::string no_token_ = proxy::random_hex(16);
};

}  // namespace

std::unique_ptr<Service> kubernetes_service(const profiles::Binding& secret, Tools& tools) {
  return std::make_unique<Kubernetes>(secret, tools);
}

}  // namespace stashbase::launcher::login
