#include "launcher/live/save.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <system_error>

#include "launcher/run/revisions.h"
#include "launcher/run/trust.h"
#include "launcher/run/trust_files.h"
#include "launcher/writing.h"
#include "policy/files.h"
#include "profiles/digest.h"
#include "profiles/parse.h"
#include "profiles/problem.h"

namespace stashbase::launcher::live {
namespace {

namespace fs = std::filesystem;
using profiles::Folders;
using profiles::ProfileText;
using profiles::shown;
using proxy::Descriptor;
using Outcome = Saved::Outcome;

[[noreturn]] void throw_unsaved(const fs::path& file, const Folders& folders) {
  const std::string cause = std::generic_category().message(errno);
  throw std::runtime_error(fmt::format(
      "cannot save {}: {}. It is as it was. Check that you may write it and its folder.",
      shown(file, folders), cause));
}

// The new text, on disk beside the file that it is to replace. Its name does not end in .toml, so
// it is no profile, and it is always the same, so the next save clears what a killed one left.
class Draft {
 public:
  Draft(const fs::path& target, std::string_view text, const Folders& folders)
      : folders_(folders),
        target_(target),
        name_(fmt::format(".{:.16}.saving", profiles::sha256(target.filename().native()))) {
    std::error_code seen_below;
    fs::create_directories(target.parent_path(), seen_below);
    folder_.reset(open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!folder_) throw_unsaved(target, folders);
    struct stat old {};
    const bool replaces = fstatat(folder_.get(), target.filename().c_str(), &old, 0) == 0;
    if (replaces && access(target.c_str(), W_OK) != 0) throw_unsaved(target, folders);
    discard();
    const Descriptor file(openat(folder_.get(), name_.c_str(),
                                 O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666));
    // A group that cannot be kept must not pass its access on to another.
    if (file && replaces && fchown(file.get(), old.st_uid, old.st_gid) != 0 &&
        fchown(file.get(), static_cast<uid_t>(-1), old.st_gid) != 0) {
      old.st_mode = static_cast<mode_t>((old.st_mode & 0707) | ((old.st_mode & 07) << 3));
    }
    if (!file || !write_all(file.get(), text) ||
        (replaces && fchmod(file.get(), old.st_mode & 0777) != 0) || fsync(file.get()) != 0) {
      discard();
      throw_unsaved(target, folders);
    }
  }
  ~Draft() { discard(); }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  // Editors take no lock of ours, so the file is read once more at the last moment.
  bool replace(const std::string* expected) const {
    const fs::path name = target_.filename();
    const Descriptor file(
        openat(folder_.get(), name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    const bool as_expected = expected != nullptr
                                 ? trust::read_regular(file, expected->size()) == *expected
                                 : !file && errno == ENOENT;
    if (!as_expected) return false;
    if (renameat(folder_.get(), name_.c_str(), folder_.get(), name.c_str()) != 0) {
      throw_unsaved(target_, folders_);
    }
    fsync(folder_.get());
    return true;
  }

 private:
  void discard() const {
    const int cause = errno;
    unlinkat(folder_.get(), name_.c_str(), 0);
    errno = cause;
  }

  const Folders& folders_;
  fs::path target_;
  std::string name_;
  Descriptor folder_;
};

// A sandbox covers the folders of profiles whole, so a rename in one opens nothing. That does not
// hold for such a folder that is yet to be made, or for a file elsewhere that is covered by itself.
void refuse_if_exposed(const fs::path& target, const ProfileText& present,
                       const trust::History& history, const Folders& folders) {
  using enum policy::FileRule::Effect;
  if (history.going().empty()) return;
  std::vector<policy::FileRule> rules;
  try {
    rules = profiles::parse_profile(present, folders).files;
  } catch (const profiles::InvalidProfile&) {
    rules.clear();  // No run has these rules.
  }
  std::error_code absent;
  std::vector<fs::path> reserved{fs::weakly_canonical(folders.config, absent)};
  for (const trust::Run& run : history.going()) {
    rules.push_back({kReadWrite, {.base = fs::weakly_canonical(run.project, absent)}});
    reserved.push_back(fs::weakly_canonical(run.project / ".stashbase", absent));
  }
  const auto is_writable = [&](const fs::path& path) {
    return policy::decide_file(rules, path.native(), policy::FileAccess::kWrite).allowed;
  };
  for (const fs::path& folder : reserved) {
    if (!policy::lies_in(target.native(), folder.native())) continue;
    if (fs::exists(folder, absent) || !is_writable(folder.parent_path())) return;
    throw std::runtime_error(fmt::format(
        "{} cannot be made while an agent runs that could make it too. End the run, then save.",
        shown(folder, folders)));
  }
  if (is_writable(target) || !is_writable(target.parent_path())) return;
  throw std::runtime_error(fmt::format(
      "{} is protected but its folder is not, so a running agent could write it as it is saved. "
      "End the run first, or keep the profile in .stashbase/agents.",
      shown(target, folders)));
}

// As find_profile(), except that an edit of no file finds none while there is none.
ProfileText present_profile(const Edit& edit, const Folders& folders, bool& is_absent) {
  const fs::path first = profiles::candidate_files(edit.profile, folders).front();
  std::error_code error;
  is_absent = edit.base == trust::kAbsent && !fs::exists(fs::symlink_status(first, error));
  if (is_absent) return {edit.profile.name, profiles::Source::kFile, first};
  if (!edit.profile.policy_file.empty() &&
      (trust::is_virtual(first) || fs::is_other(fs::status(first, error)))) {
    throw std::runtime_error(shown(first, folders) +
                             " is not a regular file, so it cannot be saved. Copy it to one.");
  }
  return profiles::find_profile(edit.profile, folders);
}

// What the store knows of the profile before a save.
struct Standing {
  std::vector<trust::Verdict> removed;  // profiles before it, which a run removed
  std::optional<trust::Verdict> own;    // nothing if there is no file yet
  std::string review;                   // of what the user has not seen
  bool trusted = false;                 // whether the new text is, or is only used
};

Standing standing_of(const Edit& edit, const ProfileText& present, bool has_file,
                     const trust::History& history, const Folders& folders) {
  Standing standing;
  standing.removed = trust::judge_removed(edit.profile, present, folders, history);
  for (const trust::Verdict& verdict : standing.removed) {
    standing.review += trust::review_of(verdict, folders);
  }
  const std::string hash = profiles::sha256(edit.text);
  if (!has_file) {
    const auto last = trust::read_record(folders, destination(present, folders));
    standing.trusted = last && last->trusted && last->hash == hash;
    return standing;
  }
  const bool asked_for = edit.profile.search == profiles::Selection::Search::kDirectory;
  trust::Verdict verdict = trust::judge(present, asked_for, folders, history);
  standing.own = verdict;
  if (verdict.passes()) {
    // To name a repository's file is to use it, not to trust it for the runs that do not name it.
    standing.trusted = verdict.state == trust::State::kTrusted;
  } else if (verdict.last && verdict.last->hash == hash && present.text != edit.text) {
    standing.trusted = verdict.last->trusted;  // The edit undoes all that was not seen.
  } else {
    verdict.present.hash = hash;
    verdict.present.text = edit.text;
    standing.review += trust::review_of(verdict, folders);
    standing.trusted = true;
  }
  return standing;
}

Saved write(const Folders& folders, const Edit& edit) {
  // One save at a time. The lock lies where no agent can hold it.
  const Descriptor lock = trust::open_to_append(trust::store(folders) / "saving");
  TEMP_FAILURE_RETRY(flock(lock.get(), LOCK_EX));
  bool is_absent = false;
  Saved saved;
  saved.profile = present_profile(edit, folders, is_absent);
  saved.fingerprint = is_absent ? trust::kAbsent : profiles::sha256(saved.profile.text);
  const auto ending = [&](Outcome outcome) {
    saved.outcome = outcome;
    return saved;
  };
  const ProfileText present = saved.profile;
  const bool is_built_in = present.file.empty();
  const bool has_file = !is_absent && !is_built_in;
  const fs::path file = destination(present, folders);
  const ProfileText next{present.name, is_built_in ? profiles::Source::kGlobal : present.source,
                         file, edit.text};
  if (edit.text.size() > profiles::kMaxProfileBytes) {
    throw std::runtime_error(fmt::format("a profile may be {} MiB at most. Remove some rules.",
                                         profiles::kMaxProfileBytes >> 20));
  }
  profiles::parse_profile(next, folders);
  if (saved.fingerprint != edit.base) return ending(Outcome::kConflict);
  const bool differs = is_absent || edit.text != present.text;
  if (!differs && is_built_in) return ending(Outcome::kUnchanged);

  const trust::History history(folders);
  const Standing standing = standing_of(edit, present, has_file, history, folders);
  if (!standing.review.empty() && !edit.reviewed) {
    saved.review = standing.review;
    return ending(Outcome::kNeedsReview);
  }
  if (differs) {
    const fs::path target = fs::weakly_canonical(file);
    refuse_if_exposed(target, present, history, folders);
    const Draft draft(target, edit.text, folders);
    // First, so that the text that gives way can always be restored.
    trust::keep_last_text(file, folders);
    if (is_built_in) {
      revisions::record(folders, file, present.text, "built in");
    } else if (standing.own && !standing.own->passes()) {
      revisions::record(folders, file, present.text, "found when it was replaced",
                        revisions::Author::kUnknown);
    } else if (has_file) {
      revisions::record(
          folders, file, present.text,
          revisions::has_any(folders, file) ? revisions::kHandEdit : revisions::kFirstSeen);
    }
    if (!draft.replace(has_file ? &present.text : nullptr)) return ending(Outcome::kConflict);
  }
  // Of the text that was given, never of what the file holds by now.
  saved.profile = next;
  saved.fingerprint = profiles::sha256(edit.text);
  for (const trust::Verdict& verdict : standing.removed) trust::grant(verdict, folders);
  trust::write_record(
      folders,
      {.file = file, .hash = saved.fingerprint, .trusted = standing.trusted, .text = edit.text});
  saved.revision = revisions::record(folders, file, edit.text, edit.cause);
  return ending(differs ? Outcome::kSaved : Outcome::kUnchanged);
}

}  // namespace

fs::path destination(const ProfileText& profile, const Folders& folders) {
  return profile.file.empty() ? folders.global_profiles() / (profile.name + ".toml") : profile.file;
}

Saved save(const Folders& folders, const Edit& edit) {
  Saved saved = write(folders, edit);
  if (saved.revision != 0) saved.runs = reload(folders, saved.profile.file);
  return saved;
}

}  // namespace stashbase::launcher::live
