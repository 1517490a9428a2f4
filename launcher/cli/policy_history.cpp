#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/history.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/run/revisions.h"
#include "launcher/run/trust_files.h"
#include "profiles/digest.h"
#include "profiles/parse.h"

namespace stashbase::cli {
namespace {

namespace fs = std::filesystem;
namespace json = boost::json;
namespace revisions = launcher::revisions;
using policy::printable;
using profiles::Folders;
using revisions::Revision;

struct Result {
  json::object object;
  std::string text;
};

json::object describe(const Revision& revision) {
  return {{"number", revision.number},
          {"time", printable(revision.time)},
          {"author", printable(revision.author)},
          {"cause", printable(revision.cause)},
          {"sha256", revision.fingerprint}};
}

std::string line_of(const Revision& revision) {
  return printable(fmt::format("{:>4}  {}  {:10}  {}", revision.number, revision.time,
                               revision.author, revision.cause));
}

Result list(const fs::path& file, const Folders& folders) {
  namespace trust = launcher::trust;
  const auto present = trust::read_regular(trust::open_to_read(file), profiles::kMaxProfileBytes);
  const std::string fingerprint = present ? profiles::sha256(*present) : "";
  const std::vector<Revision> all = revisions::list(folders, file);
  const bool is_latest = !all.empty() && all.back().fingerprint == fingerprint;
  json::array items;
  std::string text;
  for (const Revision& revision : all) {
    const bool current = is_latest && &revision == &all.back();
    items.emplace_back(describe(revision)).as_object()["current"] = current;
    text += line_of(revision) + (current ? styled(Style::kGood, "  (current)") : "") + '\n';
  }
  const std::string name = shown(file, folders);
  if (all.empty()) {
    text = name + " has no revisions yet. The first run or save with it makes one.\n";
  } else if (!is_latest) {
    text += name + (present ? " has changed since.\n" : " is gone.\n");
  }
  return {{{"revisions", std::move(items)}}, text};
}

Result show(const fs::path& file, std::uint32_t number, const Folders& folders) {
  const Revision revision = revisions::read(folders, file, number);
  const std::string hidden = profiles::with_credentials_hidden(revision.text);
  Result result{describe(revision)};
  std::string_view rest = hidden;
  if (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
  while (!rest.empty()) {
    std::string line(policy::take_until(rest, '\n'));
    if (line.ends_with('\r')) line.pop_back();
    std::ranges::replace(line, '\t', ' ');
    result.text += printable(line) + '\n';
  }
  result.object["text"] = result.text;
  return result;
}

Result compare(const fs::path& file, const Arguments& arguments, const Folders& folders) {
  const auto text_of = [&](std::string_view number) {
    return revisions::read(folders, file, revision_number(number)).text;
  };
  const profiles::Comparison comparison =
      profiles::compare({.file = file, .text = text_of(arguments.value("--from").value_or(""))},
                        arguments.operands.empty() ? profiles::read_text(file, folders)
                                                   : text_of(arguments.operands[0]),
                        folders);
  return {to_json(comparison), comparison.to_text()};
}

int history(const Arguments& arguments) {
  const Folders folders = Folders::from_environment();
  const fs::path file = file_with_history(selected_profile(arguments), folders);
  Result result = arguments.has("--from") ? compare(file, arguments, folders)
                  : arguments.operands.empty()
                      ? list(file, folders)
                      : show(file, revision_number(arguments.operands[0]), folders);
  result.object["file"] = printable(file.native());
  print(arguments.has("--json") ? json::serialize(result.object) + '\n' : result.text);
  return 0;
}

}  // namespace

Command policy_history_command() {
  return {
      .name = "agent policy history",
      .summary = "List a profile's revisions, show one, or compare two",
      .options = with_profile_choice(
          {{"--from", "N", "Show what changed from this revision to REVISION, or to the file"}}),
      .operand = {Operand::Kind::kOptional, "REVISION", "The number of the revision to show"},
      .examples = {{"See who changed the profile, and when", "stashbase agent policy history"},
                   {"Compare two revisions", "stashbase agent policy history --from 1 3"}},
      .run = history,
  };
}

}  // namespace stashbase::cli
