#include <fmt/format.h>
#include <unistd.h>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <cerrno>
#include <cstring>

#include "launcher/cli/command.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/program.h"
#include "launcher/run/trust_git.h"
#include "profiles/agreement.h"
#include "profiles/layers.h"
#include "profiles/parse.h"
#include "profiles/problem.h"
#include "profiles/warnings.h"

namespace stashbase::cli {
namespace {

namespace fs = std::filesystem;
namespace json = boost::json;
using policy::printable;
using profiles::Folders;
using profiles::Warning;

constexpr std::size_t kMostWarningsShown = 100;

struct Report {
  std::string label;
  std::string errors_text;
  json::array errors;
  std::vector<Warning> warnings;

  void add_error(std::string_view key, const std::string& message) {
    errors_text += fmt::format("{}: {}: {}\n", printable(label), key, printable(message));
    errors.push_back({{"key", key}, {"message", printable(message)}});
  }
};

// The file is never opened: a password manager may serve it as a pipe, and ask each time.
bool check_readable(const fs::path& file, std::string_view key, const Folders& folders,
                    Report& report) {
  std::error_code absent;
  const int error = fs::is_directory(file, absent)    ? EISDIR
                    : access(file.c_str(), R_OK) == 0 ? 0
                                                      : errno;
  if (error == 0) return true;
  report.add_error(key, fmt::format("cannot read {}: {}. Create it, or correct the path.",
                                    folders.shortened(file).native(), std::strerror(error)));
  return false;
}

bool others_can_read(fs::path file) {
  const auto grants = [](const fs::path& path, fs::perms wanted) {
    std::error_code error;
    const fs::perms given = fs::status(path, error).permissions();
    return !error && (given & wanted) != fs::perms::none;
  };
  if (!grants(file, fs::perms::others_read)) return false;
  while (file.has_relative_path()) {
    file = file.parent_path();
    if (!grants(file, fs::perms::others_exec)) return false;
  }
  return true;
}

bool git_tracks(const fs::path& file) {
  const auto listed = launcher::trust::read_from_git(
      file.parent_path(), {"--literal-pathspecs", "ls-files", "--", file.filename()});
  return listed && !listed->empty();
}

void check_files(const profiles::Profile& profile, const Folders& folders, Report& report) {
  const auto shown = [&](const fs::path& path) { return folders.shortened(path).string(); };
  const auto add_warning = [&](const char* code, const char* key, std::string message) {
    report.warnings.push_back({code, {key, report.label}, std::move(message)});
  };
  std::error_code absent;
  if (!profile.secret_file.empty() &&
      check_readable(profile.secret_file, "file", folders, report)) {
    const fs::path file = fs::canonical(profile.secret_file, absent);
    if (!absent && git_tracks(file)) {
      add_warning("secret_file_tracked", "file",
                  fmt::format("git tracks {}. Take it out with `git rm --cached`, ignore it, and "
                              "replace every key that was committed.",
                              shown(file)));
    }
    if (!absent && others_can_read(file)) {
      add_warning("secret_file_readable", "file",
                  fmt::format("other users can read {}. Close it with `chmod 600`.", shown(file)));
    }
  }
  for (const fs::path& file : profile.upstream.ca_files) {
    check_readable(file, "upstream.ca_files", folders, report);
  }
  for (const auto& [effect, pattern, origin, note, modest] : profile.files) {
    using Effect = policy::FileRule::Effect;
    // To deny what is not there yet is prudent.
    if (effect == Effect::kDenyRead || effect == Effect::kDenyWrite) continue;
    if (fs::status(pattern.base, absent).type() != fs::file_type::not_found) continue;
    report.warnings.push_back(
        {"missing_path", origin,
         fmt::format("{} does not exist. Create it, or correct the path.", shown(pattern.base))});
  }
  for (const profiles::Binding& secret : profile.secrets) {
    if (secret.command.empty() || !launcher::find_program(secret.command.front()).empty()) continue;
    report.warnings.push_back({"command_not_found", secret.origin,
                               "the program of its command was not found. Install it, or correct "
                               "the first word of `command`."});
  }
}

Report report_on(const profiles::Selection& selection, const Folders& folders) {
  Report report{.label = selection.name};
  try {
    const profiles::ProfileText text = profiles::find_profile(selection, folders);
    report.label = profiles::label_of(text, folders);
    profiles::Profile profile = profiles::parse_profile(text, folders);
    report.warnings = profiles::warnings_of(profile, text, folders);
    check_files(profile, folders, report);
    profiles::add_layers(selection, folders, profile);
    std::ranges::move(profiles::disagreements_of(profile), std::back_inserter(report.warnings));
  } catch (const profiles::InvalidProfile& invalid) {
    report.errors_text = std::string(invalid.what()) + '\n';
    if (invalid.problems().size() > profiles::InvalidProfile::kMostShown) {
      report.errors_text += "Add --json for all of them.\n";
    }
    for (const profiles::Problem& problem : invalid.problems()) {
      report.errors.push_back({{"line", problem.position.line},
                               {"column", problem.position.column},
                               {"message", printable(problem.message)}});
    }
  } catch (const std::runtime_error& error) {
    report.errors_text = printable(error.what()) + '\n';
    report.errors.push_back(json::object{{"message", printable(error.what())}});
  }
  return report;
}

std::string to_text(const Report& report) {
  const std::string label = printable(report.label);
  const std::size_t count = report.warnings.size();
  std::string text;
  for (std::size_t i = 0; i < std::min(count, kMostWarningsShown); ++i) {
    const auto& [code, origin, message] = report.warnings[i];
    text += fmt::format(
        "{}{}: {} {}: {} [{}]\n", label, origin.line == 0 ? "" : fmt::format(":{}", origin.line),
        styled(Style::kStrong, "warning:"), printable(origin.key), printable(message), code);
  }
  if (count > kMostWarningsShown) {
    text +=
        fmt::format("... and {} more. Add --json for all of them.\n", count - kMostWarningsShown);
  }
  return fmt::format(
      "{}{}{} is {}{}\n", text, report.errors_text, label,
      report.errors.empty() ? styled(Style::kGood, "valid") : styled(Style::kBad, "invalid"),
      count == 0 ? "" : fmt::format(", with {} warning{}", count, count == 1 ? "" : "s"));
}

std::string to_json(const Report& report) {
  json::array warnings;
  for (const auto& [code, origin, message] : report.warnings) {
    json::object warning = {
        {"code", code}, {"key", printable(origin.key)}, {"message", printable(message)}};
    if (origin.line != 0) warning["line"] = origin.line;
    warnings.push_back(std::move(warning));
  }
  json::object result = {{"valid", report.errors.empty()}, {"file", printable(report.label)}};
  result["errors"] = report.errors;
  result["warnings"] = std::move(warnings);
  return json::serialize(result) + '\n';
}

int validate(const Arguments& arguments) {
  if (arguments.has("--remote")) {
    throw std::invalid_argument(
        "--remote is not supported: it needs Stashbase's hosted service. Drop it to check the "
        "profile for a local run.");
  }
  const Report report = report_on(selected_profile(arguments), Folders::from_environment());
  print(arguments.has("--json") ? to_json(report) : to_text(report));
  return report.errors.empty() ? 0 : 1;
}

}  // namespace

Command validate_command() {
  return {
      .name = "agent validate",
      .summary = "Check a profile for errors and risky rules; no secret is read",
      .options = with_profile_options({{.name = "--remote", .hidden = true}}),
      .examples = {{"Check the repository's profile",
                    "stashbase agent validate --profile coding --profile-source directory"},
                   {"Check a file, for a script",
                    "stashbase agent validate --policy-file ci.toml --json"}},
      .run = validate,
  };
}

}  // namespace stashbase::cli
