#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>

#include "ca/openssl.h"
#include "proxy/secrets/secret.h"

namespace stashbase::proxy {

// A client certificate, with its chain and key.
class Identity {
 public:
  // Both throw std::runtime_error, with OpenSSL's reason.
  static Identity from_files(const std::string& certificate, const std::string& key);
  static Identity from_pem(std::string_view certificate, const Secret& key);

  void present(SSL& tls) const;

 private:
  Identity();

  ca::Owned<SSL_CTX> holder_;
};

// How a login proves itself besides its token. Any thread may renew it.
class LoginIdentity {
 public:
  struct Value {
    std::shared_ptr<const Identity> identity;  // null: none
    bool has_token = true;
  };

  Value get() const {
    const std::scoped_lock lock(mutex_);
    return value_;
  }
  void set(Value value) {
    const std::scoped_lock lock(mutex_);
    value_ = std::move(value);
  }

 private:
  mutable std::mutex mutex_;
  Value value_;
};

}  // namespace stashbase::proxy
