#pragma once

#include <functional>
#include <memory>

#include "proxy/pipeline.h"
#include "proxy/relay.h"

namespace stashbase::proxy {

// Takes over a CONNECT that the policy lets through unread, and audits it.
class RawTunnel final : Passage, Dial::Caller {
 public:
  // `greeting` goes to the client once the upstream has been reached.
  RawTunnel(Pipeline& pipeline, Channel& client, const policy::Authority& target,
            const policy::Rule& rule, std::string_view greeting, std::function<void()> on_over);
  ~RawTunnel();

 private:
  void on_dialled(Dialled dialled) override;
  void on_dial_failed(const Failure& failure) override;
  Fate judge_again() override;
  void count_bytes();

  Pipeline& pipeline_;
  Channel& client_;
  std::string_view greeting_;
  std::function<void()> on_over_;
  std::shared_ptr<const policy::Policy> policy_;
  audit::Outcome outcome_;
  Dial dial_;
  std::unique_ptr<Channel> upstream_;
  std::unique_ptr<Relay> relay_;
  bool revoked_ = false;
};

}  // namespace stashbase::proxy
