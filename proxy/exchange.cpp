#include "proxy/exchange.h"

#include <fmt/format.h>

#include "proxy/local_reply.h"
#include "proxy/secrets/git_offer.h"

namespace stashbase::proxy {
namespace {

constexpr std::size_t kMaxReplayBytes = std::size_t{64} << 10;
constexpr std::size_t kMaxOpenGrants = 32;

// Whether sending it twice does no more than sending it once (RFC 9110, 9.2.2).
bool is_idempotent(const policy::Request& request) {
  return std::ranges::all_of(request.methods, [](std::string_view method) {
    return method == "GET" || method == "HEAD" || method == "OPTIONS" || method == "PUT" ||
           method == "DELETE";
  });
}

std::string_view scheme_of(const Origin& origin) { return origin.tls() ? "https" : "http"; }

}  // namespace

Exchange::Exchange(Pipeline& pipeline, Stream& client, const std::optional<Tunnel>& tunnel)
    : pipeline_(pipeline),
      client_(client),
      tunnel_(tunnel),
      scrubber_(pipeline.loop, pipeline.credentials.finder(), client,
                [this](std::string_view problem) { on_unsafe_response(problem); }),
      silence_(pipeline.loop, [this] { on_silence(); }) {}

Exchange::~Exchange() { abandon(); }

void Exchange::begin() {
  if (policy_ != pipeline_.policy) policy_ = pipeline_.policy;
  outcome_.reset(*policy_);
  outcome_.scrubbed = &scrubber_.hits();
  scrubber_.begin();
  if (tunnel_) {
    outcome_.request.authority = tunnel_->origin.authority;
    outcome_.scheme = scheme_of(tunnel_->origin);
  }
  active_ = true;
  renewed_ = nullptr;
  inspector_.clear();
  signing_.clear();
  late_refusal_ = nullptr;
  held_ = may_retry_ = upgraded_ = request_ended_ = response_ended_ = false;
}

void Exchange::on_head(Head& head) {
  begin();
  std::swap(head_, head);
  if (const auto refusal = read_head()) return fail(*refusal);
  inspector_.begin(*policy_, head_, outcome_.request);
  inspector_.read({}, !head_.has_body) ? proceed() : hold();
}

void Exchange::hold() {
  held_ = true;
  note_progress();
  // No upstream is there yet to ask for the body.
  if (!head_.fields.find("expect")) return;
  head_.fields.remove_if([](auto name) { return policy::equal_ignoring_case(name, "expect"); });
  client_.send_head({.status = 100, .reason = "Continue"});
}

void Exchange::proceed() {
  held_ = false;
  if (const auto refusal = admit()) return fail(*refusal);
  if (renewed_) return note_progress();
  if (const auto refusal = signing_.begin(head_, origin_.authority.host, places_))
    return fail(*refusal);
  signing_.awaits_body() ? hold() : forward();
}

void Exchange::forward() {
  held_ = false;
  pipeline_.credentials.inject(head_, places_);
  if (const auto refusal = signing_.sign(head_, body_)) return fail(*refusal);
  if (!places_.empty()) pipeline_.sent_secrets.insert(origin_);
  pipeline_.pool.settings().identify(origin_, outcome_.request.secrets, head_.fields);

  note_progress();
  UpstreamConnection* warm =
      pipeline_.pool.find(origin_, reach_, head_, !is_idempotent(outcome_.request));
  may_retry_ = true;
  reused_ = warm != nullptr;
  warm ? send(*warm) : dial();
}

std::optional<Failure> Exchange::read_head() {
  if (const std::string& problem = pipeline_.recorder.problem(); !problem.empty()) {
    return Failure{kAuditFailed,
                   "nothing is sent while the audit log cannot be written: " + problem};
  }
  policy::Request& request = outcome_.request;
  auto malformed = normalise(head_, tunnel_ ? &*tunnel_ : nullptr, request, origin_);
  outcome_.scheme = scheme_of(origin_);
  if (malformed) return malformed;
  if (!origin_.tls()) {
    const policy::Authority* route = pipeline_.pool.settings().route(request.authority);
    request.cleartext = !policy::is_loopback((route ? *route : request.authority).host);
  }
  return find_logins();
}

std::optional<Failure> Exchange::admit() {
  policy::Request& request = outcome_.request;
  pipeline_.credentials.find(head_, request, places_);
  if (take_git_offer(head_.fields, request, *policy_, pipeline_.credentials)) {
    pipeline_.credentials.find(head_, request, places_);
  }
  if (renewed_) request.secrets = {renewed_->settings().policy_index};

  const policy::Decision decision = policy::decide(*policy_, request);
  outcome_.rule = decision.rule;
  reach_ = decision.reach;
  outcome_.operation = decision.operation;
  if (decision.allowed()) return pipeline_.budgets.charge(decision.charged);
  return Failure{{kDeniedStatus, code_of(decision.verdict)}, describe(decision, request)};
}

std::optional<Failure> Exchange::find_logins() {
  for (login::Login& login : pipeline_.logins) {
    if (login.is_token_request(outcome_.request)) renewed_ = &login;
    if (auto failure = login.recognise(head_.fields)) return failure;
  }
  return std::nullopt;
}

void Exchange::ask_for_tokens() {
  if (pipeline_.stopping || pipeline_.open_grants >= kMaxOpenGrants)
    return fail({kLoginRefused, "too many token requests are under way"});
  awaited_grant_ = std::make_shared<login::Grant::Callback>(
      [this](const login::Grant::Result& result) { on_tokens(result); });
  ++pipeline_.open_grants;
  pipeline_.grants.add(pipeline_, *renewed_, reach_, head_, body_, awaited_grant_);
}

void Exchange::on_tokens(const login::Grant::Result& result) {
  if (const auto* failure = std::get_if<Failure>(&result)) return fail(*failure);
  const auto& [status, json] = std::get<login::Grant::Answer>(result);
  outcome_.status = status;
  outcome_.response_bytes = json.size();
  abandon();
  send_json(client_, status, json);
}

void Exchange::dial() {
  if (head_.has_body) client_.set_paused(true);
  dial_ = std::make_shared<Dial>(pipeline_.pool.network(), origin_, reach_,
                                 !head_.websocket && !pipeline_.pool.needs_http1(origin_),
                                 static_cast<Dial::Caller&>(*this));
}

void Exchange::on_dialled(Dialled dialled) {
  pipeline_.loop.retire(std::move(dial_));
  client_.set_paused(false);
  send(pipeline_.pool.adopt(std::move(dialled)));
}

void Exchange::send(UpstreamConnection& connection) {
  Stream& upstream = connection.open(response_);
  upstream_ = &upstream;
  upstream.send_head(head_);
  if (!body_.empty()) upstream.send_body(body_);
  if (!may_retry_) std::string().swap(body_);
  if (request_ended_) upstream.send_end(trailers_);
}

void Exchange::on_body(std::string_view bytes) {
  if (!active_) return;
  outcome_.request_bytes += bytes.size();
  note_progress();
  if (std::max(outcome_.request_bytes, head_.length.value_or(0)) > kMaxReplayBytes)
    may_retry_ = false;
  if (renewed_ && outcome_.request_bytes > kMaxReplayBytes)
    return fail({kBadRequest, "the token request has over 64 KiB"});
  if (const auto refusal = signing_.pass(bytes, body_.size())) return fail(*refusal);
  if (may_retry_ || !upstream_) body_ += bytes;
  if (held_) {
    if (!signing_.awaits_body() && inspector_.read(body_, false)) proceed();
    return;
  }
  if (!upstream_) return;
  upstream_->send_body(bytes);
  if (upstream_->congested()) client_.set_paused(true);
}

void Exchange::on_end(Fields& trailers) {
  if (active_ && held_ && !signing_.awaits_body()) {
    inspector_.read(body_, true);
    proceed();
  }
  if (active_ && held_) forward();
  if (late_refusal_) std::exchange(late_refusal_, nullptr)();
  if (!active_) return;
  if (const auto refusal = signing_.end()) return fail(*refusal);
  request_ended_ = true;
  if (renewed_) return ask_for_tokens();
  // Some servers merge trailers into the head, which has been judged without them.
  trailers.remove_if([&](std::string_view name) {
    return policy::equal_ignoring_case(name, "host") || policy::affects_routing(name) ||
           pipeline_.credentials.is_credential_header(name);
  });
  std::swap(trailers_, trailers);
  if (upgraded_) note_progress();
  if (upstream_) upstream_->send_end(trailers_);
  finish_if_over();
}

void Exchange::on_response_head(Head& head) {
  may_retry_ = false;
  if (!head.interim()) outcome_.status = head.status;
  if (head.websocket) {
    upgraded_ = true;
    request_ended_ = false;
  }
  note_progress();
  signing_.on_response(head);
  if (inspector_.reads(policy::Protocol::kMcp))
    list_filter_ = McpListFilter::for_response(head, *policy_, outcome_.request);
  scrubber_.head(head, !places_.empty() || pipeline_.sent_secrets.contains(origin_));
  hold_back_upstream();
}

void Exchange::on_response_body(std::string_view bytes) {
  outcome_.response_bytes += bytes.size();
  note_progress();
  list_filter_ ? pass_filtered(bytes, false) : scrubber_.body(bytes);
  hold_back_upstream();
}

void Exchange::pass_filtered(std::string_view bytes, bool last) {
  const std::string plain = list_filter_->pass(bytes, last);
  const std::string_view problem = list_filter_->problem();
  if (problem.empty()) return plain.empty() ? void() : scrubber_.body(plain);
  fail({kResponseWithheld, fmt::format("the response of {} was withheld: {}",
                                       origin_.authority.to_string(), problem)});
}

void Exchange::hold_back_upstream() {
  if (upstream_ && client_.congested()) upstream_->set_paused(true);
}

void Exchange::on_drained() {
  if (upstream_) upstream_->set_paused(false);
}

void Exchange::on_response_end(Fields& trailers) {
  response_ended_ = true;
  if (upgraded_) note_progress();
  if (list_filter_) pass_filtered({}, true);
  scrubber_.end(trailers);
  finish_if_over();
}

void Exchange::on_upstream_broken(const Failure& failure) {
  upstream_ = nullptr;
  // The server may have closed an idle connection just as we took it up.
  const bool stale = reused_ && failure.kind == kUpstreamClosed && is_idempotent(outcome_.request);
  if (std::exchange(may_retry_, false) && (stale || failure.unprocessed)) return dial();
  if (!response_ended_) return fail(failure);
  if (upgraded_) client_.abort();
  abandon();
}

// An open WebSocket may be silent for as long as its ends like.
void Exchange::note_progress() {
  const bool open_socket = upgraded_ && !request_ended_ && !response_ended_;
  open_socket ? silence_.cancel() : silence_.expire_after(pipeline_.silence_timeout);
}

void Exchange::on_silence() {
  if (held_) return fail({kRequestTimeout, "the request's body did not arrive in time"});
  fail({kUpstreamTimeout, fmt::format("{} was silent for {} seconds", origin_.authority.to_string(),
                                      pipeline_.silence_timeout / std::chrono::seconds(1))});
}

void Exchange::on_unsafe_response(std::string_view problem) {
  fail({kResponseWithheld,
        fmt::format("the response of {} was withheld, as it cannot be cleared of secrets: {}",
                    origin_.authority.to_string(), problem)});
}

void Exchange::on_broken(const Failure& failure) {
  if (!active_) {
    begin();
    head_.clear();
  }
  fail(failure);
}

void Exchange::finish_if_over() {
  if (!request_ended_ || !response_ended_) return;
  upstream_ = nullptr;
  abandon();
}

void Exchange::abandon() {
  if (!active_) return;
  pipeline_.recorder.record(outcome_);
  release();
}

void Exchange::fail(const Failure& failure) {
  const bool answered = scrubber_.answered();
  if (!answered) outcome_.status = failure.kind.status;
  const audit::Receipt receipt = pipeline_.recorder.record(outcome_, failure);
  auto refuse = [this, failure, receipt, body = std::exchange(body_, {})] {
    if (failure.kind.status != kDeniedStatus ||
        !inspector_.refuse(client_, body, outcome_.operation, failure.kind.code, receipt.event_id,
                           reply_text(failure, receipt))) {
      send_local_reply(client_, head_, failure, receipt);
    }
  };
  release();
  if (answered) return client_.abort();
  if (failure.kind.status == kDeniedStatus && is_refused_after_its_body(outcome_.operation)) {
    late_refusal_ = std::move(refuse);
  } else {
    refuse();
  }
}

void Exchange::release() {
  // A placeholder is plain text in a URL, and the refusal that follows would be baffling.
  if (outcome_.status == 400 || outcome_.status == 401 || outcome_.status == 403) {
    if (const BoundSecret* secret = pipeline_.credentials.mentioned_in(head_.target)) {
      pipeline_.recorder.summary().add_notice(fmt::format(
          "a refused request had the placeholder of {} in its URL, where it is plain "
          "text. If the API needs it there, give the secret a `query` or `path_template`.",
          secret->name));
    }
  }
  active_ = false;
  awaited_grant_.reset();
  scrubber_.cancel();
  list_filter_.reset();
  silence_.cancel();
  std::string().swap(body_);
  if (upstream_) std::exchange(upstream_, nullptr)->abort();
  if (dial_) {
    dial_->cancel();
    pipeline_.loop.retire(std::move(dial_));
  }
  client_.set_paused(false);
}

}  // namespace stashbase::proxy
