#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "launcher/sandbox/check.h"
#include "proxy/net/descriptor.h"

namespace stashbase::launcher {

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    sandbox::check(pipe2(ends.data(), O_CLOEXEC), "create a pipe");
    out = proxy::Descriptor(ends[0]);
    in = proxy::Descriptor(ends[1]);
  }
  proxy::Descriptor out;
  proxy::Descriptor in;
};

}  // namespace stashbase::launcher
