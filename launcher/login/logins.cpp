#include "launcher/login/logins.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include "launcher/cli/confirm.h"
#include "launcher/cli/terminal.h"
#include "launcher/run/trust_files.h"
#include "launcher/sandbox/files.h"
#include "profiles/digest.h"

namespace stashbase::launcher::login {
namespace {

namespace fs = std::filesystem;
using proxy::login::Store;

constexpr std::size_t kMaxCopyBytes = std::size_t{1} << 20;

bool has_tokens(const Store& store) {
  const auto tokens = proxy::login::tokens_in(store.settings(), store.read().reveal());
  return tokens && !tokens->access.empty();
}

// The agent may have put a link there.
std::string read_copy(const fs::path& copy) {
  const proxy::Descriptor file(open(copy.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  return trust::read_regular(file, kMaxCopyBytes).value_or("");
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

Logins::~Logins() {
  for (const Entry& entry : entries_) {
    struct stat held {};
    const int file = entry.mount_point.get();
    if (entry.exists || flock(file, LOCK_EX | LOCK_NB) < 0 || fstat(file, &held) < 0) continue;
    const auto named = sandbox::status_of(entry.agent.file);
    if (named && named->st_size == 0 && sandbox::FileIdentity(*named) == sandbox::FileIdentity(held))
      unlink(entry.agent.file.c_str());
  }
}

void Logins::find(const Setting& setting, const std::vector<std::string>& command,
                  const std::vector<fs::path>& hidden) {
  // Landlock can hide a file, but cannot show another in its place.
  if (setting.containment == sandbox::Containment::kLandlock) return;
  const auto& bindings = setting.profile.secrets;
  if (std::ranges::all_of(bindings, &std::string::empty, &profiles::Binding::login)) return;
  for (Agent& agent : known_agents(setting.folders)) {
    const auto binding = std::ranges::find(bindings, agent.program, &profiles::Binding::login);
    const auto hides = [&](const fs::path& path) { return sandbox::is_within(agent.file, path); };
    if (binding == bindings.end() || std::ranges::any_of(hidden, hides)) continue;
    const bool runs = fs::path(command.front()).filename() == agent.program;
    if (!runs && !sandbox::status_of(agent.file)) continue;

    std::error_code unreadable;
    const fs::path file = weakly_canonical(agent.file, unreadable);
    // Only hiding it would hide its other names.
    if (const auto status = sandbox::status_of(file); unreadable || (status && status->st_nlink > 1))
      continue;
    const bool asked = runs && command.size() > agent.login_command.size() &&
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
    if (exists || asked || (runs && cli::can_confirm()))
      entries_.push_back({std::move(agent), store, std::move(shown_name), exists});
  }
}

bool Logins::outranks(const std::string& variable) const {
  return std::ranges::any_of(entries_, [&](const Entry& entry) {
    return entry.exists && std::ranges::count(entry.agent.outranks, variable) > 0;
  });
}

void Logins::show(const sandbox::Area& folder, Plan& plan) {
  for (Entry& entry : entries_) {
    const proxy::LoginSettings& login = entry.store->settings();
    // A new login needs a file that is covered before the first token is in it.
    entry.mount_point.reset(
        open(login.file.c_str(), O_RDONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600));
    if (!entry.mount_point) continue;
    flock(entry.mount_point.get(), LOCK_SH | LOCK_NB);

    const std::string name = entry.agent.program + "-login.json";
    entry.copy = folder.source / name;
    if (entry.exists)
      sandbox::write_file(entry.copy, file_for_agent(login, entry.store->read().reveal()));
    const fs::path link = folder.source.parent_path() / name;
    create_symlink(folder.path / name, link);
    plan.launch.areas.push_back({sandbox::Area::Kind::kPrivate, entry.agent.file, link});
    std::erase(plan.launch.hidden, entry.agent.file);
    std::erase(plan.launch.reserved, entry.agent.file);
    if (!entry.exists && lseek(entry.mount_point.get(), 0, SEEK_END) > 0) continue;
    std::erase_if(plan.notes, [&](const std::string& note) {
      return note.find(entry.shown_name) != std::string::npos;
    });
  }
}

void Logins::bind(proxy::Settings& settings, std::vector<std::string>& names) const {
  for (const Entry& entry : entries_) {
    const proxy::LoginSettings& login = entry.store->settings();
    // It gets its value with the first request that needs it.
    settings.secrets.push_back({login.name, login.policy_index, login.placeholder, "authorization",
                                "Bearer {value}"});
    settings.logins.push_back(entry.store);
    if (entry.exists) names.push_back(login.name);
  }
}

std::string Logins::started_by(std::string_view url) const {
  const std::string_view page = policy::take_until(url, '?');
  const std::string client = proxy::login::parameters_in(url)["client_id"];
  for (const Entry& entry : entries_) {
    if (client == entry.agent.protocol.client_id && std::ranges::count(entry.agent.sign_in_pages, page) > 0)
      return entry.store->settings().name;
  }
  return "";
}

void Logins::finish() {
  for (const Entry& entry : entries_) {
    Store& store = *entry.store;
    settle(store, entry.shown_name);
    const auto lock = store.has_new_login ? store.try_lock() : std::nullopt;
    if (!lock) continue;
    const auto file = proxy::login::with_learned(entry.agent.protocol, store.read().reveal(), read_copy(entry.copy));
    if (file) store.write(*file);
  }
}

}  // namespace stashbase::launcher::login
