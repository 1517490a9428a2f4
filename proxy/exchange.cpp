#include "proxy/exchange.h"

#include <fmt/format.h>

#include "proxy/local_reply.h"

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

}  // namespace

Exchange::Exchange(Pipeline& pipeline, Stream& client, const std::optional<Tunnel>& tunnel)
    : pipeline_(pipeline),
      client_(client),
      tunnel_(tunnel),
      scrubber_(pipeline.loop, pipeline.credentials.finder(), client,
                [this](std::string_view problem) { on_unsafe_response(problem); }),
      silence_(pipeline.loop, [this] { on_silence(); }) {
  pipeline.passages.push_back(*this);
}

Exchange::~Exchange() { abandon(); }

void Exchange::begin() {
  if (policy_ != pipeline_.policy) policy_ = pipeline_.policy;
  outcome_.reset(*policy_);
  outcome_.scrubbed = &scrubber_.hits();
  scrubber_.begin();
  if (tunnel_) {
    outcome_.request.authority = tunnel_->origin.authority;
    outcome_.scheme = tunnel_->origin.scheme();
  }
  active_ = true;
  renewed_ = nullptr;
  inspector_.clear();
  signing_.clear();
  late_refusal_ = nullptr;
  wait_ = Wait::kNone;
  agreed_ = may_retry_ = upgraded_ = body_ended_ = request_ended_ = response_ended_ = false;
}

void Exchange::on_head(Head& head) {
  begin();
  std::swap(head_, head);
  if (const auto refusal = read_head()) return fail(*refusal);
  inspector_.begin(*policy_, head_, outcome_.request);
  inspector_.read({}, !head_.has_body) ? admit() : hold(Wait::kFacts);
}

void Exchange::forward() {
  wait_ = Wait::kNone;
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

void Exchange::cancel_dial() {
  dial_->cancel();
  pipeline_.loop.retire(std::move(dial_));
}

void Exchange::on_dialled(Dialled dialled) {
  pipeline_.loop.retire(std::move(dial_));
  client_.set_paused(false);
  send(pipeline_.pool.adopt(std::move(dialled)));
}

void Exchange::send(UpstreamConnection& connection) {
  Stream& upstream = connection.open(response_);
  upstream_ = &upstream;
  needed_reach_ = connection.needed_reach();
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
  if (wait_ != Wait::kNone) {
    if (const auto refusal = count_held(bytes.size())) return fail(*refusal);
    if (wait_ == Wait::kFacts && inspector_.read(body_, false)) admit();
    return;
  }
  if (!upstream_) return;
  upstream_->send_body(bytes);
  if (upstream_->congested()) client_.set_paused(true);
}

void Exchange::on_end(Fields& trailers) {
  if (late_refusal_) std::exchange(late_refusal_, nullptr)();
  if (!active_) return;
  body_ended_ = true;
  // Some servers merge trailers into the head, which has been judged without them.
  trailers.remove_if([&](std::string_view name) {
    return policy::equal_ignoring_case(name, "host") || policy::affects_routing(name) ||
           pipeline_.credentials.is_credential_header(name);
  });
  std::swap(trailers_, trailers);
  if (wait_ == Wait::kFacts) {
    inspector_.read(body_, true);
    admit();
  }
  take_end();
}

// Acts on the end of the request, once that has come and no answer is awaited.
void Exchange::take_end() {
  if (!active_ || !body_ended_ || wait_ == Wait::kAnswer) return;
  if (wait_ == Wait::kWholeBody) forward();
  if (!active_) return;
  if (const auto refusal = signing_.end()) return fail(*refusal);
  request_ended_ = true;
  if (renewed_) return ask_for_tokens();
  if (upgraded_) note_progress();
  if (upstream_) upstream_->send_end(trailers_);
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

// An open WebSocket may be silent for as long as its ends like, and a question has its own limit.
void Exchange::note_progress() {
  const bool open_socket = upgraded_ && !request_ended_ && !response_ended_;
  open_socket || wait_ == Wait::kAnswer ? silence_.cancel()
                                        : silence_.expire_after(pipeline_.silence_timeout);
}

void Exchange::on_silence() {
  if (wait_ != Wait::kNone)
    return fail({kRequestTimeout, "the request's body did not arrive in time"});
  fail({kUpstreamTimeout, fmt::format("{} was silent for {} seconds", origin_.authority.to_string(),
                                      pipeline_.silence_timeout / std::chrono::seconds(1))});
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
  if (wait_ != Wait::kAnswer) pipeline_.recorder.record(outcome_);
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
  if (failure.kind.status == kDeniedStatus && !body_ended_ &&
      is_refused_after_its_body(outcome_.operation)) {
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
  if (wait_ == Wait::kAnswer) pipeline_.approvals.leave(*this, "withdrawn");
  pipeline_.held_bytes -= std::exchange(held_bytes_, 0);
  awaited_grant_.reset();
  scrubber_.cancel();
  list_filter_.reset();
  silence_.cancel();
  std::string().swap(body_);
  if (upstream_) std::exchange(upstream_, nullptr)->abort();
  if (dial_) cancel_dial();
  client_.set_paused(false);
}

}  // namespace stashbase::proxy
