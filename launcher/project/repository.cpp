#include "launcher/project/repository.h"

#include <openssl/evp.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "launcher/project/private_copy.h"
#include "launcher/project/tree.h"
#include "launcher/run/trust_files.h"
#include "launcher/sandbox/files.h"
#include "policy/text.h"

namespace stashbase::launcher::project {
namespace {

namespace fs = std::filesystem;

fs::path resolved(const fs::path& path) {
  std::error_code missing;
  return fs::canonical(path, missing);
}

// Where a file of one line points, from its own folder.
fs::path target_of(const fs::path& file, std::string_view prefix = "") {
  const auto text = trust::read_regular(trust::open_to_read(file), 4096);
  if (!text || !text->starts_with(prefix)) return {};
  const std::size_t end = text->find_last_not_of("\r\n") + 1;
  return resolved(file.parent_path() / text->substr(0, end).substr(prefix.size()));
}

std::string blob_id(std::string_view content, const EVP_MD* kind) {
  const std::string blob = ("blob " + std::to_string(content.size()) + '\0').append(content);
  std::array<unsigned char, EVP_MAX_MD_SIZE> id{};
  unsigned size = 0;
  EVP_Digest(blob.data(), blob.size(), id.data(), &size, kind, nullptr);
  return {id.begin(), id.begin() + size};
}

// An agent can remove HEAD in one run and put it back in the next. It cannot remove the others.
bool is_git_folder(const fs::path& folder) {
  return std::ranges::any_of(std::array{"HEAD", "config", "commondir"}, [&](const char* name) {
    std::error_code missing;
    const fs::file_status found = status(folder / name, missing);
    return exists(found) && !is_directory(found);
  });
}

// A submodule's name may have slashes.
void add_parts(const fs::path& folder, std::vector<Repository>& parts,
               std::vector<fs::path>& closed, int depth) {
  if (is_closed(folder)) closed.push_back(folder);
  std::error_code missing;
  for (const fs::path& entry : fs::directory_iterator(folder, missing)) {
    if (depth > 32 || !is_directory(symlink_status(entry, missing))) continue;
    const auto part = Repository::at(entry);
    if (part) parts.push_back(*part);
    if (!part) add_parts(entry, parts, closed, depth + 1);
    for (const char* name : {"worktrees", "modules"}) {
      if (part) add_parts(entry / name, parts, closed, depth + 1);
    }
  }
}

}  // namespace

std::optional<Repository> Repository::at(const fs::path& entry) {
  std::error_code missing;
  Repository found{
      .top = entry.filename() == ".git" ? entry.parent_path() : fs::path(),
      .own = is_directory(entry, missing) ? resolved(entry) : target_of(entry, "gitdir: ")};
  if (found.own.empty() || !is_git_folder(found.own)) return std::nullopt;
  found.common = target_of(found.own / "commondir");
  if (found.common.empty()) found.common = found.own;
  return found;
}

std::optional<Repository> Repository::around(const fs::path& folder, const fs::path& home) {
  const fs::path real_home = resolved(home);
  for (fs::path top = folder; top == folder || !sandbox::is_within(real_home, top);
       top = top.parent_path()) {
    // As in git, another user's repository above the folder counts for nothing.
    const auto status = sandbox::status_of(top / ".git");
    if (status && (top == folder || status->st_uid == geteuid())) {
      if (auto found = at(top / ".git")) return found;
    }
    if (!top.has_relative_path()) break;
  }
  return std::nullopt;
}

bool Repository::is_mutual() const {
  if (own != common) {
    return own.parent_path() == common / "worktrees" && target_of(own / "gitdir") == top / ".git";
  }
  if (sandbox::is_within(own, top)) return true;
  const Keys keys =
      read_keys(Format::kGit, read_settings(own / "config").value_or("")).value_or(Keys());
  const auto work_tree = keys.find({"core", "", "worktree"});
  return work_tree != keys.end() && resolved(own / work_tree->second) == top;
}

std::vector<Repository> Repository::with_parts(std::vector<fs::path>& closed) const {
  std::vector<Repository> parts{*this};
  for (const char* name : {"worktrees", "modules"}) add_parts(common / name, parts, closed, 0);
  return parts;
}

bool Repository::tracks(const fs::path& file, std::string_view content) const {
  const proxy::Descriptor index = trust::open_to_read(own / "index");
  const off_t end = index ? lseek(index.get(), 0, SEEK_END) : 0;
  const auto size = static_cast<std::size_t>(end);
  void* bytes = end > 0 ? mmap(nullptr, size, PROT_READ, MAP_PRIVATE, index.get(), 0) : MAP_FAILED;
  if (bytes == MAP_FAILED) return false;
  const auto unmap = [size](void* start) { munmap(start, size); };
  const std::unique_ptr<void, decltype(unmap)> mapping(bytes, unmap);
  // Every version of the index holds ids as they are, so searching it takes the place of a parser.
  const auto has = [&](const std::string& text) {
    return !text.empty() && memmem(bytes, size, text.data(), text.size()) != nullptr;
  };
  const auto templates = {".example", ".sample", ".template", ".dist"};
  if (std::ranges::count(templates, file.extension().native()) > 0 &&
      has(file.lexically_relative(top).native() + '\0')) {
    return true;
  }
  std::string converted(content);
  return has(blob_id(content, EVP_sha1())) || has(blob_id(content, EVP_sha256())) ||
         (std::erase(converted, '\r') > 0 && has(blob_id(converted, EVP_sha1())));
}

}  // namespace stashbase::launcher::project
