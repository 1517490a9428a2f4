#pragma once

#include "proxy/exchange.h"

namespace stashbase::proxy {

// The sandbox's resolver. A name exists if some rule allows a request to it. No query goes any
// further, as that would be a way out.
class NameServer final : Watch::Handler {
 public:
  NameServer(Pipeline& pipeline, Descriptor socket);

 private:
  void on_readable() override;
  std::optional<Ipv4> look_up(const std::string& name);

  Pipeline& pipeline_;
  Watch watch_;
};

}  // namespace stashbase::proxy
