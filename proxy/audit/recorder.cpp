#include "proxy/audit/recorder.h"

#include <fmt/format.h>

#include <algorithm>

namespace stashbase::proxy::audit {
namespace {

constexpr auto kFlushDelay = std::chrono::milliseconds(50);
constexpr std::size_t kMaxUnknownNames = 1024;
constexpr std::size_t kMaxLoggedOperations = 32;
constexpr std::size_t kBatchBytes = std::size_t{64} << 10;

// The one that decided comes first.
void add_operations(Log::Line& line, const Outcome& outcome) {
  std::vector<std::string> names;
  std::vector<std::string> resources;
  const auto add = [&](const policy::Operation& operation) {
    names.push_back(operation.name);
    resources.push_back(operation.resource);
  };
  if (outcome.operation) add(*outcome.operation);
  for (const policy::Operation& operation : outcome.request.facts.operations) {
    if (&operation != outcome.operation && names.size() < kMaxLoggedOperations) add(operation);
  }
  line.list("operations", names).list("resources", resources);
}

Log::Line& add_fields(Log::Line&& line, const Outcome& outcome) {
  const policy::Request& request = outcome.request;
  if (!request.authority.host.empty()) {
    line.text("scheme", outcome.scheme)
        .text("destination_host", request.authority.host)
        .number("destination_port", request.authority.port);
  }
  if (!request.methods.empty()) {
    line.text("method", request.methods.front())
        .text("path", request.path)
        .list("method_overrides", std::span(request.methods).subspan(1));
  }
  add_operations(line, outcome);
  std::string names;
  for (const std::size_t secret : request.secrets) {
    names.append(names.empty() ? "" : ",").append(outcome.policy->secrets()[secret].name);
  }
  line.text("binding_name", names);
  if (request.other_credential) line.flag("other_credential", true);
  if (outcome.rule) line.text("rule", outcome.rule->origin.to_string());
  if (outcome.status != 0) line.number("response_status", static_cast<unsigned>(outcome.status));
  const auto duration = (Clock::now() - outcome.start) / std::chrono::milliseconds(1);
  return line.number("duration_ms", static_cast<std::uint64_t>(duration))
      .number("request_bytes", outcome.request_bytes)
      .number("response_bytes", outcome.response_bytes);
}

// The request as a command line, in which nothing that the agent chose is special to a shell.
std::string as_options(const Outcome& outcome) {
  const policy::Request& request = outcome.request;
  std::string text = fmt::format(
      "--host {} --method {} --path {}", policy::shell_quoted(request.authority.to_string()),
      policy::shell_quoted(request.methods.empty() ? "GET" : request.methods.front()),
      policy::shell_quoted(policy::printable(request.path)));
  for (const std::size_t secret : request.secrets)
    text += " --secret " + outcome.policy->secrets()[secret].name;
  if (const policy::Operation* operation = outcome.operation) {
    text += " --operation " + policy::shell_quoted(policy::printable(operation->name));
    if (!operation->resource.empty())
      text += " --resource " + policy::shell_quoted(policy::printable(operation->resource));
  }
  return text;
}

}  // namespace

void Outcome::reset(const policy::Policy& under) {
  request.clear();
  request.authority.host.clear();
  *this = {.policy = &under, .request = std::move(request), .start = Clock::now()};
}

Recorder::Recorder(Loop& loop) : flush_timer_(loop, [this] { log_->flush(); }) {}

void Recorder::record_scrubbing(const Outcome& outcome) {
  if (!outcome.scrubbed) return;
  for (const auto& [name, count] : *outcome.scrubbed) {
    add_fields(log_->add("scrubbed"), outcome).text("secret", name).number("count", count);
    summary_.add_notice(fmt::format("{} sent back the value of {}, which was kept from the agent.",
                                    outcome.request.authority.host, name));
  }
}

void Recorder::record(const Outcome& outcome) {
  record_scrubbing(outcome);
  add_fields(log_->add(outcome.request.secrets.empty() ? "allowed" : "injected"), outcome);
  if (log_->unwritten() >= kBatchBytes) return log_->flush();
  if (!flush_timer_.running()) flush_timer_.expire_after(kFlushDelay);
}

Receipt Recorder::record(const Outcome& outcome, const Failure& failure) {
  // Lines that cannot be written must not pile up.
  if (failure.kind == kAuditFailed) return {};
  record_scrubbing(outcome);
  Receipt receipt{log_->next_id()};
  const bool denied = failure.kind.status == kDeniedStatus || failure.kind == kRateLimited;
  add_fields(log_->add(denied ? "denied" : "failed"), outcome)
      .text("reason", failure.kind.code)
      .text("message", failure.message);
  log_->flush();
  if (!denied) return receipt;
  receipt.explain_command = "stashbase agent explain --verbose " +
                            (log_->kept() ? receipt.event_id : as_options(outcome));
  count_denial(outcome, failure, receipt);
  return receipt;
}

void Recorder::record(const Event& event) {
  if (!event.notice.empty()) summary_.add_notice(event.notice);
  if (!problem().empty()) return;
  {
    Log::Line line = log_->add(event.action);
    for (const auto& [name, value] : event.fields) line.text(name, value);
  }
  log_->flush();
}

std::string Recorder::record_question(const Outcome& outcome) {
  std::string id = log_->next_id();
  add_fields(log_->add("asked"), outcome);
  log_->flush();
  return id;
}

void Recorder::record_unknown_name(const std::string& name) {
  if (unknown_names_.size() >= kMaxUnknownNames) unknown_names_.clear();
  if (!unknown_names_.insert(name).second) return;
  record(
      {"lookup_denied",
       {{"destination_host", name}, {"reason", "not_allowed"}},
       fmt::format("{} was looked up, and no rule allows it. To open it: egress_hosts = [\"{}\"]",
                   name, name)});
}

const std::string& Recorder::problem() {
  if (!log_->problem().empty()) log_->flush();
  return log_->problem();
}

void Recorder::count_denial(const Outcome& outcome, const Failure& failure,
                            const Receipt& receipt) {
  ++summary_.denials;
  const std::string key = fmt::format("{} {} {}", failure.kind.code, outcome.request.authority.host,
                                      fmt::join(outcome.request.methods, ","));
  const auto kind = std::ranges::find(summary_.kinds, key, &Summary::Kind::key);
  if (kind != summary_.kinds.end()) {
    ++kind->count;
  } else if (summary_.kinds.size() < Summary::kMaxKinds) {
    summary_.kinds.push_back({key, receipt, failure.message, 1});
  }
}

}  // namespace stashbase::proxy::audit
