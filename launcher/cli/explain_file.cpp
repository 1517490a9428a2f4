#include "launcher/cli/explain_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <cstdlib>

#include "launcher/cli/effective.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/project/rules.h"
#include "launcher/run/file_view.h"
#include "policy/files.h"
#include "profiles/layers.h"

namespace stashbase::cli {
namespace {

namespace fs = std::filesystem;
namespace json = boost::json;
using policy::FileRule;
using policy::printable;
using profiles::Folders;
using Effect = FileRule::Effect;

fs::path real(const fs::path& path) {
  std::error_code error;
  const fs::path resolved = fs::weakly_canonical(path, error);
  return error ? path : resolved;
}

Effect effect_of(launcher::project::Rule::Kind kind) {
  using enum launcher::project::Rule::Kind;
  switch (kind) {
    case kWritable:
      return Effect::kReadWrite;
    case kVisible:
      return Effect::kReadOnly;
    case kScratch:
      return Effect::kPrivate;
    case kPrivateCopy:
      return Effect::kCopyOnWrite;
    case kHidden:
      return Effect::kDenyRead;
    default:
      return Effect::kDenyWrite;
  }
}

// All that a run would get, each for the file that its path leads to.
std::vector<FileRule> rules_of_run(const profiles::Profile& profile, const Folders& folders) {
  const policy::Origin base{.file = "layer base"};
  std::vector<FileRule> rules;
  for (const char* folder : {"/tmp", "/run", "/dev", "/proc"}) {
    rules.push_back({Effect::kPrivate, {.base = folder}, base, "the sandbox has its own"});
  }
  const char* path = std::getenv("PATH");
  std::ranges::move(launcher::view_files(profile, folders, {}, path ? path : "").rules,
                    std::back_inserter(rules));
  for (const auto& rule : launcher::project::rules_for(folders)) {
    rules.push_back({effect_of(rule.kind), {.base = rule.path}, base, std::string(rule.reason)});
  }
  for (FileRule& rule : rules) rule.pattern.base = real(rule.pattern.base);
  return rules;
}

std::string describe(const FileRule& rule, const Folders& folders) {
  constexpr std::string_view kWords[] = {"is read-only",
                                         "is writable",
                                         "is hidden",
                                         "cannot be changed",
                                         "is replaced by a folder of the agent's own",
                                         "is readable, and the agent changes only a copy"};
  const std::string_view layer = profiles::layer_of(rule.origin);
  return printable(fmt::format(
      "{}: {} {}{}", layer.empty() ? rule.origin.to_string() : "layer " + std::string(layer),
      folders.shortened(rule.pattern), kWords[static_cast<int>(rule.effect)],
      rule.note.empty() ? "" : " (" + rule.note + ')'));
}

// The one line that would allow it, if there is one.
std::string fix_for(const FileRule& rule, const fs::path& path, bool write,
                    const Folders& folders) {
  const std::string_view layer = profiles::layer_of(rule.origin);
  if (rule.effect != Effect::kDenyRead && rule.effect != Effect::kDenyWrite) {
    const std::string place = folders.shortened(path);
    return fmt::format("add {} = [{}] to the profile's [filesystem]",
                       write ? "read_write" : "read_only",
                       json::serialize(json::string_view(place)));
  }
  if (layer.empty()) return "remove that entry from the profile";
  if (profiles::find_layer(layer, folders).always) return {};
  return fmt::format(R"(add --skip-layer {0}, or skip_layers = ["{0}"] at the top of the profile)",
                     layer);
}

}  // namespace

std::string explain_file(const Arguments& arguments, const Folders& folders) {
  const bool write = arguments.has("--write");
  const auto access = write ? policy::FileAccess::kWrite : policy::FileAccess::kRead;
  const profiles::Profile profile = profiles::load_profile(selected_profile(arguments), folders);
  const fs::path asked = folders.absolute(arguments.value("--file").value_or(""));
  const fs::path path = real(asked);
  const std::vector<FileRule> rules = rules_of_run(profile, folders);
  const policy::FileDecision decision = policy::decide_file(rules, path.native(), access);
  const FileRule& rule = *decision.rule;  // The system's covers every path.
  const std::string fix = decision.allowed ? "" : fix_for(rule, path, write, folders);

  std::string note;
  const FileRule* written = policy::decide_file(profile.files, asked.native(), access).rule;
  if (decision.allowed && written && !written->pattern.rest.empty() &&
      (written->effect == Effect::kDenyRead || (write && written->effect == Effect::kDenyWrite))) {
    note =
        printable(fmt::format("{} of {} covers only the files that are found at the start of a run",
                              folders.shortened(written->pattern), written->origin.to_string()));
  }
  if (arguments.has("--json")) {
    json::array trace;
    for (const FileRule* step : decision.trace) trace.push_back(file_rule_fields(*step));
    json::object result = {{"decision", decision.allowed ? "allow" : "deny"},
                           {"operation", write ? "write" : "read"},
                           {"path", printable(path.native())}};
    result["rule"] = file_rule_fields(rule);
    result["trace"] = std::move(trace);
    if (!fix.empty()) result["fix"] = fix;
    if (!note.empty()) result["note"] = note;
    return json::serialize(result) + '\n';
  }
  std::string text = fmt::format(
      "{} {} {}{}\n  {}\n",
      decision.allowed ? styled(Style::kGood, "Allowed:") : styled(Style::kBad, "Denied:"),
      write ? "writing" : "reading", shown(asked, folders),
      path == asked ? "" : ", which leads to " + shown(path, folders), describe(rule, folders));
  if (!note.empty()) text += fmt::format("  {}.\n", note);
  if (!fix.empty()) text += fmt::format("To allow it, {}.\n", printable(fix));
  if (arguments.has("--verbose")) {
    text += "\nEvery rule that covers it. A deny wins, and otherwise the deepest:\n";
    for (const FileRule* step : decision.trace) text += "  " + describe(*step, folders) + '\n';
  }
  return text;
}

}  // namespace stashbase::cli
