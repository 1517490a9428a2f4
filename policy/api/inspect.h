#pragma once

#include <cstdint>

#include "policy/api/message.h"
#include "policy/policy.h"

namespace stashbase::policy {

// What must be read of a request before decide(), going by the rules that it meets.
class Inspection {
 public:
  Inspection() = default;
  Inspection(const Policy& policy, const Request& request);

  bool needed() const { return protocols_ != 0 || json_; }
  bool reads(Protocol protocol) const;
  // Whether it reads all that `other` does.
  bool covers(const Inspection& other) const {
    return (other.protocols_ & ~protocols_) == 0 && (json_ || !other.json_);
  }
  // Fills in `facts`, or returns false if that takes more of the body.
  bool read(const Message& message, Facts& facts) const;

 private:
  void add(Protocol protocol);

  std::uint32_t protocols_ = 0;
  bool json_ = false;
};

}  // namespace stashbase::policy
