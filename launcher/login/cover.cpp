#include "launcher/login/cover.h"

#include <fcntl.h>
#include <sys/file.h>

#include "launcher/run/trust_files.h"
#include "launcher/sandbox/files.h"

namespace stashbase::launcher::login {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxCopyBytes = std::size_t{1} << 20;

}  // namespace

Cover::Cover(const fs::path& file, std::string blank, bool as_link, const sandbox::Area& folder,
             sandbox::Launch& launch)
    : file_(file),
      blank_(std::move(blank)),
      copy_(folder.source / ("login-" + std::to_string(launch.areas.size()) + ".json")) {
  if (!sandbox::status_of(file) && access(file.parent_path().c_str(), W_OK) == 0)
    trust::write_whole(file, blank_, 0600, false);
  held_ = trust::open_to_read(file);
  struct stat status {};
  // Only hiding a file hides its other names too.
  if (fstat(held_.get(), &status) < 0 || !S_ISREG(status.st_mode) || status.st_nlink > 1) return;
  flock(held_.get(), LOCK_SH | LOCK_NB);

  const fs::path link = folder.source.parent_path() / copy_.filename();
  as_link ? create_symlink(folder.path / copy_.filename(), link) : write("{}");
  launch.areas.push_back({sandbox::Area::Kind::kPrivate, file, as_link ? link : copy_});
  std::erase(launch.hidden, file);
  std::erase(launch.reserved, file);
}

Cover::~Cover() {
  const auto named = sandbox::status_of(file_);
  if (!named || !S_ISREG(named->st_mode) || named->st_size != std::ssize(blank_)) return;
  if (flock(held_.get(), LOCK_EX | LOCK_NB) == 0 && trust::read_regular(held_) == blank_)
    unlink(file_.c_str());
}

void Cover::write(std::string_view content) const {
  trust::write_whole(copy_, content, 0600, true);
}

std::string Cover::read() const {
  // The agent may have put a link there.
  const proxy::Descriptor file(open(copy_.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  return trust::read_regular(file, kMaxCopyBytes).value_or("");
}

}  // namespace stashbase::launcher::login
