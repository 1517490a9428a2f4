#include <fmt/format.h>

#include <algorithm>

#include "launcher/doctor/checks.h"
#include "launcher/doctor/tools.h"
#include "launcher/doctor/trial.h"
#include "launcher/doctor/upstream.h"
#include "policy/text.h"
#include "proxy/audit/reader.h"

namespace stashbase::doctor {
namespace {

namespace fs = std::filesystem;
using enum Check::Status;

constexpr std::string_view kKeyMark = "{key}";
constexpr std::string_view kPlaceholder = "stashbase-doctor-placeholder";

struct Observed {
  bool arrived = false;
  bool carried_key = false;
  bool trusted = false;  // it sent the proxy a request inside TLS
  std::string refusal;   // the proxy's last
  launcher::ProgramResult result;
};

std::string profile_for(const Tool& tool, bool own_placeholder, int port) {
  std::vector<std::string> routes;
  routes.reserve(tool.hosts.size());
  for (const std::string& host : tool.hosts)
    routes.push_back(fmt::format(R"("{}:443" = "127.0.0.1:{}")", host, port));
  // With the port, so that no allowed request is left without a route to loopback.
  const std::string hosts = fmt::format(R"(["{}:443"])", fmt::join(tool.hosts, R"(:443", ")"));
  return fmt::format(
      "egress_hosts = {0}\n[secrets.{1}]\nhosts = {0}\n{2}\n"
      "[upstream]\nca_files = [\"upstream.pem\"]\nresolve = {{ {3} }}\n",
      hosts, tool.variable,
      own_placeholder ? fmt::format("placeholder = \"{}\"", kPlaceholder) : "",
      fmt::join(routes, ", "));
}

Observed observe(const Tool& tool, const fs::path& program, bool trust_proxy_ca) {
  const Upstream upstream;
  const Trial trial;
  Trial::Plan plan{.command = {program},
                   .environment = tool.environment,
                   .trust_proxy_ca = trust_proxy_ca,
                   .stop = upstream.saw_key()};
  // An agent gets the placeholder that it would get in a real run, whose shape it may check.
  bool own_placeholder = false;
  for (std::string argument : tool.arguments) {
    if (const std::size_t at = argument.find(kKeyMark); at != std::string::npos) {
      argument.replace(at, kKeyMark.size(), kPlaceholder);
      own_placeholder = true;
    }
    plan.command.push_back(std::move(argument));
  }
  plan.profile = profile_for(tool, own_placeholder, upstream.port());
  plan.environment.push_back(tool.variable + '=' + upstream.key());
  trial.write("upstream.pem", upstream.authority_pem());

  Observed observed{.result = trial.run(plan)};
  observed.carried_key = upstream.saw_key().stop_requested();
  observed.trusted = observed.arrived = upstream.saw_request();
  proxy::audit::read_events(trial.audit_folder(), {}, [&](const proxy::audit::LoggedEvent& event) {
    if (event.text("scheme") == "https" && !event.raw("method").empty()) observed.trusted = true;
    if (!event.raw("reason").empty()) observed.refusal = event.text("message");
  });
  return observed;
}

Check judge_request(const Tool& tool, const Observed& observed, bool doubts_certificate) {
  const std::string& host = tool.hosts.front();
  if (observed.arrived)
    return {"request", kOk, fmt::format("it went through the proxy to a stand-in for {}", host)};
  if (doubts_certificate) return {"request", kSkipped, "it stopped at the certificate"};
  if (!observed.refusal.empty()) {
    return {"request", kFailed, "the proxy refused it: " + observed.refusal,
            fmt::format("It was expected to call {}. Run it with `stashbase agent run`, and allow "
                        "what `stashbase agent explain` shows",
                        host)};
  }
  return {"request", kFailed, "none reached the proxy: " + last_words(observed.result),
          "Run it with `stashbase agent run`, and read its own message: the sandbox carries TCP to "
          "a host name, with or without the proxy variables, and no UDP"};
}

Check judge_key(const Tool& tool, const Observed& observed) {
  if (observed.carried_key) return {"key", kOk, "its placeholder was swapped for the made-up key"};
  if (!observed.arrived) return {"key", kSkipped, "no request arrived"};
  return {"key", kFailed, "its requests came without the key: " + last_words(observed.result),
          fmt::format("If it reads another variable than {} or sends another header, set `env` or "
                      "`header` in the profile's secret",
                      tool.variable)};
}

Checks check_requests(const Tool& tool, const std::string& name, const fs::path& program) {
  Observed observed = observe(tool, program, false);
  Check trust{"certificate", kOk, "it trusts the run's CA, and needs no --trust-proxy-ca"};
  if (!observed.trusted) {
    Observed again = observe(tool, program, true);
    if (again.trusted) {
      observed = std::move(again);
      trust = {trust.name, kWarning, "it trusts the run's CA only in the system's trust store",
               fmt::format("stashbase agent run --trust-proxy-ca -- {}", name)};
    } else if (policy::lowered(again.result.output).find("certificate") != std::string::npos) {
      trust = {trust.name, kFailed,
               "it refuses the run's CA, with --trust-proxy-ca too: " + last_words(again.result),
               "Point its own setting for roots at the file that $SSL_CERT_FILE names in a run"};
    } else {
      trust = {trust.name, kSkipped, "no request arrived"};
    }
  }
  return {judge_request(tool, observed, trust.status == kFailed), trust, judge_key(tool, observed)};
}

}  // namespace

Checks check_tool(const std::string& program) {
  const fs::path file = launcher::find_program(program);
  if (file.empty()) {
    return {{"tool", kFailed, fmt::format("{} was not found", program),
             "Install it, add its folder to PATH, or give its path"}};
  }
  if (!Trial().run({.command = {"/bin/sh", "-c", R"(test -x "$0")", file}}).failure.empty()) {
    return {{"tool", kFailed, fmt::format("{} cannot be seen in the sandbox", file.native()),
             "Move it out of /tmp and /run, or add its folder to [filesystem] read_only"}};
  }
  Checks checks = {{"tool", kOk, file}};
  std::vector<std::string> known;
  for (const Tool& tool : known_tools()) {
    known.push_back(tool.programs.front());
    if (std::ranges::count(tool.programs, file.filename().native()) == 0) continue;
    std::ranges::move(check_requests(tool, program, file), std::back_inserter(checks));
    return checks;
  }
  checks.push_back(
      {"request", kSkipped,
       fmt::format("it was not run: the doctor knows how to get a request from {}. Try "
                   "it with `stashbase agent run`, then read `stashbase agent logs`",
                   fmt::join(known, ", "))});
  return checks;
}

}  // namespace stashbase::doctor
