#pragma once

#include <string_view>
#include <vector>

namespace stashbase::proxy {

// Bytes that cannot be copied or printed by accident, and are wiped when dropped.
// Search for "reveal(" to find every place that reads them.
class Secret {
 public:
  Secret() = default;
  explicit Secret(std::string_view value) : bytes_(value.begin(), value.end()) {}
  Secret(Secret&&) noexcept = default;
  Secret& operator=(Secret&& other) noexcept {
    bytes_.swap(other.bytes_);
    return *this;
  }
  ~Secret();

  bool empty() const { return bytes_.empty(); }
  std::string_view reveal() const { return {bytes_.data(), bytes_.size()}; }

 private:
  std::vector<char> bytes_;
};

}  // namespace stashbase::proxy
