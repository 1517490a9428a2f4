#include "launcher/editor/target.h"

#include <fmt/core.h>

#include <algorithm>

#include "launcher/cli/history.h"
#include "launcher/live/save.h"
#include "launcher/run/trust.h"
#include "profiles/digest.h"
#include "profiles/edit/outline.h"
#include "profiles/parse.h"
#include "profiles/revisions/comparison.h"
#include "profiles/warnings.h"

namespace stashbase::launcher::editor {
namespace {

namespace fs = std::filesystem;
using profiles::Folders;
using profiles::ProfileText;
using profiles::Selection;
using profiles::Source;
using Search = Selection::Search;

// A built-in shares its id with the user's copy, which takes its place at the first save.
std::string id_of(const ProfileText& profile) {
  const Source source = profile.source == Source::kBuiltIn ? Source::kGlobal : profile.source;
  return fmt::format("{}:{}", name_of(source), profile.name);
}

// The profile that `selection` makes at its first save, if it finds none.
std::optional<ProfileText> yet_to_be_made(const Selection& selection, const Folders& folders) {
  const std::vector<fs::path> files = profiles::candidate_files(selection, folders);
  const auto is_there = [](const fs::path& file) {
    std::error_code error;
    return fs::symlink_status(file, error).type() != fs::file_type::not_found;
  };
  if (std::ranges::any_of(files, is_there)) return std::nullopt;
  if (!selection.policy_file.empty()) return ProfileText{selection.name, Source::kFile, files[0]};
  const auto others = profiles::available_profiles(selection.search, folders);
  if (std::ranges::count(others, selection.name, &ProfileText::name) > 0) return std::nullopt;
  return ProfileText{selection.name,
                     selection.search == Search::kGlobal ? Source::kGlobal : Source::kDirectory,
                     files[0]};
}

// The command line's own, if it is no other, then each that has a name. Their texts are not read.
std::vector<ProfileText> choices_of(const Selection& launched, const Folders& folders) {
  std::vector<ProfileText> choices;
  if (!launched.policy_file.empty()) {
    choices.push_back(
        {launched.name, Source::kFile, folders.absolute(launched.policy_file.native())});
  } else if (auto fresh = yet_to_be_made(launched, folders)) {
    choices.push_back(std::move(*fresh));
  }
  for (ProfileText& other : profiles::available_profiles(Search::kAuto, folders)) {
    if (std::ranges::count(choices, id_of(other), id_of) == 0) choices.push_back(std::move(other));
  }
  return choices;
}

Selection selection_of(std::string_view id, const Selection& launched, const Folders& folders) {
  if (id.empty()) return launched;
  const std::vector<ProfileText> choices = choices_of(launched, folders);
  const auto chosen = std::ranges::find(choices, id, id_of);
  if (chosen == choices.end()) throw std::runtime_error("that profile is gone. Choose another.");
  Selection selection = launched;
  if (chosen->source == Source::kFile) return selection;
  selection.name = chosen->name;
  selection.policy_file.clear();
  // To pick a repository's profile from a list is not to vouch for it, as kDirectory would.
  if (chosen->source != Source::kDirectory) {
    selection.search = Search::kGlobal;
  } else if (launched.search == Search::kGlobal) {
    selection.search = Search::kAuto;
  }
  return selection;
}

json::object line_json(const profiles::DiffLine& line) {
  const bool removed = line.sign == '-';
  return {{"kind", removed            ? "removed"
                   : line.sign == '+' ? "added"
                                      : "same"},
          {"before", removed ? line.number : 0},
          {"after", removed ? 0 : line.number},
          {"text", policy::printable(line.text)}};
}

// A new hunk begins wherever lines of `after` that are not blank have been left out.
json::array hunks_json(const std::vector<profiles::DiffLine>& lines, std::string_view after) {
  json::array hunks;
  json::array* hunk = nullptr;
  std::size_t number = 0;
  for (const profiles::DiffLine& line : lines) {
    while (line.sign != '-' && number < line.number) {
      const bool is_blank = policy::trimmed(policy::take_until(after, '\n')).empty();
      if (++number < line.number && !is_blank) hunk = nullptr;
    }
    if (hunk == nullptr)
      hunk = &hunks.emplace_back(json::object()).get_object()["lines"].emplace_array();
    hunk->emplace_back(line_json(line));
  }
  return hunks;
}

}  // namespace

Target::Target(const Selection& launched, const Folders& folders, std::string_view id)
    : launched_(launched), folders_(folders), selection_(selection_of(id, launched, folders)) {
  auto fresh = yet_to_be_made(selection_, folders);
  found_ = !fresh;
  stored_ = fresh ? std::move(*fresh) : profiles::find_profile(selection_, folders);
  // A file that is no profile may be one of secrets, so it is shown only if it is named like one.
  std::error_code dangling;
  if (exists() && fs::canonical(stored_.file, dangling).extension() != ".toml")
    profiles::parse_profile(stored_, folders);
}

ProfileText Target::with_text(std::string text) const {
  if (text.size() > profiles::kMaxProfileBytes) {
    throw std::invalid_argument(
        fmt::format("a profile may hold {} MiB at most.", profiles::kMaxProfileBytes >> 20));
  }
  const Source source = stored_.source == Source::kBuiltIn ? Source::kGlobal : stored_.source;
  return {stored_.name, source, file(), std::move(text)};
}

fs::path Target::file() const { return live::destination(stored_, folders_); }

std::string Target::fingerprint() const { return exists() ? profiles::sha256(stored_.text) : ""; }

std::string Target::base_for(const std::string& fingerprint) const {
  if (!fingerprint.empty()) return fingerprint;
  return stored_.source == Source::kBuiltIn ? profiles::sha256(stored_.text)
                                            : std::string(trust::kAbsent);
}

json::object Target::choice_json(const ProfileText& profile) const {
  return {{"id", id_of(profile)},
          {"name", policy::printable(profile.name)},
          {"source", name_of(profile.source)},
          {"file", profiles::shown(live::destination(profile, folders_), folders_)}};
}

json::array Target::choices_json() const {
  return array_of(choices_of(launched_, folders_), [&](auto& each) { return choice_json(each); });
}

json::object Target::trust_json() const {
  trust::Verdict verdict;
  if (exists()) {
    verdict = trust::judge(stored_, selection_.search == Search::kDirectory, folders_,
                           trust::History(folders_));
  }
  constexpr std::string_view kStates[] = {"trusted", "own", "untrusted", "changed",
                                          "changed_in_run"};
  return {{"state", kStates[static_cast<int>(verdict.state)]},
          {"passes", verdict.passes()},
          {"review", verdict.passes() ? "" : trust::review_of(verdict, folders_)}};
}

json::object Target::profile_json() const {
  json::object result = draft_json(stored_.text);
  for (const auto& member : choice_json(stored_)) result[member.key()] = member.value();
  result["exists"] = exists();
  result["fingerprint"] = fingerprint();
  result["trust"] = trust_json();
  result["choices"] = choices_json();
  return result;
}

json::object Target::draft_json(const std::string& text) const {
  const ProfileText draft = with_text(text);
  json::object result = {{"text", text}, {"outline", nullptr}};
  result["problems"].emplace_array();
  result["warnings"].emplace_array();
  try {
    result["outline"] = profiles::edit::outline(text);
    const profiles::Profile profile = profiles::parse_profile(draft, folders_);
    result["warnings"] = array_of(warnings_of(profile, draft, folders_), [](auto& warning) {
      return json::object{{"code", warning.code},
                          {"key", warning.origin.key},
                          {"line", warning.origin.line},
                          {"message", warning.message}};
    });
  } catch (const profiles::InvalidProfile& invalid) {
    result["problems"] = problems_json(invalid);
  }
  return result;
}

json::object Target::diff_json(std::string before, const std::string& after) const {
  return editor::diff_json(with_text(std::move(before)), with_text(after).text, folders_);
}

json::object diff_json(const ProfileText& before, const std::string& after,
                       const Folders& folders) {
  // Stand-ins hide the credentials of every reply, and show the user which of them changed.
  const profiles::Comparison comparison =
      compare(before, after, folders, profiles::Credentials::kShown);
  json::object result = {{"changes", nullptr},
                         {"widens", comparison.words && comparison.words->widens()}};
  result["hunks"] = hunks_json(comparison.lines, after);
  if (comparison.words) result["changes"] = cli::to_json(*comparison.words);
  return result;
}

json::array problems_json(const profiles::InvalidProfile& invalid) {
  return array_of(invalid.problems(), [](const profiles::Problem& problem) {
    // A message about a key begins with its whole name; `problem.key` is only the last part.
    const std::string key = problem.message.substr(0, problem.message.find(": "));
    const bool is_key =
        key != problem.message && (!problem.key.empty() || key.find(' ') == std::string::npos);
    return json::object{{"key", is_key ? key : ""},
                        {"line", problem.position.line},
                        {"column", problem.position.column},
                        {"message", problem.message}};
  });
}

}  // namespace stashbase::launcher::editor
