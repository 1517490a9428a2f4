#include "proxy/client/raw_tunnel.h"

namespace stashbase::proxy {

RawTunnel::RawTunnel(Pipeline& pipeline, Channel& client, const policy::Authority& target,
                     const policy::Rule& rule, std::string_view greeting,
                     std::function<void()> on_over)
    : pipeline_(pipeline),
      client_(client),
      greeting_(greeting),
      on_over_(std::move(on_over)),
      policy_(pipeline.policy),
      dial_(pipeline.pool.network(), {target, Origin::Transport::kRaw}, rule.hosts.front().reach(),
            false, *this) {
  outcome_.reset(*policy_);
  outcome_.request.authority = target;
  outcome_.scheme = "tcp";
  outcome_.rule = &rule;
  client.set_paused(true);
  pipeline.passages.push_back(*this);
}

RawTunnel::~RawTunnel() {
  if (!relay_ || revoked_) return;
  count_bytes();
  pipeline_.recorder.record(outcome_);
}

void RawTunnel::count_bytes() {
  outcome_.request_bytes = relay_->bytes_from_one();
  outcome_.response_bytes = relay_->bytes_from_other();
}

Passage::Fate RawTunnel::judge_again() {
  policy_ = pipeline_.policy;
  outcome_.policy = policy_.get();
  outcome_.rule = policy_->raw_tcp_rule(outcome_.request.authority);
  if (outcome_.rule) return Fate::kKept;
  revoked_ = true;
  dial_.cancel();
  if (relay_) {
    count_bytes();
    upstream_->close(true);
  }
  pipeline_.recorder.record(outcome_, {kRevoked,
                                       "the policy has changed, and raw_tcp no longer "
                                       "lets " +
                                           outcome_.request.authority.to_string() + " through"});
  client_.close(true);
  on_over_();
  return Fate::kEnded;
}

void RawTunnel::on_dialled(Dialled dialled) {
  upstream_ = std::move(dialled.channel);
  relay_ = std::make_unique<Relay>(client_, *upstream_, on_over_);
  client_.write(greeting_);
  client_.set_paused(false);
}

// The client speaks no HTTP, so the user hears of it after the run.
void RawTunnel::on_dial_failed(const Failure& failure) {
  pipeline_.recorder.record(outcome_, failure);
  pipeline_.recorder.summary().add_notice(failure.message + ".");
  on_over_();
}

}  // namespace stashbase::proxy
