#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/history.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/run/revisions.h"
#include "launcher/run/trust_git.h"
#include "profiles/difference.h"
#include "profiles/parse.h"

namespace stashbase::cli {
namespace {

namespace fs = std::filesystem;
namespace json = boost::json;
using launcher::trust::read_from_git;
using policy::printable;
using profiles::Difference;
using profiles::Folders;

struct Side {
  std::string label;
  profiles::Profile profile;
};

// The id of what `name` means to git.
std::optional<std::string> look_up(const std::string& name, const Folders& folders) {
  const auto id = read_from_git(folders.working,
                                {"rev-parse", "--verify", "--quiet", "--end-of-options", name});
  return id ? std::optional(std::string(policy::trimmed(*id))) : std::nullopt;
}

// `path` is as git reads it in REV:PATH.
std::optional<std::string> text_at(const std::string& tree, const std::string& path,
                                   const Folders& folders) {
  const auto id = look_up(tree + ':' + path, folders);
  if (!id) return std::nullopt;
  auto text = read_from_git(folders.working, {"cat-file", "blob", *id});
  if (text && text->size() <= profiles::kMaxProfileBytes) return text;
  throw std::runtime_error(
      fmt::format("cannot read {} from git. Check that it is a file of at most {} MiB, and that it "
                  "has been fetched.",
                  printable(path), profiles::kMaxProfileBytes >> 20));
}

// A profile that does not exist yet allows nothing. One that is gone gives way to another of its
// name, which may allow anything, so only the earlier side `may_be_absent`.
Side read_side(const std::string& operand, const profiles::Selection& selection,
               const Folders& folders, bool may_be_absent) {
  std::error_code error;
  const fs::file_status status = fs::status(folders.absolute(operand), error);
  if (fs::exists(status) && !fs::is_directory(status)) {
    return {operand, profiles::parse_profile(
                         profiles::find_profile({.policy_file = operand}, folders), folders)};
  }
  // To git, "@3" could only be a branch of that odd name.
  if (operand.starts_with('@') && operand.size() > 1 && policy::is_digit(operand[1])) {
    const fs::path file = file_with_history(selection, folders);
    auto text = launcher::revisions::read(folders, file, revision_number(operand)).text;
    return {"revision " + operand.substr(1),
            profiles::parse_profile(
                {selection.name, profiles::Source::kFile,
                 folders.working / (file.filename().string() + operand), std::move(text)},
                folders)};
  }
  const std::size_t colon = operand.find(':');
  const std::string revision = operand.substr(0, colon);
  const auto tree = look_up(revision + "^{tree}", folders);
  if (!tree) {
    throw std::runtime_error(fmt::format(
        "\"{}\" is neither a file nor a revision that git finds here. Give a file, a revision such "
        "as main, or REV:PATH; a revision needs git, and a repository that you own.",
        printable(operand)));
  }
  const fs::path selected = selection.policy_file.empty()
                                ? folders.directory_profiles() / (selection.name + ".toml")
                                : folders.absolute(selection.policy_file.native());
  const bool has_path = colon != std::string::npos;
  const std::string path =
      has_path ? operand.substr(colon + 1) : selected.lexically_relative(folders.working).string();
  const std::string label = revision + ':' + path;
  if (auto text = text_at(*tree, has_path ? path : "./" + path, folders)) {
    return {label, profiles::parse_profile({selection.name, profiles::Source::kFile,
                                            folders.working / label, std::move(*text)},
                                           folders)};
  }
  if (may_be_absent && !has_path) return {label + " (absent, so it allows nothing)", {}};
  throw std::runtime_error(
      fmt::format("{} has no {}. Choose the profile with --profile, or give REV:PATH.",
                  printable(revision), printable(path)));
}

int diff(const Arguments& arguments) {
  const Folders folders = Folders::from_environment();
  const profiles::Selection selection = selected_profile(arguments);
  const Side before = read_side(arguments.operands.at(0), selection, folders, true);
  const Side after = read_side(arguments.operands.at(1), selection, folders, false);
  const Difference difference = profiles::difference(before.profile, after.profile, folders);
  if (arguments.has("--json")) {
    json::object result = {{"widens", difference.widens()},
                           {"before", printable(before.label)},
                           {"after", printable(after.label)}};
    result["changes"] = to_json(difference);
    print(json::serialize(result) + '\n');
  } else {
    print(fmt::format("{}{} from {} to {}\n", difference.to_text(),
                      difference.widens()          ? styled(Style::kBad, "Access widens")
                      : difference.entries.empty() ? styled(Style::kGood, "Access is unchanged")
                                                   : styled(Style::kGood, "Access only narrows"),
                      printable(before.label), printable(after.label)));
  }
  return difference.widens() ? 1 : 0;
}

}  // namespace

Command policy_diff_command() {
  return {
      .name = "agent policy diff",
      .summary = "Say what profile B newly allows or denies; exit 1 if access widens",
      .options = {{"--profile", "NAME", "The profile that a revision means; coding by default"},
                  {"--policy-file", "FILE", "The file that a revision means"}},
      .operand = {Operand::Kind::kPair, "A B",
                  "Each a file, a git revision, REV:PATH, or @N of the history"},
      .examples = {{"Review a branch", "stashbase agent policy diff main HEAD"},
                   {"Compare two revisions of the history", "stashbase agent policy diff @1 @2"},
                   {"Review an edit before you commit it",
                    "stashbase agent policy diff HEAD .stashbase/agents/coding.toml"}},
      .run = diff,
  };
}

}  // namespace stashbase::cli
