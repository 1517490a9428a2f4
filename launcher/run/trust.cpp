#include "launcher/run/trust.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "launcher/cli/confirm.h"
#include "launcher/cli/terminal.h"
#include "launcher/run/revisions.h"
#include "launcher/run/trust_git.h"
#include "policy/text.h"
#include "profiles/digest.h"
#include "profiles/layers.h"
#include "profiles/parse.h"
#include "profiles/revisions/comparison.h"

namespace stashbase::launcher::trust {
namespace {

namespace fs = std::filesystem;
using profiles::Folders;
using profiles::Selection;
using profiles::shown;
using profiles::Source;

// One word of a command that the user will paste into a shell.
std::string shell_word(std::string_view text) {
  const auto plain = [](char c) {
    return policy::is_letter(c) || policy::is_digit(c) ||
           std::string_view("_-./~").find(c) != std::string_view::npos;
  };
  if (std::ranges::all_of(text, plain)) return std::string(text);
  std::string word = "'";
  for (const char c : policy::printable(text)) word += c == '\'' ? "'\\''" : std::string(1, c);
  return word + '\'';
}

std::string trust_command(const Selection& selection, const Folders& folders) {
  if (!selection.policy_file.empty()) {
    const fs::path file = folders.shortened(folders.absolute(selection.policy_file.native()));
    return "stashbase agent trust --policy-file " + shell_word(file.native());
  }
  return "stashbase agent trust " + shell_word(selection.name) +
         (selection.search == Selection::Search::kGlobal ? " --profile-source global" : "");
}

std::string reason_of(const Verdict& verdict, const Folders& folders) {
  const std::string file = shown(verdict.present.file, folders);
  if (verdict.present.hash == kAbsent) {
    return file + " was removed during a run, so another profile would take its place.";
  }
  if (verdict.state == State::kChangedInRun) {
    return file + " changed or appeared during a run, so an agent may have written it.";
  }
  if (verdict.state == State::kChanged) return file + " has changed since you trusted it.";
  return file + (verdict.passes() ? " decides where your secrets go."
                                  : " comes with this repository and is not trusted yet. A profile "
                                    "decides where your secrets go, and can run commands.");
}

// Member by member: GCC 12 frees a nested aggregate twice if a later initialiser throws.
Verdict verdict_on(const fs::path& file, std::string_view hash, const Folders& folders) {
  Verdict verdict;
  verdict.present.file = file;
  verdict.present.hash = hash;
  verdict.last = read_record(folders, file);
  return verdict;
}

// A history that cannot be kept is no reason to stop the work.
// Returns the warning to give, if any.
std::string keep_revision(const Verdict& verdict, const Folders& folders) {
  const fs::path& file = verdict.present.file;
  if (verdict.present.hash == kAbsent || is_virtual(file)) return {};
  try {
    keep_last_text(file, folders);
    revisions::record(folders, file, verdict.present.text,
                      verdict.state == State::kChangedInRun ? "changed during a run, then trusted"
                      : revisions::has_any(folders, file)   ? revisions::kHandEdit
                                                            : revisions::kFirstSeen);
  } catch (const std::runtime_error& error) {
    return fmt::format("no revision was kept: {}", error.what());
  }
  return {};
}

// The revision is made from the record that gives way. If neither can be written, one error says
// so.
void remember(const Verdict& verdict, const Record& record, const Folders& folders) {
  const std::string warning = keep_revision(verdict, folders);
  write_record(folders, record);
  if (!warning.empty()) cli::warn(warning);
}

void obtain(const Verdict& verdict, const Selection& selection, const Folders& folders) {
  const std::string command = trust_command(selection, folders);
  if (!cli::can_confirm()) {
    throw std::runtime_error(fmt::format(
        "{} There is no terminal to ask at. Read it, then run `{}`.{}", reason_of(verdict, folders),
        command,
        verdict.state == State::kChangedInRun
            ? ""
            : " In CI, add --profile-source directory; to pass it over, --profile-source global."));
  }
  if (!confirm_review("stashbase: " + review_of(verdict, folders), "Trust this and run?")) {
    throw std::runtime_error(
        fmt::format("not trusted, so nothing was started. To trust it later, run `{}`.", command));
  }
  grant(verdict, folders);
}

}  // namespace

std::string_view name_of(State state) {
  constexpr std::string_view kNames[] = {"trusted", "not-needed", "untrusted", "changed",
                                         "changed-during-run"};
  return kNames[static_cast<int>(state)];
}

Verdict judge(const profiles::ProfileText& profile, bool asked_for, const Folders& folders,
              const History& history) {
  Verdict verdict = verdict_on(profile.file, profiles::sha256(profile.text), folders);
  verdict.present.text = profile.text;
  const std::string& hash = verdict.present.hash;
  const bool known = verdict.last && verdict.last->hash == hash;
  const bool was_trusted = verdict.last && verdict.last->trusted;
  const bool needs_trust = profile.source == Source::kDirectory && !asked_for;
  if (is_marked(folders, profile.file, hash) || history.is_changing(profile.file, hash) ||
      (!known && placed_during(history.periods(), profile.file, profile.text))) {
    verdict.state = State::kChangedInRun;
  } else if (known && was_trusted) {
    verdict.state = State::kTrusted;
  } else if (needs_trust) {
    verdict.state = was_trusted ? State::kChanged : State::kUntrusted;
  }
  // A text that was only used is no ground for trust: all of it is to be shown.
  if (needs_trust && !was_trusted) verdict.last.reset();
  return verdict;
}

std::vector<Verdict> judge_removed(const Selection& selection, const profiles::ProfileText& profile,
                                   const Folders& folders, const History& history) {
  std::vector<Verdict> verdicts;
  for (const fs::path& file : profiles::candidate_files(selection, folders)) {
    if (file == profile.file) break;
    if (!is_marked(folders, file, kAbsent) && !history.is_changing(file, kAbsent)) continue;
    verdicts.push_back(verdict_on(file, kAbsent, folders));
    verdicts.back().state = State::kChangedInRun;
  }
  return verdicts;
}

std::string review_of(const Verdict& verdict, const Folders& folders) {
  // With the last text again, it is the way back to it that was never seen.
  const bool compared = verdict.last && verdict.last->hash != verdict.present.hash;
  profiles::Comparison comparison =
      profiles::compare({.file = verdict.present.file, .text = compared ? verdict.last->text : ""},
                        verdict.present.text, folders, profiles::Credentials::kShown);
  if (!compared || verdict.present.hash == kAbsent) comparison.words.reset();
  return reason_of(verdict, folders) + '\n' + comparison.to_text();
}

void keep_last_text(const fs::path& file, const Folders& folders) {
  if (revisions::has_any(folders, file)) return;
  if (const auto last = read_record(folders, file); last && last->hash != kAbsent) {
    revisions::record(folders, file, last->text, revisions::kFirstSeen);
  }
}

bool confirm_review(const std::string& review, std::string_view question) {
  return std::fputs(review.c_str(), stderr) >= 0 && cli::confirm(question);
}

void grant(const Verdict& verdict, const Folders& folders) {
  Record record = verdict.present;
  record.trusted = true;
  remember(verdict, record, folders);
}

profiles::Profile Gate::admit(const Selection& selection, const Folders& folders) {
  const profiles::ProfileText text = profiles::find_profile(selection, folders);
  // Before it is shown: a file that is no profile may be one of secrets.
  profiles::Profile profile = profiles::parse_profile(text, folders);
  profiles::add_layers_without_kubeconfig(selection, folders, profile);
  const History history(folders);
  for (const Verdict& removed : judge_removed(selection, text, folders, history)) {
    obtain(removed, selection, folders);
  }
  if (text.source != Source::kBuiltIn) {
    const Verdict verdict =
        judge(text, selection.search == Selection::Search::kDirectory, folders, history);
    if (!verdict.passes()) {
      obtain(verdict, selection, folders);
    } else if (!verdict.last || verdict.last->hash != verdict.present.hash) {
      remember(verdict, verdict.present, folders);
    } else if (!revisions::has_any(folders, text.file)) {
      if (const std::string warning = keep_revision(verdict, folders); !warning.empty())
        cli::warn(warning);
    }
  }
  // What was put back as it had been is the user's to edit again.
  for (const fs::path& file : profiles::candidate_files(selection, folders)) {
    unmark(folders, file);
    if (file == text.file) break;
  }
  folders_ = folders;
  text_ = text;
  run_.emplace(folders, text);
  if (const std::string changes = uncommitted_changes(text, folders); !changes.empty()) {
    const std::string file = shown(text.file, folders);
    cli::warn(fmt::format("{} has {} changes. To review them: git diff HEAD -- {}", file, changes,
                          shell_word(file)));
  }
  return profile;
}

void Gate::open() const {
  if (run_) run_->start();
}

Gate::~Gate() {
  constexpr std::size_t kMostNamed = 10;
  if (!run_) return;
  try {
    const std::vector<fs::path> changed = run_->finish();
    for (std::size_t i = 0; i < std::min(changed.size(), kMostNamed); ++i) {
      cli::warn(shown(changed[i], folders_) +
                " changed during this run. No run will use the change until you have reviewed it.");
    }
    if (changed.size() > kMostNamed) cli::warn("so did more: stashbase agent profiles list");
  } catch (const std::exception& error) {
    // The run stays in the store as a killed one would, and the next command finishes it.
    cli::warn(error.what());
  }
}

}  // namespace stashbase::launcher::trust
