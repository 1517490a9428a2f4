#pragma once

#include <string>
#include <utility>
#include <vector>

namespace stashbase::proxy::audit {

// Something that happened in a run, other than a request.
struct Event {
  std::string action;
  std::vector<std::pair<std::string, std::string>> fields;
  std::string notice;  // if set, a sentence for the summary after the run
};

}  // namespace stashbase::proxy::audit
