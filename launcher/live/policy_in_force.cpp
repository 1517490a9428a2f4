#include "launcher/live/policy_in_force.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "launcher/live/succession.h"
#include "launcher/run/refusals.h"
#include "launcher/run/trust.h"
#include "profiles/difference.h"
#include "profiles/digest.h"
#include "profiles/parse.h"
#include "profiles/problem.h"

namespace stashbase::launcher::live {
namespace {

namespace fs = std::filesystem;
using profiles::Profile;
using profiles::ProfileText;
using profiles::Source;
using Outcome = Reloaded::Outcome;

constexpr const char* kNoWidening =
    "with --no-sandbox the agent could make this change itself, so the run takes only changes that "
    "allow less. Restart it to allow more.";

bool widens(const Profile& before, const Profile& after, const profiles::Folders& folders) {
  const auto decisions_of = [](const Profile& profile) {
    Profile part;
    part.rules = profile.rules;
    part.secrets = profile.secrets;
    for (profiles::Binding& secret : part.secrets) secret.from = secret.env = "";
    return part;
  };
  return profiles::difference(decisions_of(before), decisions_of(after), folders).widens();
}

}  // namespace

const policy::Rule* asking_rule(const policy::Rules& rules) {
  std::vector lists{&rules.network, &rules.exceptions};
  for (const policy::SecretRules& secret : rules.secrets) lists.push_back(&secret.rules);
  for (const std::vector<policy::Rule>* list : lists) {
    const auto found = std::ranges::find_if(*list, &policy::Rule::asks);
    if (found != list->end()) return &*found;
  }
  return nullptr;
}

void refuse_asking_without_sandbox(const policy::Rules& rules) {
  if (const policy::Rule* rule = asking_rule(rules)) {
    refuse(rule->origin,
           "\"ask\" cannot be enforced with --no-sandbox, where the agent could answer for itself. "
           "Leave that option out, or make the rule allow or deny");
  }
}

PolicyInForce::PolicyInForce(const RunOptions& options, const profiles::Folders& folders,
                             const ProfileText& text, const Profile& profile,
                             std::shared_ptr<const policy::Policy> policy, proxy::Proxy& proxy)
    : options_(options),
      folders_(folders),
      first_text_(text),
      first_(profile),
      proxy_(proxy),
      policy_(std::move(policy)),
      fingerprint_(profile.fingerprint) {}

fs::path PolicyInForce::file() const {
  if (!saved_text().file.empty()) return saved_text().file;
  for (const fs::path& copy : profiles::candidate_files(options_.profile, folders_)) {
    if (std::error_code absent; exists(copy, absent)) return copy;
  }
  return {};
}

std::optional<ProfileText> PolicyInForce::place_of(const fs::path& file) const {
  const ProfileText& now = saved_text();
  const auto is_meant = [&](const fs::path& own) {
    std::error_code absent;
    return own == file || equivalent(own, file, absent);
  };
  if (!now.file.empty()) {
    if (is_meant(now.file)) return ProfileText{now.name, now.source, now.file};
    return std::nullopt;
  }
  for (const fs::path& copy : profiles::candidate_files(options_.profile, folders_)) {
    const bool is_global = copy.parent_path() == folders_.global_profiles();
    if (is_meant(copy))
      return ProfileText{now.name, is_global ? Source::kGlobal : Source::kDirectory, copy};
  }
  return std::nullopt;
}

Profile PolicyInForce::compose(const ProfileText& text) const {
  Profile profile = profiles::parse_profile(text, folders_);
  inherit(first_, profile);
  drop_unbound_secrets(first_, profile);
  return profile;
}

Widening PolicyInForce::widen(const ProfileText& text, const std::string& event) const {
  return live::widen(text, event, folders_,
                     [&](const ProfileText& version) { return compose(version); });
}

std::optional<Reloaded> PolicyInForce::reload(const fs::path& file) {
  auto text = place_of(file);
  if (!text) return std::nullopt;
  Reloaded refusal{.outcome = Outcome::kRefused};
  std::string logged;
  try {
    return take(std::move(*text));
  } catch (const profiles::InvalidProfile& invalid) {
    refusal.problem = invalid.what();
    logged = "the profile is invalid";  // The message quotes the file.
  } catch (const std::exception& error) {
    logged = refusal.problem = error.what();
  }
  proxy_.record({"policy_refused",
                 {{"profile_file", file.native()}, {"message", logged}},
                 "a change to the profile was not applied: " + logged});
  return refusal;
}

Reloaded PolicyInForce::take(ProfileText text) {
  refuse_if_revoked();
  const std::string file = profiles::shown(text.file, folders_);
  // Opening a named pipe would wait for ever.
  if (std::error_code absent; is_other(status(text.file, absent)))
    throw std::runtime_error(file + " is not a regular file. Replace it with one.");
  text.text = profiles::read_text(text.file, folders_);
  Reloaded result;
  result.needs_restart = keys_needing_restart(profiles::parse_profile(first_text_, folders_),
                                              profiles::parse_profile(text, folders_), folders_);
  if (text.text == saved_text().text && text.file == saved_text().file) return result;

  // The socket has no say in what is applied: the record of trust has.
  const bool asked_for = options_.profile.search == profiles::Selection::Search::kDirectory;
  const trust::Verdict verdict = trust::judge(text, asked_for, folders_, trust::History(folders_));
  if (!verdict.passes() || !verdict.last || verdict.last->hash != verdict.present.hash) {
    throw std::runtime_error(
        file + " holds a change that you have not confirmed. Review it: stashbase agent reload");
  }

  ProfileText widened = text;
  std::vector<Grant> kept;
  for (const Grant& grant : grants_) {
    const auto was_accepted = [&](const std::string& caution) {
      return std::ranges::count(grant.cautions, caution) > 0;
    };
    std::optional<Widening> again;
    try {
      again = widen(widened, grant.event);
    } catch (const std::exception&) {
      again.reset();  // Its secret is gone, or no rule can allow it now.
    }
    if (again && std::ranges::all_of(again->cautions, was_accepted)) {
      widened.text = std::move(again->text);
      kept.push_back(grant);
    } else {
      result.notes.push_back(fmt::format(
          "{} is no longer allowed for this run: the new text stands against it.", grant.request));
    }
  }
  enforce(widened, result);
  grants_ = std::move(kept);
  widened_ = std::move(widened);
  fingerprint_ = verdict.present.hash;
  proxy_.record({"policy_reloaded",
                 {{"profile_source", std::string(name_of(text.source))},
                  {"profile_file", text.file.native()},
                  {"policy_fingerprint", fingerprint_},
                  {"needs_restart", fmt::to_string(fmt::join(result.needs_restart, ","))}}});
  reloaded_ = std::move(text);
  return result;
}

void PolicyInForce::enforce(const ProfileText& text, Reloaded& result) {
  Profile next = compose(text);
  if (!contained()) {
    refuse_asking_without_sandbox(next.rules);
    if (widens(profile(), next, folders_)) throw std::runtime_error(kNoWidening);
  }
  for (const profiles::Binding& secret : profile().secrets) {
    if (std::ranges::count(next.secrets, secret.name, &profiles::Binding::name) == 0)
      result.notes.push_back(fmt::format("The secret {} has stopped working.", secret.name));
  }
  policy_ = std::make_shared<const policy::Policy>(next.rules);
  const std::size_t ended = proxy_.set_policy(policy_, next.ask_timeout).ended;
  if (ended > 0) {
    result.notes.push_back(
        fmt::format("{} open request{} ended.", ended, ended == 1 ? " was" : "s were"));
  }
  later_ = std::move(next);
  result.outcome = Outcome::kApplied;
}

Widening PolicyInForce::propose(const std::string& event) const {
  refuse_if_revoked();
  if (!contained()) throw std::runtime_error(kNoWidening);
  return widen(text(), event);
}

Reloaded PolicyInForce::grant(const std::string& event, const std::string& expected) {
  Widening widening = propose(event);
  if (profiles::sha256(widening.text) != expected)
    throw std::runtime_error("the run's policy has changed meanwhile. Try again.");
  ProfileText widened = text();
  widened.text = std::move(widening.text);
  Reloaded result;
  enforce(widened, result);
  widened_ = std::move(widened);
  grants_.push_back({event, widening.request, std::move(widening.cautions)});
  proxy_.record({"policy_widened",
                 {{"for_event", widening.event_id}, {"message", widening.request}},
                 fmt::format("{} was allowed for this run alone.", widening.request)});
  return result;
}

void PolicyInForce::revoke() {
  if (revoked_) return;
  policy::Rule all;
  all.hosts = {policy::HostPattern::parse("*")};
  all.origin.key = "`stashbase agent sessions revoke`";
  policy::Rules rules;
  rules.deny_hosts.push_back(std::move(all));
  proxy_.record({"session_revoked", {}, "this run was revoked, and all its requests denied."});
  proxy_.set_policy(std::make_shared<const policy::Policy>(std::move(rules)));
  revoked_ = true;
}

void PolicyInForce::refuse_if_revoked() const {
  if (revoked_) throw std::runtime_error("the run has been revoked, for good. Start another.");
}

}  // namespace stashbase::launcher::live
