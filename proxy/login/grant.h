#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "proxy/http/stream.h"
#include "proxy/login/login.h"
#include "proxy/upstream/dial.h"

namespace stashbase::proxy {
struct Pipeline;
}

namespace stashbase::proxy::login {

// A refresh or a new login, which the proxy carries out in the agent's stead. It goes on if the
// agent hangs up: the server may have retired the old refresh token by then.
class Grant final : Stream::Listener, Dial::Caller {
 public:
  struct Answer {
    int status;
    std::string json;
  };
  using Result = std::variant<Answer, Failure>;
  using Callback = std::function<void(const Result&)>;

  // Calls `callback`, if that still exists, in a later event. Then it leaves Pipeline::grants.
  Grant(Pipeline& pipeline, Login& login, policy::Reach reach, const Head& head,
        std::string_view body, std::weak_ptr<Callback> callback);
  ~Grant();

 private:
  std::optional<Failure> check();
  void start();
  bool answer_from_file();
  void keep();
  std::string cleared(std::string_view json);
  void finish(const Result& result);
  void hang_up();

  void on_dialled(Dialled dialled) override;
  void on_dial_failed(const Failure& failure) override { finish(failure); }
  void on_head(Head& head) override { status_ = head.status; }
  void on_body(std::string_view bytes) override;
  void on_end(Fields& trailers) override;
  void on_drained() override {}
  void on_broken(const Failure& failure) override;

  Pipeline& pipeline_;
  Login& login_;
  policy::Reach reach_;
  std::weak_ptr<Callback> callback_;
  Parameters asked_;
  bool as_form_;
  bool new_login_;
  Head head_;
  Secret known_;  // the access token that the agent wants replaced
  Secret spent_;  // the refresh token that was sent
  std::optional<Descriptor> lock_;
  Timer turn_;
  Timer deadline_;
  std::shared_ptr<Dial> dial_;
  Stream* upstream_ = nullptr;
  int status_ = 0;
  std::string answer_;
};

}  // namespace stashbase::proxy::login
