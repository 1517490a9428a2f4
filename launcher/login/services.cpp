#include "launcher/login/services.h"

#include <fmt/format.h>

#include <algorithm>

#include "launcher/run/refresh.h"

namespace stashbase::launcher::login {
namespace {

using namespace std::chrono_literals;
using std::chrono::seconds;

constexpr std::pair<std::string_view, decltype(&aws_service)> kServices[] = {
    {"aws", aws_service},
    {"azure", azure_service},
    {"gcloud", gcloud_service},
    {"github", github_service},
    {"kubernetes", kubernetes_service}};

// A CLI hands out its cached token until a few minutes before the end, so it is asked only then.
seconds until_renewal(const Credential& credential) {
  constexpr seconds kMargin = 3min;
  if (!credential.expires) return 0s;
  const auto left = duration_cast<seconds>(*credential.expires - std::chrono::system_clock::now());
  return left <= 0s ? 30s : std::max({left - kMargin, left / 2, 1s});
}

Credential fetch(Service& service, const profiles::Binding& secret, const std::stop_token& stop) {
  try {
    return service.fetch(secret, stop);
  } catch (const std::exception& failure) {
    return {.problem = failure.what()};
  }
}

[[noreturn]] void throw_missing(const profiles::Binding& secret, std::string_view problem) {
  if (problem.ends_with('.')) problem.remove_suffix(1);
  throw std::runtime_error(fmt::format("the login {}, named by {}, cannot be used: {}.",
                                       secret.login, secret.origin.to_string(), problem));
}

}  // namespace

Credential bearer_token(const Fetched& printed, std::string_view token, std::string_view log_in) {
  std::string problem = printed.problem;
  if (problem.empty() && (token.empty() || !std::ranges::all_of(token, [](char c) {
                            return c > ' ' && c < '\x7f';
                          }))) {
    problem = fmt::format("{} printed no token", log_in.substr(0, log_in.find(' ')));
  }
  if (problem.empty()) return {proxy::Secret(token)};
  return {.problem = fmt::format("{}. Run `{}`", problem, log_in)};
}

Services::Services(const profiles::Profile& profile, const profiles::Folders& folders)
    : tools_(profile, folders) {}

void Services::load(std::vector<proxy::BoundSecret>& secrets) {
  for (const profiles::Binding& secret : tools_.profile.secrets) {
    for (const auto& [name, make] : kServices) {
      if (name != secret.login) continue;
      try {
        if (parts_.empty() || parts_.back().secret->login != name) {
          services_.push_back(make(secret, tools_));
        }
      } catch (const std::runtime_error& failure) {
        throw_missing(secret, failure.what());
      }
      parts_.push_back({&secret, services_.back().get()});
    }
  }
  std::vector<std::jthread> threads;
  threads.reserve(parts_.size());
  for (Part& part : parts_) {
    threads.emplace_back([&part] { part.first = fetch(*part.service, *part.secret, {}); });
  }
  threads.clear();
  for (Part& part : parts_) {
    const profiles::Binding& secret = *part.secret;
    if (!part.first.problem.empty()) {
      if (!secret.optional) throw_missing(secret, part.first.problem);
      continue;
    }
    secrets.push_back(
        {secret.name, static_cast<std::size_t>(&secret - tools_.profile.secrets.data()),
         secret.placeholder, secret.header, secret.value_template, std::move(part.first.value)});
    secrets.back().signs = part.first.signs;
  }
}

void Services::equip(const Setting& setting, sandbox::Launch& launch, Variables& variables) {
  for (const auto& service : services_) service->equip(setting, launch, variables);
  std::ranges::copy(tools_.pinned(), std::back_inserter(launch.read_only));
  std::ranges::copy(tools_.hidden(), std::back_inserter(launch.hidden));
}

bool Services::replace(std::string_view variable) const {
  return std::ranges::any_of(services_, [&](auto& service) { return service->replaces(variable); });
}

void Services::adjust(proxy::Settings& settings) {
  for (const auto& service : services_) service->adjust(settings);
}

std::vector<std::jthread> Services::start_renewing(proxy::Proxy& proxy) {
  std::vector<std::jthread> threads;
  for (const Part& part : parts_) {
    if (!part.first.expires) continue;
    const auto renew = [&part, &proxy](const std::stop_token& stop) -> Renewal {
      Credential fresh = fetch(*part.service, *part.secret, stop);
      if (!fresh.problem.empty()) return {.problem = fresh.problem};
      part.service->renew(*part.secret, std::move(fresh.value), proxy);
      return {.next = until_renewal(fresh)};
    };
    threads.push_back(keep_fresh(part.secret->name, until_renewal(part.first), renew, proxy));
  }
  return threads;
}

}  // namespace stashbase::launcher::login
