#pragma once

#include <functional>
#include <list>
#include <memory>
#include <string>
#include <unordered_set>
#include <vector>

#include "proxy/api/budgets.h"
#include "proxy/api/inspector.h"
#include "proxy/api/mcp_list_filter.h"
#include "proxy/audit/recorder.h"
#include "proxy/capture/names.h"
#include "proxy/http/stream.h"
#include "proxy/login/grant.h"
#include "proxy/normalise.h"
#include "proxy/scrub/response_scrubber.h"
#include "proxy/secrets/aws_signing.h"
#include "proxy/secrets/credentials.h"
#include "proxy/upstream/pool.h"

namespace stashbase::proxy {

// What all exchanges of a run share.
struct Pipeline {
  Loop& loop;
  std::shared_ptr<const policy::Policy> policy;
  Credentials credentials;
  Pool pool;
  audit::Recorder recorder;
  Clock::duration silence_timeout;
  std::unordered_set<Origin, Origin::Hash> sent_secrets;
  Budgets budgets;
  Names names;
  std::list<login::Login> logins;
  OwnedSet<login::Grant> grants;
  std::size_t open_grants = 0;
  bool stopping = false;  // open grants are awaited, and no more are taken
};

// One request's way through the proxy, for every protocol: normalise, decide, inject, send, scrub,
// audit. It listens to the client's stream, and can be used again once that is over.
class Exchange final : public Stream::Listener, Dial::Caller {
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

  void begin();
  std::optional<Failure> read_head();
  void hold();
  void pass_filtered(std::string_view bytes, bool last);
  void proceed();
  void forward();
  std::optional<Failure> admit();
  std::optional<Failure> find_logins();
  void ask_for_tokens();
  void on_tokens(const login::Grant::Result& result);
  void dial();
  void on_dialled(Dialled dialled) override;
  void on_dial_failed(const Failure& failure) override { fail(failure); }
  void send(UpstreamConnection& connection);

  void on_response_head(Head& head);
  void on_response_body(std::string_view bytes);
  void on_response_end(Fields& trailers);
  void on_upstream_broken(const Failure& failure);
  void on_silence();
  void on_unsafe_response(std::string_view problem);

  void note_progress();
  void hold_back_upstream();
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

  std::shared_ptr<const policy::Policy> policy_;  // as it was when the request came
  audit::Outcome outcome_;
  Origin origin_;
  policy::Reach reach_ = policy::Reach::kPublic;
  std::vector<Credentials::Place> places_;
  std::shared_ptr<Dial> dial_;
  Stream* upstream_ = nullptr;
  login::Login* renewed_ = nullptr;  // if the request is for this login's token endpoint
  std::shared_ptr<login::Grant::Callback> awaited_grant_;

  // The request, for as long as it may have to be sent (again).
  Head head_;
  std::string body_;
  Fields trailers_;
  std::function<void()> late_refusal_;  // sent once the refused request has ended

  bool active_ = false;
  bool held_ = false;  // nothing is decided, or signed, until more of the body has come
  bool may_retry_ = false;
  bool reused_ = false;
  bool upgraded_ = false;
  bool request_ended_ = false;
  bool response_ended_ = false;
};

}  // namespace stashbase::proxy
