#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace stashbase::proxy::audit {

// What the user should hear about after a run.
struct Summary {
  static constexpr std::size_t kMaxKinds = 8;
  // Denials with the same code, host and method.
  struct Kind {
    std::string key;
    std::string first_id;
    std::string first_message;
    std::size_t count = 0;
  };

  std::size_t denials = 0;
  std::vector<Kind> kinds;
  std::map<std::string, std::string> secrets_returned;  // with the first host that sent each
  std::set<std::string> secrets_in_urls;  // their placeholders stood in refused requests' URLs
};

}  // namespace stashbase::proxy::audit
