#include "launcher/run/secrets.h"

#include <fmt/format.h>

#include <cstdlib>
#include <stdexcept>

#include "launcher/cli/terminal.h"
#include "launcher/run/secret_command.h"
#include "proxy/secrets/file.h"

namespace stashbase::launcher {
namespace {

// A shorter value, such as a port or "true", turns up in ordinary text.
constexpr std::size_t kShortestConcealed = 8;

// Spaces and line ends around a value come from how it was saved, and no header can carry them.
proxy::Secret find_value(const std::string& name, const proxy::SecretValues& in_file) {
  if (const auto found = in_file.find(name); found != in_file.end() && !found->second.empty()) {
    return proxy::Secret(policy::trimmed(found->second.reveal()));
  }
  const char* in_environment = std::getenv(name.c_str());
  return proxy::Secret(policy::trimmed(in_environment ? in_environment : ""));
}

std::string how_to_provide(const profiles::Binding& binding, const profiles::Profile& profile) {
  if (profile.secret_file.empty()) {
    return fmt::format("export {0}, or put {0}=... in a file and name that as the profile's `file`",
                       binding.from);
  }
  return fmt::format("add {0} to {1}, or export {0}", binding.from, profile.secret_file.string());
}

}  // namespace

std::vector<proxy::BoundSecret> load_secrets(const profiles::Profile& profile) {
  proxy::SecretValues in_file;
  if (!profile.secret_file.empty()) in_file = proxy::read_secret_file(profile.secret_file);

  std::vector<proxy::BoundSecret> bound;
  std::vector<std::string> problems;
  for (std::size_t i = 0; i < profile.secrets.size(); ++i) {
    const profiles::Binding& binding = profile.secrets[i];
    if (!binding.login.empty()) continue;
    auto [value, problem] = binding.command.empty() ? Fetched{find_value(binding.from, in_file)}
                                                    : fetch_secret(binding.command);
    const std::string where = binding.origin.to_string();
    if (value.empty() && binding.optional) continue;
    if (!problem.empty()) {
      problems.push_back(
          fmt::format("{} has no value: {}. Run its command yourself to see why.", where, problem));
    } else if (value.empty()) {
      problems.push_back(
          fmt::format("{} has no value: {}.", where, how_to_provide(binding, profile)));
    } else if (const auto flaw = proxy::header_problem(value); !flaw.empty()) {
      problems.push_back(fmt::format("the value of {} {}, so no header can carry it: correct {}.",
                                     where, flaw, binding.from));
    } else if (value.reveal().size() < proxy::kShortestScrubbed) {
      cli::warn(fmt::format(
          "{} has under {} characters, too few to tell from other text if a server sends it back.",
          binding.name, proxy::kShortestScrubbed));
    }
    bound.push_back({binding.name, i, binding.placeholder, binding.header, binding.value_template,
                     std::move(value), binding.query, binding.path_prefix});
  }
  if (!problems.empty()) throw std::runtime_error(fmt::to_string(fmt::join(problems, "\n")));
  return bound;
}

bool holds_secret(std::string_view text, const proxy::BoundSecret& secret) {
  return std::ranges::any_of(proxy::parts_of(secret), [&](std::string_view value) {
    return value.size() >= kShortestConcealed && text.find(value) != std::string_view::npos;
  });
}

void conceal(std::string& text, const std::vector<proxy::BoundSecret>& secrets) {
  for (const proxy::BoundSecret& secret : secrets) {
    for (const std::string_view value : proxy::parts_of(secret)) {
      if (value.size() < kShortestConcealed) continue;
      for (std::size_t at = 0; (at = text.find(value, at)) != std::string::npos;
           at += secret.placeholder.size()) {
        text.replace(at, value.size(), secret.placeholder);
      }
    }
  }
}

}  // namespace stashbase::launcher
