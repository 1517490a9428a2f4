// Whether a request may go: by the policy, by the user's answer, and by each later policy.
#include <fmt/format.h>

#include "proxy/exchange.h"
#include "proxy/secrets/git_offer.h"

namespace stashbase::proxy {
namespace {

constexpr std::size_t kMaxHeldMebibytes = 256;

Failure denial(const policy::Decision& decision, const policy::Request& request) {
  return {{kDeniedStatus, code_of(decision.verdict)}, describe(decision, request)};
}

}  // namespace

std::optional<Failure> Exchange::check_audit() {
  const std::string& problem = pipeline_.recorder.problem();
  if (problem.empty()) return std::nullopt;
  return Failure{kAuditFailed, "nothing is sent while the audit log cannot be written: " + problem};
}

std::optional<Failure> Exchange::read_head() {
  if (auto failure = check_audit()) return failure;
  policy::Request& request = outcome_.request;
  auto malformed = normalise(head_, tunnel_ ? &*tunnel_ : nullptr, request, origin_);
  outcome_.scheme = origin_.scheme();
  if (malformed) return malformed;
  if (!origin_.tls()) {
    const policy::Authority* route = pipeline_.pool.settings().route(request.authority);
    request.cleartext = !policy::is_loopback((route ? *route : request.authority).host);
  }
  for (login::Login& login : pipeline_.logins) {
    if (login.is_token_request(request)) renewed_ = &login;
    if (auto failure = login.recognise(head_.fields)) return failure;
  }
  return std::nullopt;
}

void Exchange::hold(Wait wait) {
  wait_ = wait;
  note_progress();
  // No upstream is there yet to ask for the body.
  if (!head_.fields.find("expect")) return;
  head_.fields.remove_if([](auto name) { return policy::equal_ignoring_case(name, "expect"); });
  client_.send_head({.status = 100, .reason = "Continue"});
}

// They count until the exchange is over, as what was read from them is kept that long.
std::optional<Failure> Exchange::count_held(std::size_t bytes) {
  if (pipeline_.held_bytes + bytes > kMaxHeldMebibytes << 20) {
    return Failure{.kind = kBodiesHeld,
                   .message = fmt::format("the bodies that are held to be inspected or signed "
                                          "have reached {} MiB. Send fewer at a time",
                                          kMaxHeldMebibytes),
                   .retry_after = std::chrono::seconds(1)};
  }
  pipeline_.held_bytes += bytes;
  held_bytes_ += bytes;
  return std::nullopt;
}

policy::Decision Exchange::decide() {
  policy::Decision decision = policy::decide(*policy_, outcome_.request);
  outcome_.rule = decision.rule;
  outcome_.operation = decision.operation;
  reach_ = decision.reach;
  return decision;
}

bool Exchange::lacks_consent(const policy::Decision& decision) {
  return decision.asks() && !agreed_ && !pipeline_.approvals.agreed_for_run(outcome_);
}

// The facts are known. A request that waits for an answer comes through here again.
void Exchange::admit() {
  policy::Request& request = outcome_.request;
  pipeline_.credentials.find(head_, request, places_);
  if (take_git_offer(head_.fields, request, *policy_, pipeline_.credentials)) {
    pipeline_.credentials.find(head_, request, places_);
  }
  if (renewed_) request.secrets = {renewed_->settings().policy_index};

  const policy::Decision decision = decide();
  if (lacks_consent(decision)) return ask(decision);
  stop_asking();
  if (!decision.allowed()) return fail(denial(decision, request));
  if (const auto refusal = pipeline_.budgets.charge(decision.charged)) return fail(*refusal);
  if (renewed_) return note_progress();
  if (const auto refusal = signing_.begin(head_, origin_.authority.host, places_))
    return fail(*refusal);
  signing_.awaits_body() ? hold(Wait::kWholeBody) : forward();
}

void Exchange::ask(const policy::Decision& decision) {
  // The user is not troubled with what a budget would refuse.
  auto refusal = pipeline_.budgets.check(decision.charged);
  if (!refusal) refusal = pipeline_.approvals.ask(*this, outcome_, decision.asking);
  if (refusal) {
    stop_asking();
    return fail(*refusal);
  }
  wait_ = Wait::kAnswer;
  note_progress();
  client_.set_paused(true);
}

// Only a new policy gets here while the question is still open.
void Exchange::stop_asking() {
  if (std::exchange(wait_, Wait::kNone) != Wait::kAnswer) return;
  pipeline_.approvals.leave(*this, "reload");
  client_.set_paused(false);
}

void Exchange::on_agreed() {
  agreed_ = true;
  if (const auto failure = check_audit()) return fail(*failure);
  admit();
  take_end();
}

void Exchange::on_withdrawn() {
  release();
  client_.abort();
}

Passage::Fate Exchange::judge_again() {
  policy_ = pipeline_.policy;
  if (!active_) return Fate::kKept;
  outcome_.policy = policy_.get();
  outcome_.rule = nullptr;
  if (list_filter_) list_filter_->follow(*policy_);
  if (wait_ == Wait::kFacts || wait_ == Wait::kAnswer) return judge_waiting_again();
  const auto failure = judge_admitted_again();
  if (!failure) return Fate::kKept;
  fail({failure->kind, "the policy has changed, and " + failure->message});
  return Fate::kEnded;
}

Passage::Fate Exchange::judge_waiting_again() {
  const bool asked = wait_ == Wait::kAnswer;
  inspector_.begin(*policy_, head_, outcome_.request);
  outcome_.operation = nullptr;
  outcome_.request.facts.clear();
  if (!inspector_.read(body_, body_ended_ || !head_.has_body)) {
    stop_asking();
    hold(Wait::kFacts);
    return Fate::kKept;
  }
  admit();
  take_end();
  if (!active_) return Fate::kEnded;
  return asked && wait_ != Wait::kAnswer ? Fate::kReleased : Fate::kKept;
}

// It has been charged, and is not again.
std::optional<Failure> Exchange::judge_admitted_again() {
  const bool whole = !head_.has_body || (body_ended_ && body_.size() == outcome_.request_bytes);
  inspector_.catch_up(*policy_, head_.has_body ? body_ : std::string_view(), whole);
  const policy::Reach dialled_within = reach_;
  const policy::Decision decision = decide();
  if (!decision.allowed()) return denial(decision, outcome_.request);
  if (lacks_consent(decision)) return Failure{kRevoked, describe(decision, outcome_.request)};
  if (upstream_ && reach_ < needed_reach_) {
    return Failure{kRevoked, fmt::format("no rule lets {} have an address that is not public",
                                         origin_.authority.to_string())};
  }
  if (dial_ && reach_ != dialled_within) {
    cancel_dial();
    dial();
  }
  return std::nullopt;
}

}  // namespace stashbase::proxy
