#include <fmt/core.h>

#include <algorithm>
#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/terminal.h"
#include "launcher/program.h"
#include "launcher/run/revisions.h"
#include "launcher/run/trust_files.h"
#include "launcher/run/trust_git.h"
#include "launcher/run/trust_records.h"
#include "profiles/digest.h"
#include "profiles/parse.h"
#include "profiles/starter.h"
#include "profiles/variable_names.h"
#include "proxy/secrets/file.h"

namespace stashbase::cli {
namespace {

namespace fs = std::filesystem;
namespace trust = launcher::trust;
using profiles::Project;

std::vector<std::string> git_remotes(const fs::path& folder) {
  const std::string settings =
      trust::read_from_git(folder, {"config", "--null", "--get-regexp", R"(^remote\..*\.url$)"})
          .value_or("");
  std::vector<std::string> urls;
  for (std::string_view rest = settings; !rest.empty();) {
    std::string_view setting = policy::take_until(rest, '\0');
    policy::take_until(setting, '\n');
    urls.emplace_back(setting);
  }
  return urls;
}

std::vector<Project::EnvFile> env_files(const fs::path& folder) {
  std::vector<Project::EnvFile> files;
  std::error_code unreadable;
  for (const fs::path& file : fs::directory_iterator(folder, unreadable)) {
    const std::string name = file.filename();
    if ((name != ".env" && !name.starts_with(".env.")) || !fs::is_regular_file(file, unreadable)) {
      continue;
    }
    Project::EnvFile found{.name = name};
    for (const char* kind : {"example", "sample", "template", "dist"}) {
      found.is_sample = found.is_sample || name.ends_with(kind);
    }
    try {
      for (const auto& [variable, value] : proxy::read_secret_file(file)) {
        // A URL with a password, such as a database's, is no key that a header could carry.
        if (value.reveal().find("://") != std::string_view::npos) continue;
        // An empty value is one that is still to be filled in.
        if (profiles::looks_secret(variable, value.empty() ? "?" : value.reveal())) {
          found.secrets.push_back(variable);
        }
      }
    } catch (const std::runtime_error& error) {
      warn(fmt::format("left out: {}", error.what()));
    }
    std::ranges::sort(found.secrets);
    files.push_back(std::move(found));
  }
  std::ranges::sort(files, {}, &Project::EnvFile::name);
  return files;
}

// A global profile serves every project, so it takes nothing from this one.
Project survey(const fs::path& folder, bool global) {
  Project project{
      .has_file =
          [folder, global](std::string_view name) {
            std::error_code unreadable;
            return !global && fs::exists(folder / name, unreadable);
          },
      .has_program = [](std::string_view name) { return !launcher::find_program(name).empty(); },
  };
  if (global) return project;
  project.remotes = git_remotes(folder);
  project.env_files = env_files(folder);
  return project;
}

void check_new_name(std::string_view name) {
  const auto allowed = [](char c) {
    return policy::is_letter(c) || policy::is_digit(c) || c == '-' || c == '_' || c == '.';
  };
  if (std::ranges::all_of(name, allowed) && !name.starts_with('.') && !name.starts_with('-'))
    return;
  throw std::invalid_argument(
      fmt::format("\"{}\" is not a profile's name. Use letters, digits, - and _, as in api-review.",
                  policy::printable(name)));
}

int init(const Arguments& arguments) {
  using Search = profiles::Selection::Search;
  const auto folders = profiles::Folders::from_environment();
  const bool global = arguments.has("--global");
  profiles::Selection selection{.search = global ? Search::kGlobal : Search::kDirectory};
  if (!arguments.operands.empty()) selection.name = arguments.operands.front();
  check_new_name(selection.name);
  const fs::path file = profiles::candidate_files(selection, folders).front();
  const std::string shown = profiles::shown(file, folders);

  const std::string text = profiles::starter_profile(survey(folders.working, global));
  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  if (error) {
    throw std::runtime_error(
        fmt::format("cannot create the folder of {}: {}.", shown, error.message()));
  }
  const auto replaced = trust::read_regular(trust::open_to_read(file), profiles::kMaxProfileBytes);
  if (replaced && arguments.has("--force") && !fs::is_symlink(file, error)) {
    launcher::revisions::record(folders, file, *replaced, "found when it was replaced",
                                launcher::revisions::Author::kUnknown);
  }
  if (!trust::write_whole(file, text, 0666, arguments.has("--force"))) {
    throw std::runtime_error(shown +
                             " exists already. Choose another name, or add --force to replace it.");
  }
  launcher::revisions::record(folders, file, text, "init");
  trust::write_record(
      folders, {.file = file, .hash = profiles::sha256(text), .trusted = true, .text = text});

  if (arguments.has("--json")) {
    print(boost::json::serialize(boost::json::object{{"name", selection.name},
                                                     {"source", global ? "global" : "directory"},
                                                     {"file", policy::printable(file.native())}}) +
          '\n');
    return 0;
  }
  const bool is_default = selection.name == profiles::Selection().name;
  print(
      fmt::format("Created {0}. It allows nothing yet{1}.\n"
                  "  1. Open it, and switch on the grants that you want.\n"
                  "  2. stashbase agent validate{2}\n"
                  "  3. stashbase agent run{2} -- YOUR_AGENT\n",
                  shown, is_default ? ", and takes the place of the built-in profile" : "",
                  is_default ? "" : " --profile " + selection.name));
  return 0;
}

}  // namespace

Command init_command() {
  return {
      .name = "agent init",
      .summary = "Write a closed profile, with this project's likely grants ready to switch on",
      .options = {{"--force", "", "Replace the profile if it exists"},
                  {"--global", "", "Write it to your configuration, for all projects"}},
      .operand = {Operand::Kind::kOptional, "NAME", "The new profile; coding by default"},
      .examples = {{"Start this repository's profile", "stashbase agent init"},
                   {"Start one for all your projects", "stashbase agent init review --global"}},
      .run = init,
  };
}

}  // namespace stashbase::cli
