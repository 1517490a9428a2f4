#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "launcher/live/control.h"
#include "launcher/live/widening.h"
#include "launcher/run/run.h"
#include "proxy/proxy.h"

namespace stashbase::launcher::live {

// The first rule that asks, or null.
const policy::Rule* asking_rule(const policy::Rules& rules);
// Throws if one asks: outside a sandbox, the agent could answer.
void refuse_asking_without_sandbox(const policy::Rules& rules);

// A run's policy, from its start through each change that the user makes. One thread uses it at a
// time, and all that it is given must outlive it. A change that fails leaves the policy as it was.
class PolicyInForce {
 public:
  PolicyInForce(const RunOptions& options, const profiles::Folders& folders,
                const profiles::ProfileText& text, const profiles::Profile& profile,
                std::shared_ptr<const policy::Policy> policy, proxy::Proxy& proxy);

  const profiles::Profile& profile() const { return later_ ? *later_ : first_; }
  const policy::Policy& policy() const { return *policy_; }
  const profiles::Folders& folders() const { return folders_; }
  const std::string& fingerprint() const { return fingerprint_; }
  bool contained() const { return options_.contained; }
  bool revoked() const { return revoked_; }
  // For a built-in, the copy that would take its place, if there is one.
  std::filesystem::path file() const;

  // Nothing if the run does not follow `file`.
  std::optional<Reloaded> reload(const std::filesystem::path& file);

  // With what was allowed for this run alone.
  const profiles::ProfileText& text() const { return widened_ ? *widened_ : saved_text(); }
  // `event` is a line of the audit log. These two throw std::runtime_error with the fix.
  Widening propose(const std::string& event) const;
  // `expected` is the SHA-256 of the text that the user was shown.
  Reloaded grant(const std::string& event, const std::string& expected);

  void revoke();

 private:
  // A request that was allowed for this run alone.
  struct Grant {
    std::string event;
    std::string request;
    std::vector<std::string> cautions;  // that the user accepted
  };

  const profiles::ProfileText& saved_text() const { return reloaded_ ? *reloaded_ : first_text_; }
  std::optional<profiles::ProfileText> place_of(const std::filesystem::path& file) const;
  profiles::Profile compose(const profiles::ProfileText& text) const;
  Widening widen(const profiles::ProfileText& text, const std::string& event) const;
  Reloaded take(profiles::ProfileText text);
  void enforce(const profiles::ProfileText& text, Reloaded& result);
  void refuse_if_revoked() const;

  const RunOptions& options_;
  const profiles::Folders& folders_;
  const profiles::ProfileText& first_text_;
  const profiles::Profile& first_;
  proxy::Proxy& proxy_;
  std::shared_ptr<const policy::Policy> policy_;
  std::string fingerprint_;
  std::optional<profiles::ProfileText> reloaded_;
  std::optional<profiles::ProfileText> widened_;
  std::optional<profiles::Profile> later_;
  std::vector<Grant> grants_;
  bool revoked_ = false;
};

}  // namespace stashbase::launcher::live
