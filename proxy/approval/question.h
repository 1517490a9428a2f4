#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "policy/request.h"

namespace stashbase::proxy {

inline constexpr std::chrono::milliseconds kDefaultAskTimeout = std::chrono::minutes(2);

// A request that is held until the user answers. Its text is the agent's: see policy::printable.
struct Question {
  std::string id;  // that of its "asked" event in the audit log
  std::string scheme;
  policy::Request request;           // `secrets` is empty, as a policy's indexes do not last
  std::vector<std::string> secrets;  // the names of those that it would carry
  std::vector<std::string> rules;    // that ask, as Origin::to_string() gives them
  std::chrono::system_clock::time_point asked;
  std::chrono::system_clock::time_point deadline;
};

enum class Answer : std::uint8_t {
  kOnce,
  // Also every request with the same method, host, path, operations and secrets, waiting or to
  // come.
  kForRun,
  kDeny,
};

}  // namespace stashbase::proxy
