#include "launcher/run/system_trust.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <stdexcept>

#include "launcher/cli/terminal.h"
#include "launcher/program.h"
#include "proxy/secrets/random.h"

namespace stashbase::launcher {
namespace {

namespace fs = std::filesystem;
using proxy::Descriptor;

constexpr std::string_view kEntryPrefix = "stashbase-temporary-";

struct Store {
  const char* folder;
  const char* update;
};
constexpr Store kStores[] = {
    {"/usr/local/share/ca-certificates", "update-ca-certificates"},
    {"/etc/pki/ca-trust/source/anchors", "update-ca-trust"},
    {"/etc/ca-certificates/trust-source/anchors", "update-ca-trust"},
};

const Store* find_store() {
  for (const Store& store : kStores) {
    if (access(store.folder, F_OK) == 0) return &store;
  }
  return nullptr;
}

// Runs `script` with the entry as $1. Returns why it failed, or nothing.
std::string as_root(std::string_view script, const fs::path& entry, bool may_ask,
                    std::string_view input = {}) {
  std::vector<std::string> command{
      "/bin/sh", "-c", fmt::format("PATH=/usr/sbin:/usr/bin:/sbin:/bin; exec 2>&1; {}", script),
      "sh", entry.string()};
  if (geteuid() != 0) command.insert(command.begin(), {"sudo", may_ask ? "--" : "-n"});
  const auto result = run_program({.command = command, .input = input, .show_errors = may_ask});
  return result.failure.empty() ? "" : command.front() + " " + result.failure;
}

void remove_entry(const fs::path& entry, bool may_ask) {
  // Debian's update leaves the links to a removed certificate behind.
  const std::string script = fmt::format(
      R"(rm -f -- "$1" && {{ find /etc/ssl/certs/ -maxdepth 1 -lname "*{}.*" -delete; {}; }})",
      entry.stem().string(), find_store()->update);
  if (const std::string failure = as_root(script, entry, may_ask); !failure.empty()) {
    cli::warn(
        fmt::format("cannot remove a temporary CA from the trust store: {}. Its key is gone. "
                    "To remove it, run: sudo rm {} && sudo {}",
                    failure, entry.string(), find_store()->update));
  }
}

Descriptor open_locked(const fs::path& path, int how) {
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return file && flock(file.get(), how) == 0 ? std::move(file) : Descriptor();
}

}  // namespace

SystemTrust::SystemTrust(std::string_view certificate_pem) {
  const Store* store = find_store();
  if (!store) {
    throw std::runtime_error(
        "--trust-proxy-ca found no trust store: install ca-certificates, or leave out "
        "--no-sandbox.");
  }
  entry_ = fs::path(store->folder) / fmt::format("{}{}.crt", kEntryPrefix, proxy::random_hex(8));
  // Keeps other runs from taking the entry for a stale one before it is locked.
  const Descriptor adding = open_locked(store->folder, LOCK_SH);
  const std::string failure = as_root(
      fmt::format(R"(umask 022; cat > "$1" && {} || {{ rm -f -- "$1"; exit 1; }})", store->update),
      entry_, true, certificate_pem);
  if (!failure.empty()) {
    throw std::runtime_error(fmt::format(
        "--trust-proxy-ca cannot add the run's CA to {}: {}. That takes root; without --no-sandbox "
        "it does not.",
        store->folder, failure));
  }
  lock_ = open_locked(entry_, LOCK_SH);
}

SystemTrust::~SystemTrust() { remove_entry(entry_, true); }

void remove_stale_system_trust() {
  const Store* store = find_store();
  if (!store) return;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(store->folder, unreadable)) {
    // The name goes into a script.
    const std::string name = entry.path().stem();
    if (!name.starts_with(kEntryPrefix) ||
        name.find_first_not_of("0123456789abcdef", kEntryPrefix.size()) != std::string::npos) {
      continue;
    }
    const Descriptor nobody_adding = open_locked(store->folder, LOCK_EX | LOCK_NB);
    if (nobody_adding && open_locked(entry.path(), LOCK_EX | LOCK_NB)) {
      remove_entry(entry.path(), false);
    }
  }
}

}  // namespace stashbase::launcher
