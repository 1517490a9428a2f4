#include "launcher/run/run.h"

#include <fmt/format.h>
#include <openssl/crypto.h>
#include <sys/resource.h>

#include <cstdlib>
#include <future>
#include <optional>

#include "launcher/cli/terminal.h"
#include "launcher/live/bell.h"
#include "launcher/live/policy_in_force.h"
#include "launcher/live/service.h"
#include "launcher/login/browser.h"
#include "launcher/login/services.h"
#include "launcher/project/visit.h"
#include "launcher/project/worktrees.h"
#include "launcher/run/backend.h"
#include "launcher/run/config_env.h"
#include "launcher/run/launch.h"
#include "launcher/run/ports.h"
#include "launcher/run/refresh.h"
#include "launcher/run/report.h"
#include "launcher/run/secret_command.h"
#include "launcher/run/secrets.h"
#include "launcher/run/system_trust.h"
#include "launcher/run/trust.h"
#include "launcher/run/upstream.h"
#include "profiles/kube_rules.h"
#include "proxy/audit/retention.h"
#include "proxy/net/thread.h"
#include "proxy/proxy.h"
#include "proxy/secrets/random.h"

namespace stashbase::launcher {
namespace {

constexpr std::size_t kTokenBytes = 16;

// Each of the agent's connections takes two.
void allow_all_descriptors() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

std::shared_future<std::unique_ptr<ca::Authority>> start_authority() {
  return std::async(std::launch::async, [] {
    // The exit frees OpenSSL's tables faster than its own handler does.
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
    return std::make_unique<ca::Authority>();
  });
}

void record_start(proxy::audit::Log& log, const Setting& setting, const sandbox::Launch& launch,
                  const std::vector<std::string>& secret_names) {
  std::vector<std::string> config_names(setting.profile.config_env.size());
  std::ranges::transform(setting.profile.config_env, config_names.begin(),
                         &profiles::ConfigVariable::name);
  log.add("session_started")
      .text("profile_source", name_of(setting.profile.source))
      .text("profile_file", setting.profile.file.string())
      .text("policy_fingerprint", setting.profile.fingerprint)
      .text("directory", setting.folders.working.string())
      .text("program", launch.command.front())
      .flag("sandbox", setting.options.contained)
      .list("layers", setting.profile.layers)
      .list("bindings", secret_names)
      .list("config_env_names", config_names);
  log.flush();
  if (!log.problem().empty()) {
    throw std::runtime_error(fmt::format("cannot write the audit log in {}: {}.",
                                         setting.folders.audit().string(), log.problem()));
  }
}

}  // namespace

int run_agent(const RunOptions& options) {
  trust::Gate gate;
  auto folders = profiles::Folders::from_environment();
  profiles::Profile profile = gate.admit(options.profile, folders);
  settle_config_env(options.config_env, profile);
  if (!options.contained) live::refuse_asking_without_sandbox(profile.rules);
  const sandbox::Containment containment = choose_containment(options, profile);
  const profiles::Folders started_in = folders;
  std::optional<project::WorktreeRun> worktree;
  if (options.worktree || profile.worktree.on) worktree.emplace(folders);
  project::Visit visit;
  login::Logins logins;
  login::Browser browser;
  // The supervisor forks off before any secret is loaded, and sets up while the rest is done.
  sandbox::Sandbox sandbox(containment, options.proxy_port);
  const auto authority = start_authority();
  allow_all_descriptors();
  profiles::kube::add_rules(started_in, profile);
  auto compiling = std::async(std::launch::async,
                              [&] { return std::make_shared<policy::Policy>(profile.rules); });
  auto pinned_files = pin_commands(profile.secrets);
  std::vector<proxy::BoundSecret> secrets = load_secrets(profile);
  login::Services services(profile, folders);
  services.load(secrets);
  std::vector<std::string> secret_names(secrets.size());
  std::ranges::transform(secrets, secret_names.begin(), &proxy::BoundSecret::name);

  const sandbox::Listener listener = sandbox.take_listener();
  proxy::Descriptor listening(listener.descriptor);
  // In a network of its own, nobody else can reach the port.
  const bool own_network = containment == sandbox::Containment::kNamespaces;
  const std::string token = own_network ? "" : proxy::random_hex(kTokenBytes);
  const Setting setting{
      .options = options,
      .folders = folders,
      .profile = profile,
      .containment = containment,
      .pinned_files = std::move(pinned_files),
      .runtime_folder = sandbox.runtime_folder(),
      .proxy_url = fmt::format("http://{}127.0.0.1:{}",
                               token.empty() ? "" : "stashbase:" + token + "@", listener.port),
      .authority_pem = [&] { return authority.get()->certificate_pem(); },
      .checkout = worktree ? worktree->checkout() : "",
  };
  const Plan plan = plan_launch(setting, secrets, visit, logins, services, browser);

  std::optional<proxy::audit::Log> log;  // outlives the proxy
  const std::shared_ptr<policy::Policy> policy = compiling.get();
  proxy::Settings settings{.policy = policy,
                           .secrets = std::move(secrets),
                           .upstream = upstream_settings(profile.upstream),
                           .token = token,
                           .ask_timeout = profile.ask_timeout,
                           .on_question = [](const proxy::Question&) { live::ring_bell(); }};
  logins.bind(settings, secret_names);
  services.adjust(settings);
  proxy::Proxy proxy(std::move(settings), *authority.get());
  if (own_network) connect_sandbox_network(profile.ports, sandbox, proxy);
  remove_stale_system_trust();
  std::optional<SystemTrust> system_trust;
  if (options.trust_proxy_ca && !options.contained) system_trust.emplace(setting.authority_pem());

  record_start(log.emplace(options.audit_log ? folders.audit() : "", profile.name), setting,
               plan.launch, secret_names);
  live::PolicyInForce in_force(options, started_in, gate.text(), profile, policy, proxy);
  live::Service control(log->next_id(), plan.launch.command.front(), in_force, proxy);
  const auto pruning = proxy::thread_without_signals([&] { proxy::audit::prune(folders.audit()); });
  show_banner(profile, options.contained, secret_names, plan.dropped_variables);
  for (const std::string& note : plan.notes) cli::note(note);
  proxy.start(std::move(listening), *log);
  control.start();
  auto refreshing = start_refreshing(profile.secrets, secret_names, proxy);
  auto renewing = services.start_renewing(proxy);
  gate.open();
  const int status = sandbox.run(
      plan.launch, [&](proxy::audit::Event event) { proxy.record(std::move(event)); },
      browser.interlude(logins, sandbox, proxy));

  control.stop();
  refreshing.clear();
  renewing.clear();
  const proxy::audit::Summary summary = proxy.stop();
  log->add("session_ended").number("exit_status", static_cast<unsigned>(status));
  log->flush();
  logins.finish();
  visit.finish();
  show_summary(summary, in_force.profile(), in_force.policy(), secret_names);
  return status;
}

}  // namespace stashbase::launcher
