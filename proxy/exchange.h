#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "proxy/api/inspector.h"
#include "proxy/api/mcp_list_filter.h"
#include "proxy/http/stream.h"
#include "proxy/normalise.h"
#include "proxy/pipeline.h"
#include "proxy/scrub/response_scrubber.h"
#include "proxy/secrets/aws_signing.h"

namespace stashbase::proxy {

// One request's way through the proxy, for every protocol: normalise, decide, inject, send, scrub,
// audit. It listens to the client's stream, and can be used again once that is over.
class Exchange final : public Stream::Listener, Passage, Dial::Caller, Approvals::Asker {
 public:
  // `tunnel` is empty outside a CONNECT.
  Exchange(Pipeline& pipeline, Stream& client, const std::optional<Tunnel>& tunnel);
  ~Exchange();

  void on_head(Head& head) override;
  void on_body(std::string_view bytes) override;
  void on_end(Fields& trailers) override;
  void on_drained() override;
  // The client's side is broken. It still gets the failure as its answer, if it can.
  void on_broken(const Failure& failure) override;
  // The client is gone.
  void abandon();

 private:
  // Passes the upstream's side on to the exchange.
  class Response final : public Stream::Listener {
   public:
    explicit Response(Exchange& exchange) : exchange_(exchange) {}
    void on_head(Head& head) override { exchange_.on_response_head(head); }
    void on_body(std::string_view bytes) override { exchange_.on_response_body(bytes); }
    void on_end(Fields& trailers) override { exchange_.on_response_end(trailers); }
    void on_drained() override { exchange_.client_.set_paused(false); }
    void on_broken(const Failure& failure) override { exchange_.on_upstream_broken(failure); }

   private:
    Exchange& exchange_;
  };

  // What keeps a request from being sent.
  enum class Wait : std::uint8_t {
    kNone,
    kFacts,      // nothing is decided until more of the body has come
    kAnswer,     // the user's
    kWholeBody,  // to sign it
  };

  // exchange_admission.cpp
  std::optional<Failure> check_audit();
  std::optional<Failure> read_head();
  void hold(Wait wait);
  std::optional<Failure> count_held(std::size_t bytes);
  policy::Decision decide();
  bool lacks_consent(const policy::Decision& decision);
  void admit();
  void ask(const policy::Decision& decision);
  void stop_asking();
  bool client_left() const override { return client_.hung_up(); }
  void on_agreed() override;
  void on_refused(const Failure& failure) override { fail(failure); }
  void on_withdrawn() override;
  Fate judge_again() override;
  Fate judge_waiting_again();
  std::optional<Failure> judge_admitted_again();

  // exchange_response.cpp
  void on_response_head(Head& head);
  void on_response_body(std::string_view bytes);
  void pass_filtered(std::string_view bytes, bool last);
  void hold_back_upstream();
  void on_response_end(Fields& trailers);
  void on_unsafe_response(std::string_view problem);

  void begin();
  void forward();
  void take_end();
  void ask_for_tokens();
  void on_tokens(const login::Grant::Result& result);
  void dial();
  void cancel_dial();
  void on_dialled(Dialled dialled) override;
  void on_dial_failed(const Failure& failure) override { fail(failure); }
  void send(UpstreamConnection& connection);
  void on_upstream_broken(const Failure& failure);
  void on_silence();
  void note_progress();
  void finish_if_over();
  void fail(const Failure& failure);
  void release();

  Pipeline& pipeline_;
  Stream& client_;
  const std::optional<Tunnel>& tunnel_;
  Response response_{*this};
  ResponseScrubber scrubber_;
  Inspector inspector_;
  aws::Signing signing_{pipeline_.credentials};
  std::unique_ptr<McpListFilter> list_filter_;
  Timer silence_;

  std::shared_ptr<const policy::Policy> policy_;  // that `outcome_` points into
  audit::Outcome outcome_;
  Origin origin_;
  policy::Reach reach_ = policy::Reach::kPublic;
  policy::Reach needed_reach_ = policy::Reach::kPublic;  // by the upstream's address
  std::vector<Credentials::Place> places_;
  std::shared_ptr<Dial> dial_;
  Stream* upstream_ = nullptr;
  login::Login* renewed_ = nullptr;  // if the request is for this login's token endpoint
  std::shared_ptr<login::Grant::Callback> awaited_grant_;

  // The request, for as long as it may have to be sent (again).
  Head head_;
  std::string body_;
  Fields trailers_;
  std::size_t held_bytes_ = 0;          // its share of Pipeline::held_bytes
  std::function<void()> late_refusal_;  // sent once the refused request has ended

  bool active_ = false;
  Wait wait_ = Wait::kNone;
  bool agreed_ = false;  // by the user
  bool may_retry_ = false;
  bool reused_ = false;
  bool upgraded_ = false;
  bool body_ended_ = false;     // the client has sent it all
  bool request_ended_ = false;  // and that has been acted on
  bool response_ended_ = false;
};

}  // namespace stashbase::proxy
