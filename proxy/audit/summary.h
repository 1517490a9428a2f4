#pragma once

#include <algorithm>
#include <cstddef>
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
  static constexpr std::size_t kMaxNotices = 16;
  // Denials with the same code, host and method.
  struct Kind {
    std::string key;
    Receipt first;
    std::string first_message;
    std::size_t count = 0;
  };

  std::size_t denials = 0;
  std::vector<Kind> kinds;
  std::vector<std::string> notices;  // the first few sentences, each once

  void add_notice(const std::string& sentence) {
    if (notices.size() < kMaxNotices && std::ranges::count(notices, sentence) == 0)
      notices.push_back(sentence);
  }
};

}  // namespace stashbase::proxy::audit
