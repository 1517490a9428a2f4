#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "launcher/login/service_tools.h"
#include "launcher/run/launch.h"
#include "launcher/run/variables.h"
#include "proxy/proxy.h"

// A login to a service, such as a cloud: the user's CLI has the credential, the proxy gets it, and
// the agent gets a configuration with placeholders. Its rules are in profiles/logins/.
namespace stashbase::launcher::login {

struct Credential {
  proxy::Secret value;  // one of several parts holds them all, in a form that the proxy knows
  std::optional<std::chrono::system_clock::time_point> expires;  // nothing: it is never renewed
  // Cause and fix, without a full stop and with nothing that the CLI printed:
  // "gcloud exited with status 1. Run `gcloud auth login`". At the start it stops the run.
  std::string problem;
  bool signs = false;  // as in BoundSecret
};

// The `token` in what a CLI `printed`, or the problem, with the command that logs in as its fix.
Credential bearer_token(const Fetched& printed, std::string_view token, std::string_view log_in);

class Service {
 public:
  virtual ~Service() = default;

  // Called on a thread of its own for each of the login's secrets: at the start, with a `stop` that
  // cannot be requested, and before each expiry. Only at the start may it change the object.
  virtual Credential fetch(const profiles::Binding& secret, const std::stop_token& stop) = 0;
  // Gives the agent variables and Launch::files, which lie in Setting::runtime_folder.
  virtual void equip(const Setting& setting, sandbox::Launch& launch, Variables& variables) = 0;
  // Whether the login takes the place of this variable, which the agent then does not miss.
  virtual bool replaces(std::string_view /*variable*/) const { return false; }
  // The settings already have a BoundSecret for each of the login's secrets.
  virtual void adjust(proxy::Settings& /*settings*/) {}
  // Hands over what a later fetch() gave.
  virtual void renew(const profiles::Binding& secret, proxy::Secret value, proxy::Proxy& proxy) {
    proxy.refresh_secret(secret.name, std::move(value));
  }
};

// Each pins its programs and hides its files through `tools`, which outlive it. `secret` is the
// login's first. They may throw std::runtime_error with the fix.
std::unique_ptr<Service> aws_service(const profiles::Binding& secret, Tools& tools);
std::unique_ptr<Service> azure_service(const profiles::Binding& secret, Tools& tools);
std::unique_ptr<Service> gcloud_service(const profiles::Binding& secret, Tools& tools);
std::unique_ptr<Service> github_service(const profiles::Binding& secret, Tools& tools);
std::unique_ptr<Service> kubernetes_service(const profiles::Binding& secret, Tools& tools);

}  // namespace stashbase::launcher::login
