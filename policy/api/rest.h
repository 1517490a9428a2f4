#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "policy/api/readers.h"

// What the readers of APIs that go by method and path share.
namespace stashbase::policy {

// A list in a table of this folder. "*" matches within one segment of a path; in a pattern that
// starts with it, across segments too.
class Patterns {
 public:
  Patterns(std::string_view table, std::string_view key);
  bool match(std::string_view text) const;

 private:
  struct Pattern {
    std::string glob;
    std::string ending;      // after the last wildcard
    std::ptrdiff_t slashes;  // -1: any number
  };
  std::vector<Pattern> patterns_;
};

bool is_safe_method(std::string_view method);
std::string_view last_segment(std::string_view path);
// Each different reading of the request's path.
std::vector<std::string_view> paths_of(const Request& request);

// The operation of each method with each reading of the path, which becomes its resource. After an
// upgrade anything may follow, so that is no read.
Reading read_each(const Message& message,
                  const std::function<Operation(std::string_view method, std::string_view path)>&);

// Adds what `read` makes of one request of a batch, whose `target` is a path or a URL on the same
// host. Returns false, with the problem set, if it cannot be read.
bool add_batched(const Message& batch, std::string_view method, std::string_view target,
                 Reading (*read)(const Message&), Reading& all);

}  // namespace stashbase::policy
