#include "launcher/run/observed.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <unordered_set>

#include "launcher/live/recall.h"
#include "profiles/layers.h"
#include "profiles/parse.h"

namespace stashbase::launcher {
namespace {

namespace audit = proxy::audit;
using audit::LoggedEvent;
using policy::printable;
using profiles::Folders;

constexpr std::size_t kMostUses = 100'000;
constexpr std::size_t kMostNamed = 10;

std::string latest_session(const Folders& folders) {
  const auto line =
      audit::latest_event(folders.audit(), {.wanted = [&](const LoggedEvent& event) {
                            return event.raw("action") == R"("session_started")" &&
                                   event.text("directory") == folders.working.native();
                          }});
  if (line) return LoggedEvent(*line).text("session_id");
  throw std::runtime_error(
      "the audit log holds no run in this folder. Run the agent first, or name a run: `stashbase "
      "agent logs --action session_started` lists them.");
}

live::LoggedRun run_named(std::string& id, const Folders& folders) {
  id = policy::lowered(policy::trimmed(id));
  if (const std::string_view session = audit::session_of(id); !session.empty())
    id = std::string(session);
  const auto start =
      audit::is_session(id) ? audit::session_start(folders.audit(), id) : std::nullopt;
  if (auto run = start ? live::run_of(LoggedEvent(*start), folders) : std::nullopt)
    return std::move(*run);
  throw std::runtime_error(
      fmt::format("the audit log holds no run \"{}\". `stashbase agent logs --action "
                  "session_started` lists them.",
                  printable(id)));
}

// By its name where that finds the same file: trust goes by how a profile was chosen.
profiles::Selection selection_of(const live::LoggedRun& run) {
  profiles::Selection selection = run.selection;
  if (run.source == name_of(profiles::Source::kFile)) return selection;
  selection.policy_file.clear();
  if (run.source != name_of(profiles::Source::kDirectory)) {
    selection.search = profiles::Selection::Search::kGlobal;
  } else if (profiles::candidate_files(selection, run.folders).front() !=
             run.selection.policy_file) {
    return run.selection;
  }
  return selection;
}

class Collector {
 public:
  explicit Collector(Observed& observed) : observed_(observed), policy_(observed.profile.rules) {}

  void add(const LoggedEvent& event) {
    const std::string action = event.text("action");
    if (action == "lookup_denied") unread_hosts_.insert(event.text("destination_host"));
    const bool passed = action == "allowed" || action == "injected" ||
                        (action == "failed" && !event.raw("rule").empty());
    if (!passed && action != "denied") return;
    const std::string denial = passed ? "" : event.text("reason");
    std::string key = denial;
    for (const char* field :
         {"scheme", "destination_host", "destination_port", "method", "path", "method_overrides",
          "operations", "resources", "binding_name", "other_credential"}) {
      key.append("\n").append(event.raw(field));
    }
    if (!seen_.insert(std::move(key)).second) return;
    if (seen_.size() > kMostUses) {
      throw std::runtime_error(fmt::format(
          "these runs made over {} different requests. Learn from a shorter run.", kMostUses));
    }
    try {
      if (auto request = live::request_of(event, observed_.profile, &policy_)) {
        observed_.uses.push_back({std::move(*request), denial});
      } else if (!passed) {
        unread_hosts_.insert(event.text("destination_host"));
      }
    } catch (const std::invalid_argument&) {
      ++of_other_secrets_;
    }
  }

  void finish(std::size_t damaged) {
    std::vector<std::string>& notes = observed_.notes;
    for (const auto& use : observed_.uses) unread_hosts_.erase(use.request.authority.host);
    if (!unread_hosts_.empty()) {
      std::vector<std::string> hosts(unread_hosts_.begin(), unread_hosts_.end());
      hosts.resize(std::min(hosts.size(), kMostNamed));
      notes.push_back(printable(fmt::format(
          "{}{} was refused before any request was read. `stashbase agent explain` can say more.",
          fmt::join(hosts, ", "), unread_hosts_.size() > kMostNamed ? " and more" : "")));
    }
    if (of_other_secrets_ > 0) {
      notes.push_back(
          fmt::format("Requests with a secret that the profile lacks were passed over: {}.",
                      of_other_secrets_));
    }
    if (damaged > 0)
      notes.push_back(fmt::format("Damaged lines of the log were passed over: {}.", damaged));
  }

 private:
  Observed& observed_;
  const policy::Policy policy_;
  std::unordered_set<std::string> seen_;
  std::set<std::string> unread_hosts_;
  std::size_t of_other_secrets_ = 0;
};

}  // namespace

Observed observe(const Folders& folders, std::vector<std::string> sessions,
                 const profiles::ProfileText* profile) {
  if (sessions.empty()) sessions.push_back(latest_session(folders));
  const live::LoggedRun first = run_named(sessions.front(), folders);
  Observed observed;
  observed.folders = profile != nullptr ? folders : first.folders;
  observed.selection = selection_of(first);
  observed.text =
      profile != nullptr ? *profile : profiles::find_profile(observed.selection, observed.folders);
  profiles::Selection layers = first.selection;
  for (std::string& session : sessions) {
    const live::LoggedRun run = run_named(session, folders);
    if (profile == nullptr && (run.selection.name != first.selection.name ||
                               run.selection.policy_file != first.selection.policy_file)) {
      throw std::runtime_error("these runs used different profiles. Choose one with --profile.");
    }
    std::ranges::copy(run.selection.layers, std::back_inserter(layers.layers));
  }
  observed.profile = profiles::parse_profile(observed.text, observed.folders);
  profiles::add_layers(layers, observed.folders, observed.profile);

  Collector collector(observed);
  std::size_t damaged = 0;
  for (const std::string& session : sessions) {
    damaged += audit::read_events(folders.audit(), {.session = session},
                                  [&](const LoggedEvent& event) { collector.add(event); });
  }
  collector.finish(damaged);
  observed.sessions = std::move(sessions);
  return observed;
}

}  // namespace stashbase::launcher
