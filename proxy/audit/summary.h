#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace stashbase::proxy::audit {

// How a failure can be looked up.
struct Receipt {
  std::string event_id;
  std::string explain_command;  // for a denial
};

// What the user should hear about after a run.
struct Summary {
  static constexpr std::size_t kMaxKinds = 8;
  // Denials with the same code, host and method.
  struct Kind {
    std::string key;
    Receipt first;
    std::string first_message;
    std::size_t count = 0;
  };

  std::size_t denials = 0;
  std::vector<Kind> kinds;
  std::map<std::string, std::string> secrets_returned;  // with the first host that sent each
  std::map<std::string, std::string> failed_refreshes;  // with the latest problem of each
  std::set<std::string> secrets_in_urls;  // their placeholders stood in refused requests' URLs
};

}  // namespace stashbase::proxy::audit
