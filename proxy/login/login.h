#pragma once

#include <memory>
#include <optional>

#include "policy/request.h"
#include "proxy/audit/recorder.h"
#include "proxy/login/store.h"
#include "proxy/secrets/credentials.h"

namespace stashbase::proxy::login {

// An agent's login as the proxy uses it. It follows the real file, whoever changes that.
class Login {
 public:
  Login(std::shared_ptr<Store> store, Credentials& credentials);

  Store& store() { return *store_; }
  const LoginSettings& settings() const { return store_->settings(); }

  // Whether some server would take this for a request to the token endpoint.
  bool is_token_request(const policy::Request& request) const;
  // Turns a stand-in for the access token into the bare placeholder, which Credentials knows.
  // Returns a failure if there is no token to swap it for.
  std::optional<Failure> recognise(Fields& fields);

  // Takes up the tokens of `file`, if it is well formed: to inject, and to scrub.
  void adopt(const Secret& file);
  // The latest that the agent has used or been told of.
  const Tokens& tokens() const { return tokens_; }
  Failure logged_out() const;

  bool may_log_in = false;

 private:
  std::shared_ptr<Store> store_;
  Credentials& credentials_;
  Tokens tokens_;
  Secret adopted_;
};

}  // namespace stashbase::proxy::login
