#include <fmt/core.h>

#include <algorithm>
#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <map>
#include <tuple>

#include "launcher/cli/command.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/run/trust.h"
#include "policy/text.h"

namespace stashbase::cli {
namespace {

namespace trust = launcher::trust;
using profiles::ProfileText;
using profiles::Source;
using Search = profiles::Selection::Search;

std::string_view trust_of(const ProfileText& listed, const profiles::Folders& folders,
                          const trust::History& history) {
  if (listed.source == Source::kBuiltIn) return name_of(trust::State::kOwn);
  const Search search = listed.source == Source::kDirectory ? Search::kDirectory : Search::kGlobal;
  ProfileText text;
  try {
    text = profiles::find_profile({.name = listed.name, .search = search}, folders);
  } catch (const std::runtime_error&) {
    return "unreadable";
  }
  return name_of(trust::judge(text, false, folders, history).state);
}

int list(const Arguments& arguments) {
  const auto folders = profiles::Folders::from_environment();
  const trust::History history(folders);
  auto found = profiles::available_profiles(selected_profile(arguments).search, folders);
  // Sources are declared in the order of the search.
  std::ranges::sort(found, {}, [](const ProfileText& p) { return std::tie(p.name, p.source); });
  std::size_t width = 4;
  for (const ProfileText& profile : found) {
    width = std::max(width, policy::printable(profile.name).size());
  }
  const auto row = [&](std::string_view name, std::string_view source, std::string_view state,
                       std::string_view file) {
    const std::string line =
        fmt::format("{:{}}  {:9}  {:18}  {}", name, width, source, state, file);
    return std::string(policy::trimmed(line)) + '\n';
  };

  boost::json::array items;
  std::string table = row("NAME", "SOURCE", "TRUST", "FILE");
  std::map<std::string, Source> winners;
  for (const ProfileText& profile : found) {
    const auto [winner, is_first] = winners.emplace(profile.name, profile.source);
    const std::string name = policy::printable(profile.name);
    const std::string_view state = trust_of(profile, folders, history);
    boost::json::object item = {{"name", name},
                                {"source", name_of(profile.source)},
                                {"file", nullptr},
                                {"trust", state},
                                {"shadowed_by", nullptr}};
    std::string place;
    if (!profile.file.empty()) {
      item["file"] = policy::printable(profile.file.native());
      place = profiles::shown(profile.file, folders) + ' ';
    }
    if (!is_first) {
      item["shadowed_by"] = name_of(winner->second);
      place += fmt::format("(shadowed by the {} one)", name_of(winner->second));
    }
    items.push_back(std::move(item));
    table += row(name, name_of(profile.source), state, place);
  }
  if (arguments.has("--json")) {
    print(boost::json::serialize(boost::json::object{{"profiles", std::move(items)}}) + '\n');
  } else {
    print(found.empty() ? "This folder has no profile. Create one with `stashbase agent init`.\n"
                        : table);
  }
  return 0;
}

}  // namespace

Command profiles_list_command() {
  return {
      .name = "agent profiles list",
      .summary = "List the profiles, where each comes from and whether it is trusted",
      .options = {profile_source_option()},
      .examples = {{"List this repository's profiles",
                    "stashbase agent profiles list --profile-source directory"}},
      .run = list,
  };
}

}  // namespace stashbase::cli
