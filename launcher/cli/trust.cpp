#include "launcher/run/trust.h"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/confirm.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "policy/text.h"
#include "profiles/parse.h"

namespace stashbase::cli {
namespace {

namespace trust = launcher::trust;
using profiles::Folders;
using profiles::shown;

void print_result(const Arguments& arguments, std::string_view key, boost::json::array items,
                  std::string_view text) {
  print(arguments.has("--json")
            ? boost::json::serialize(boost::json::object{{key, std::move(items)}}) + '\n'
            : std::string(text));
}

int list(const Arguments& arguments, const Folders& folders) {
  boost::json::array items;
  std::string text;
  for (const trust::Record& record : trust::all_records(folders)) {
    if (!record.trusted || record.hash == trust::kAbsent) continue;
    const std::string time =
        fmt::format("{:%Y-%m-%dT%H:%M:%SZ}",
                    fmt::gmtime(static_cast<std::time_t>(record.time / 1'000'000'000)));
    const std::string file = policy::printable(record.file.native());
    items.push_back(
        boost::json::object{{"file", file}, {"sha256", record.hash}, {"trusted_at", time}});
    text += fmt::format("{}  {:.12}  {}\n", time, record.hash, file);
  }
  print_result(arguments, "trusted", items, text.empty() ? "No profile is trusted.\n" : text);
  return 0;
}

int revoke(const Arguments& arguments, const profiles::Selection& selection,
           const Folders& folders) {
  for (const auto& file : profiles::candidate_files(selection, folders)) {
    const auto record = trust::read_record(folders, file);
    if (!record || !record->trusted || !trust::remove_record(folders, file)) continue;
    print_result(arguments, "revoked", {policy::printable(file.native())},
                 shown(file, folders) + " is no longer trusted.\n");
    return 0;
  }
  throw std::runtime_error(
      fmt::format("\"{}\" is not trusted. `stashbase agent trust --list` shows what is.",
                  policy::printable(selection.name)));
}

int grant(const Arguments& arguments, const profiles::Selection& selection,
          const Folders& folders) {
  const profiles::ProfileText profile = profiles::find_profile(selection, folders);
  // A file that is not a profile may be one of secrets.
  profiles::parse_profile(profile, folders);
  const trust::History history(folders);
  auto verdicts = trust::judge_removed(selection, profile, folders, history);
  if (!profile.file.empty()) verdicts.push_back(trust::judge(profile, false, folders, history));

  boost::json::array items;
  std::string text;
  for (const trust::Verdict& verdict : verdicts) {
    const std::string file = shown(verdict.present.file, folders);
    const bool known = verdict.state == trust::State::kTrusted;
    const std::string review = known ? "" : trust::review_of(verdict, folders);
    const bool asks = !known && !arguments.has("--yes") && can_confirm();
    if (asks && !trust::confirm_review(review, "Trust this?")) {
      note("nothing more is trusted.");
      return 1;
    }
    if (!known) trust::grant(verdict, folders);
    items.push_back(boost::json::object{{"file", policy::printable(verdict.present.file.native())},
                                        {"sha256", verdict.present.hash},
                                        {"was", trust::name_of(verdict.state)},
                                        {"review", review}});
    text += fmt::format("{}{} is {}.\n", asks ? "" : review, file,
                        known                                    ? "trusted already"
                        : verdict.present.hash == trust::kAbsent ? "accepted as removed"
                                                                 : "now trusted");
  }
  if (verdicts.empty()) {
    text = fmt::format(
        "{} is built in and needs no trust. For the others, see `stashbase agent "
        "profiles list`.\n",
        profile.name);
  }
  print_result(arguments, "trusted", items, text);
  return 0;
}

int run(const Arguments& arguments) {
  const auto folders = Folders::from_environment();
  if (arguments.has("--list")) {
    if (has_profile_option(arguments) || !arguments.operands.empty() || arguments.has("--revoke")) {
      throw std::invalid_argument("--list shows every trusted profile. Drop the other arguments.");
    }
    return list(arguments, folders);
  }
  profiles::Selection selection = selected_profile(arguments);
  if (!arguments.operands.empty()) {
    if (arguments.has("--profile") || arguments.has("--policy-file")) {
      throw std::invalid_argument("the profile is named twice. Drop PROFILE or the option.");
    }
    selection.name = arguments.operands.front();
  }
  return (arguments.has("--revoke") ? revoke : grant)(arguments, selection, folders);
}

}  // namespace

Command trust_command() {
  return {
      .name = "agent trust",
      .summary = "Review a profile and let runs use it as it is now",
      .options = with_profile_choice({
          {"--yes", "", "Do not ask at the terminal"},
          {"--list", "", "List the trusted profiles of all projects"},
          {"--revoke", "", "Take the trust back"},
      }),
      .operand = {Operand::Kind::kOptional, "PROFILE", "The profile; coding by default"},
      .examples = {{"See what changed in this repository's profile, and trust it",
                    "stashbase agent trust coding"},
                   {"Be asked again before the next run", "stashbase agent trust --revoke coding"}},
      .run = run,
  };
}

}  // namespace stashbase::cli
