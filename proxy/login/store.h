#pragma once

#include <optional>
#include <string>

#include "proxy/login/tokens.h"
#include "proxy/net/descriptor.h"

namespace stashbase::proxy::login {

// An agent's real login file, which other runs and the agent outside use too.
//
// Sandboxes cover that file with a mount, which would fall off if a new file were renamed over it.
// So a change goes to a journal first, atomically, and then over the old content in one write.
// Whoever finds a journal later completes the change.
class Store {
 public:
  explicit Store(LoginSettings settings) : settings_(std::move(settings)) {}

  const LoginSettings& settings() const { return settings_; }

  // The file as it is, or as it will be once the journal is applied. "{}" if there is none.
  Secret read() const;
  // Keeps other runs out for as long as the result is kept. Nothing while one of them has it.
  std::optional<Descriptor> try_lock() const;
  // Why write() would fail now, or empty.
  std::string obstacle() const;
  // With the lock. Returns why the file is not up to date, or nothing; read() is, either way.
  std::string write(const Secret& content);
  // Applies a journal that is left, and returns the same. While no agent of ours runs.
  std::string settle();

  bool has_new_login = false;  // made in this run

 private:
  Secret journal() const;

  LoginSettings settings_;
  Secret unsaved_;  // a journal that could not be written
};

}  // namespace stashbase::proxy::login
