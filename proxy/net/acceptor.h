#pragma once

#include <functional>

#include "proxy/net/loop.h"

namespace stashbase::proxy {

class Acceptor final : Watch::Handler {
 public:
  Acceptor(Loop& loop, Descriptor listener, std::function<void(Descriptor)> on_connection);

 private:
  void on_readable() override;

  Watch watch_;
  Timer pause_;
  std::function<void(Descriptor)> on_connection_;
};

}  // namespace stashbase::proxy
