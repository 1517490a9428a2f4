#include "proxy/login/store.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstring>
#include <system_error>

#include "policy/text.h"

namespace stashbase::proxy::login {
namespace {

namespace fs = std::filesystem;

constexpr off_t kMaxFileBytes = off_t{4} << 20;
constexpr mode_t kPrivate = 0600;

Descriptor open_file(const fs::path& path, int flags) {
  return Descriptor(open(path.c_str(), flags | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, kPrivate));
}

std::string last_error() { return std::generic_category().message(errno); }

// Nothing if there is no such file. Empty if it cannot be read.
std::optional<Secret> read_file(const fs::path& path) {
  const Descriptor file = open_file(path, O_RDONLY);
  if (!file && errno == ENOENT) return std::nullopt;
  struct stat status {};
  if (fstat(file.get(), &status) < 0 || status.st_size > kMaxFileBytes) return Secret();
  std::string bytes(static_cast<std::size_t>(status.st_size), '\0');
  const bool whole = ::read(file.get(), bytes.data(), bytes.size()) == status.st_size;
  Secret content(whole ? std::string_view(bytes) : "");
  explicit_bzero(bytes.data(), bytes.size());
  return content;
}

// Spaces are valid after JSON. With them the file grows first and shrinks last, so a full disk
// leaves the old content, and a reader never meets the rest of it behind the new.
bool overwrite(const Descriptor& file, std::string_view content) {
  const auto write_at = [&](std::string_view bytes, std::size_t offset) {
    errno = ENOSPC;  // what a short write means
    return pwrite(file.get(), bytes.data(), bytes.size(), static_cast<off_t>(offset)) ==
           std::ssize(bytes);
  };
  struct stat status {};
  if (!file || fstat(file.get(), &status) < 0 || fchmod(file.get(), kPrivate) < 0) return false;
  const auto old_size = static_cast<std::size_t>(status.st_size);
  std::string padded(content);
  padded.resize(std::max(old_size, content.size()), ' ');
  const bool written =
      write_at(std::string(padded.size() - old_size, ' '), old_size) && write_at(padded, 0);
  explicit_bzero(padded.data(), padded.size());
  return written && ftruncate(file.get(), std::ssize(content)) == 0 && fsync(file.get()) == 0;
}

}  // namespace

// A journal is the refresh token that it replaces, a line end, and the new file.
Secret Store::journal() const {
  if (!unsaved_.empty()) return Secret(unsaved_.reveal());
  return read_file(settings_.journal).value_or(Secret());
}

Secret Store::read() const {
  const Secret change = journal();
  Secret real = read_file(settings_.file).value_or(Secret("{}"));
  if (change.empty()) return real;
  std::string_view content = change.reveal();
  const std::string_view replaced = policy::take_until(content, '\n');
  const auto tokens = tokens_in(settings_, real.reveal());
  // Otherwise the change has been made, or the user has logged in or out since.
  const bool due = !tokens || tokens->refresh.reveal() == replaced;
  return due ? with_login_of(settings_.protocol, real.reveal(), content) : std::move(real);
}

std::optional<Descriptor> Store::try_lock() const {
  mkdir(settings_.journal.parent_path().c_str(), 0700);
  Descriptor lock = open_file(settings_.journal.native() + ".lock", O_RDWR | O_CREAT);
  // On a file system without locks, a refresh is still better than none.
  if (flock(lock.get(), LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK) return std::nullopt;
  return lock;
}

std::string Store::obstacle() const {
  return open_file(settings_.file, O_WRONLY) ? "" : last_error();
}

std::string Store::write(const Secret& content) {
  const Secret real = read_file(settings_.file).value_or(Secret());
  const Tokens old = tokens_in(settings_, real.reveal()).value_or(Tokens());
  unsaved_ = Secret(std::string(old.refresh.reveal()).append("\n").append(content.reveal()));
  const fs::path draft = settings_.journal.native() + ".new";
  if (overwrite(open_file(draft, O_WRONLY | O_CREAT | O_TRUNC), unsaved_.reveal()) &&
      rename(draft.c_str(), settings_.journal.c_str()) == 0) {
    unsaved_ = Secret();
  }
  unlink(draft.c_str());
  // Never created here: no sandbox would be covering it.
  if (!overwrite(open_file(settings_.file, O_WRONLY), content.reveal())) return last_error();
  unsaved_ = Secret();
  unlink(settings_.journal.c_str());
  return "";
}

std::string Store::settle() {
  const auto lock = journal().empty() ? std::nullopt : try_lock();
  if (!lock) return "";
  const Secret content = read();
  if (tokens_in(settings_, content.reveal()).value_or(Tokens()).access.empty()) {
    unlink(settings_.journal.c_str());
    return "";
  }
  open_file(settings_.file, O_WRONLY | O_CREAT);
  return write(content);
}

}  // namespace stashbase::proxy::login
