#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <cstdlib>

#include "launcher/embedded.h"
#include "launcher/program.h"
#include "launcher/project/survey.h"
#include "launcher/run/clients.h"
#include "launcher/sandbox/files.h"
#include "policy/text.h"

namespace stashbase::launcher::project {
namespace {

namespace fs = std::filesystem;
using Kind = Rule::Kind;

constexpr std::string_view kState = "it is an agent's own state";
constexpr std::string_view kLogin = "it is an agent's login";
constexpr std::string_view kSettings = "an agent would act on it outside the sandbox";

bool is_listed(const Key& key, const std::vector<std::string>& patterns) {
  return std::ranges::any_of(patterns, [&](std::string_view pattern) {
    for (const std::string& name : key) {
      if (pattern.empty()) break;
      const std::string part(policy::take_until(pattern, '.'));
      if (fnmatch(part.c_str(), name.c_str(), 0) != 0) return false;
    }
    return pattern.empty();
  });
}

struct Agent {
  const profiles::Folders& folders;
  const BoundPlaceholder& bound;
  Survey& survey;
  fs::path state;
  bool moved = false;

  fs::path path_of(const std::string& name) const {
    return name.starts_with('~') ? folders.absolute(name) : state / name;
  }

  void protect(const fs::path& path, bool mask) const {
    const bool has_strings =
        path.extension() == ".toml" || path.extension().native().starts_with(".json");
    const auto text = mask && has_strings ? read_settings(path) : std::nullopt;
    if (std::string masked = text ? masked_strings(*text, bound) : ""; text && masked != text) {
      survey.add(Kind::kMasked, path, kSettings).content = std::move(masked);
    } else {
      survey.add(Kind::kReserved, path, kSettings);
    }
  }

  void protect_project(const std::vector<std::string>& names) const {
    for (const std::string& name : names) {
      const fs::path path = folders.working / name;
      std::error_code missing;
      // Git would show a mask as a change to a tracked file, and a link may lead anywhere.
      const auto text = canonical(path, missing) == path ? read_settings(path) : std::nullopt;
      const auto tracks = [&](const Repository& repository) {
        return repository.top == survey.root && repository.tracks(path, text.value_or(""));
      };
      protect(path, text && std::ranges::none_of(survey.repositories, tracks));
    }
  }

  void copy(profiles::Table mixed) const {
    const auto moved_to = texts(mixed, "moved_to");
    const fs::path file =
        path_of(moved && !moved_to.empty() ? moved_to[0] : texts(mixed, "file").at(0));
    const Format format = file.extension() == ".toml" ? Format::kToml : Format::kJson;
    Measure& measure = survey.add(Kind::kPrivateCopy, file, kSettings);
    measure.create = true;
    const auto initial = texts(mixed, "initial");
    const char* empty = format == Format::kJson ? "{}\n" : "";
    const std::string text = read_settings(file).value_or(initial.empty() ? empty : initial[0]);
    measure.content = masked_strings(text, bound);
    measure.as_it_is = measure.content == text;
    measure.mixture = {
        format,
        [inert = texts(mixed, "inert")](const Key& key, auto&&...) {
          return is_listed(key, inert);
        },
        [kept = texts(mixed, "remembered")](const Key& key) { return is_listed(key, kept); }};
  }

  void protect_state(profiles::Table& table, bool runs) const {
    survey.add(Kind::kWritable, state, kState).create = true;
    for (const std::string& name : texts(table, "logins")) {
      const bool present = sandbox::status_of(path_of(name)).has_value();
      survey.add(present ? Kind::kHidden : Kind::kReserved, path_of(name), kLogin);
      if (!present || !runs) continue;
      survey.notes.push_back(
          fmt::format("the login in {} is hidden. The agent uses the keys that the profile binds.",
                      policy::printable(folders.shortened(path_of(name)).native())));
    }
    const auto show = [&](const std::string& name) {
      // A dotfile manager links these to a folder that the agent would not see.
      std::error_code missing;
      if (name.starts_with('~') || is_symlink(path_of(name), missing)) {
        survey.add(Kind::kVisible, path_of(name), kSettings);
      }
      protect(path_of(name), true);
    };
    std::ranges::for_each(texts(table, "settings"), show);
    std::vector<std::string> scratch = texts(table, "scratch");
    for (const std::string& name : texts(table, "generated")) {
      std::error_code missing;
      if (fs::is_empty(path_of(name), missing) || missing) {
        scratch.push_back(name);
      } else {
        show(name);
      }
    }
    for (const std::string& name : scratch)
      survey.add(Kind::kScratch, path_of(name), kSettings).create = true;
    const auto mixed = table.take("mixed");
    for (const profiles::Value& entry : mixed ? mixed->tables() : std::vector<profiles::Value>()) {
      if (const auto keys = entry.table()) copy(*keys);
    }
  }
};

}  // namespace

void survey_agents(const profiles::Folders& folders, std::string_view program,
                   const BoundPlaceholder& bound, Survey& survey) {
  const auto file = std::ranges::find(embedded_files(), "project/agents.toml", &EmbeddedFile::name);
  profiles::Document document(std::string(file->name), file->text);
  for (const profiles::Value& entry : document.root().rest()) {
    auto table = entry.table();
    if (!table) continue;
    Agent agent{folders, bound, survey, folders.absolute(texts(*table, "state").at(0))};
    for (const std::string& variable : texts(*table, "moved_by")) {
      const char* folder = std::getenv(variable.c_str());
      agent.moved = folder != nullptr && *folder != '\0';
      if (agent.moved) agent.state = folders.absolute(folder);
    }
    agent.protect_project(texts(*table, "project"));
    const bool runs = program == entry.name();
    if (runs || sandbox::status_of(agent.state) || !find_program(entry.name()).empty()) {
      agent.protect_state(*table, runs);
    }
  }
  document.finish();
}

}  // namespace stashbase::launcher::project
