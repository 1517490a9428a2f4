#include "launcher/login/logins.h"

#include <fmt/format.h>

#include "launcher/cli/confirm.h"
#include "launcher/cli/terminal.h"
#include "launcher/run/trust_files.h"
#include "launcher/sandbox/files.h"
#include "profiles/digest.h"

namespace stashbase::launcher::login {
namespace {

namespace fs = std::filesystem;
using proxy::login::Store;

constexpr const char* kNoServers = "{}";

bool has_tokens(const Store& store) {
  const auto tokens = proxy::login::tokens_in(store.settings(), store.read().reveal());
  return tokens && !tokens->access.empty();
}

void settle(Store& store, const std::string& shown_name) {
  if (const std::string problem = store.settle(); !problem.empty()) {
    cli::warn(fmt::format(
        "the renewed login could not be saved in {}: {}. Make that file writable and run stashbase "
        "again before you start the agent outside, or it may ask you to log in.",
        shown_name, problem));
  }
}

}  // namespace

void Logins::find(const Setting& setting, const std::vector<std::string>& command) {
  // Without mounts, a sandbox can hide a file, but cannot show another in its place.
  if (setting.options.contained && setting.containment != sandbox::Containment::kNamespaces) return;
  const auto& bindings = setting.profile.secrets;
  if (std::ranges::all_of(bindings, &std::string::empty, &profiles::Binding::login)) return;
  for (Agent& agent : known_agents(setting.folders)) {
    const auto binding = std::ranges::find(bindings, agent.program, &profiles::Binding::login);
    if (binding == bindings.end()) continue;
    const bool runs = fs::path(command.front()).filename() == agent.program;
    if (!runs && !sandbox::status_of(agent.file)) continue;

    std::error_code unreadable;
    const fs::path file = weakly_canonical(agent.file, unreadable);
    if (unreadable) continue;
    const bool asked =
        runs && command.size() > agent.login_command.size() &&
        std::equal(agent.login_command.begin(), agent.login_command.end(), command.begin() + 1);
    auto store = std::make_shared<Store>(proxy::LoginSettings{
        .name = binding->name,
        .policy_index = static_cast<std::size_t>(binding - bindings.begin()),
        .placeholder = binding->placeholder,
        .protocol = agent.protocol,
        .file = file,
        .journal = setting.folders.state / "logins" / profiles::sha256(file.native()),
        .exposed = !setting.options.contained,
        .may_log_in = asked});
    std::string shown_name = policy::printable(setting.folders.shortened(agent.file).native());
    settle(*store, shown_name);
    const bool exists = has_tokens(*store);
    if (!exists && !asked && !(runs && cli::can_confirm())) continue;
    const fs::path servers =
        store->settings().journal.parent_path() /
        profiles::sha256(file.native() + '\0' + setting.folders.working.native());
    entries_.push_back({std::move(agent), store, std::move(shown_name), exists, runs, servers});
  }
}

void Logins::leave_out(const std::vector<fs::path>& hidden) {
  std::erase_if(entries_, [&](const Entry& entry) {
    return std::ranges::any_of(
        hidden, [&](const fs::path& path) { return sandbox::is_within(entry.agent.file, path); });
  });
}

bool Logins::outranks(const std::string& variable) const {
  return std::ranges::any_of(entries_, [&](const Entry& entry) {
    return entry.exists && std::ranges::count(entry.agent.outranks, variable) > 0;
  });
}

void Logins::show(const sandbox::Area& folder, sandbox::Launch& launch,
                  std::vector<std::string>& notes) {
  for (Entry& entry : entries_) {
    const Agent& agent = entry.agent;
    // Also for a new login: its file must be covered before the first token is in it.
    entry.cover = std::make_unique<Cover>(agent.file, "", agent.follows_links, folder, launch);
    std::string& servers = entry.servers_given;
    if (entry.runs) servers = trust::read_regular(trust::open_to_read(entry.servers)).value_or("");
    const bool has_own_file = !agent.servers_file.empty();
    if (entry.runs && has_own_file) {
      entry.servers_cover =
          std::make_unique<Cover>(agent.file.parent_path() / agent.servers_file, kNoServers,
                                  agent.follows_links, folder, launch);
      if (!servers.empty()) entry.servers_cover->write(servers);
    }
    if (entry.exists || (!has_own_file && !servers.empty())) {
      const std::string shown =
          proxy::login::file_for_agent(entry.store->settings(), entry.store->read().reveal());
      entry.cover->write(proxy::login::with_part_of(shown, servers, agent.servers_key));
    }
    if (!entry.exists || std::ranges::count(launch.hidden, agent.file) > 0) continue;
    std::erase_if(notes, [&](const std::string& note) {
      return note.find(entry.shown_name) != std::string::npos;
    });
  }
}

void Logins::bind(proxy::Settings& settings, std::vector<std::string>& names) const {
  for (const Entry& entry : entries_) {
    const proxy::LoginSettings& login = entry.store->settings();
    // It gets its value with the first request that needs it.
    settings.secrets.push_back(
        {login.name, login.policy_index, login.placeholder, "authorization", "Bearer {value}"});
    settings.logins.push_back(entry.store);
    if (entry.exists) names.push_back(login.name);
  }
}

std::string Logins::started_by(std::string_view url) const {
  const std::string_view page = policy::take_until(url, '?');
  const std::string client = proxy::login::parameters_in(url)["client_id"];
  for (const Entry& entry : entries_) {
    if (client == entry.agent.protocol.client_id &&
        std::ranges::count(entry.agent.sign_in_pages, page) > 0)
      return entry.store->settings().name;
  }
  return "";
}

void Logins::keep_servers(const Entry& entry) {
  std::string servers =
      entry.servers_cover
          ? entry.servers_cover->read()
          : proxy::login::with_part_of(kNoServers, entry.cover->read(), entry.agent.servers_key);
  if (servers == kNoServers) servers.clear();
  if (servers == entry.servers_given) return;
  try {
    mkdir(entry.servers.parent_path().c_str(), 0700);
    trust::write_whole(entry.servers, servers, 0600, true);
  } catch (const std::system_error& error) {
    cli::warn(fmt::format("the logins of MCP servers were not kept: {}.", error.what()));
  }
}

void Logins::finish() {
  for (const Entry& entry : entries_) {
    Store& store = *entry.store;
    settle(store, entry.shown_name);
    if (!entry.cover) continue;
    if (entry.runs) keep_servers(entry);
    const auto lock = store.has_new_login ? store.try_lock() : std::nullopt;
    if (!lock) continue;
    const auto file = proxy::login::with_learned(entry.agent.protocol, store.read().reveal(),
                                                 entry.cover->read());
    if (file) store.write(*file);
  }
}

}  // namespace stashbase::launcher::login
