#include "proxy/approval/approvals.h"

#include <fmt/format.h>

#include <algorithm>

namespace stashbase::proxy {
namespace {

constexpr std::size_t kMaxWaiting = 64;
// A connection that is not read reports no hang-up, so it has to be looked at.
constexpr auto kSweepInterval = std::chrono::milliseconds(200);

// All that the user is shown. Lengths keep one part from passing for two.
std::string key_of(const audit::Outcome& outcome) {
  const policy::Request& request = outcome.request;
  std::string key = fmt::format("{} {} {} {} {} ", fmt::join(request.methods, ","), outcome.scheme,
                                request.authority.to_string(), fmt::join(request.secrets, ","),
                                request.other_credential);
  const auto add = [&](std::string_view text) { key += fmt::format("{}:{}", text.size(), text); };
  add(request.path);
  for (const policy::Operation& operation : request.facts.operations) {
    add(operation.name);
    add(operation.resource);
  }
  return key;
}

std::string subject_of(const Question& question) {
  const policy::Request& request = question.request;
  return fmt::format("{} {}{}", request.methods.front(), request.authority.to_string(),
                     policy::printable(request.path));
}

Failure unanswered(const Question& question) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(question.deadline - question.asked);
  return {kAskTimeout,
          fmt::format("{} needs the user's approval, and none came within {}s. Send it again while "
                      "the user answers with `stashbase agent approve` or in `stashbase agent ui`",
                      subject_of(question), seconds.count())};
}

}  // namespace

Approvals::Approvals(Loop& loop, audit::Recorder& recorder)
    : recorder_(recorder), sweep_(loop, [this] { sweep(); }) {}

bool Approvals::agreed_for_run(const audit::Outcome& outcome) const {
  return agreed_.contains(key_of(outcome));
}

std::optional<Failure> Approvals::ask(Asker& asker, const audit::Outcome& outcome,
                                      std::span<const policy::Rule* const> rules) {
  std::string key = key_of(outcome);
  std::vector<std::string> origins;
  for (const policy::Rule* rule : rules) origins.push_back(rule->origin.to_string());
  const auto earlier = std::ranges::find(waiting_, &asker, &Waiting::asker);
  if (earlier != waiting_.end() && earlier->key == key) {
    earlier->question.rules = std::move(origins);
    return std::nullopt;
  }
  leave(asker, "reload");
  if (waiting_.size() >= kMaxWaiting) {
    return Failure{kAskLimit, fmt::format("{} requests already wait for the user, who answers them "
                                          "with `stashbase agent approve`",
                                          kMaxWaiting)};
  }
  const auto now = std::chrono::system_clock::now();
  Question question{.id = recorder_.record_question(outcome),
                    .scheme = std::string(outcome.scheme),
                    .request = outcome.request,
                    .rules = std::move(origins),
                    .asked = now,
                    .deadline = now + timeout};
  for (const std::size_t secret : std::exchange(question.request.secrets, {}))
    question.secrets.push_back(outcome.policy->secrets()[secret].name);
  waiting_.push_back({&asker, std::move(question), std::move(key), Clock::now() + timeout});
  if (!sweep_.running()) sweep_.expire_after(kSweepInterval);
  if (on_question) on_question(waiting_.back().question);
  return std::nullopt;
}

void Approvals::leave(const Asker& asker, std::string_view why, const std::string& by) {
  const auto found = std::ranges::find(waiting_, &asker, &Waiting::asker);
  if (found == waiting_.end()) return;
  recorder_.record(
      {"answered", {{"question", found->question.id}, {"answer", std::string(why)}, {"by", by}}});
  waiting_.erase(found);
}

void Approvals::sweep() {
  for (std::size_t i = 0; i < waiting_.size();) {
    Asker& asker = *waiting_[i].asker;
    if (asker.client_left()) {
      leave(asker, "withdrawn");
      asker.on_withdrawn();
    } else if (waiting_[i].deadline <= Clock::now()) {
      const Failure failure = unanswered(waiting_[i].question);
      leave(asker, "timeout");
      asker.on_refused(failure);
    } else {
      ++i;
    }
  }
  if (!waiting_.empty()) sweep_.expire_after(kSweepInterval);
}

std::vector<Question> Approvals::questions() {
  sweep();
  std::vector<Question> questions(waiting_.size());
  std::ranges::transform(waiting_, questions.begin(), &Waiting::question);
  return questions;
}

bool Approvals::answer(const std::string& id, Answer answer, const std::string& by) {
  sweep();
  auto found = std::ranges::find_if(waiting_, [&](auto& one) { return one.question.id == id; });
  if (found == waiting_.end()) return false;
  if (answer == Answer::kDeny) {
    Asker& asker = *found->asker;
    const Failure failure{kAskDenied, subject_of(found->question) + " was denied by the user"};
    leave(asker, "deny", by);
    asker.on_refused(failure);
    return true;
  }
  const bool for_run = answer == Answer::kForRun;
  const std::string key = found->key;
  if (for_run) agreed_.insert(key);
  while (found != waiting_.end()) {
    Asker& asker = *found->asker;
    leave(asker, for_run ? "run" : "once", by);
    asker.on_agreed();
    found = for_run ? std::ranges::find(waiting_, key, &Waiting::key) : waiting_.end();
  }
  return true;
}

}  // namespace stashbase::proxy
