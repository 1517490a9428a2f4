#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "proxy/scrub/finder.h"

namespace stashbase::proxy {

// What the filters of one response share.
struct Scrubbing {
  Finder& finder;
  bool strict = false;                      // its server has been sent a secret
  std::map<std::string, std::size_t> hits;  // by the secret's name
};

// Takes secrets out of a body as it streams. It does no I/O.
class Filter {
 public:
  virtual ~Filter() = default;
  // Returns what may be sent now, which lasts until the next call or as long as `bytes`.
  virtual std::string_view pass(std::string_view bytes, bool last) = 0;
  // If set, the body cannot be made safe and must be cut off.
  std::string_view problem() const { return problem_; }

 protected:
  std::string_view fail(std::string_view problem) {
    problem_ = problem;
    return {};
  }

 private:
  std::string_view problem_;
};

// For bytes that are not encoded. It copies nothing unless it meets a secret or the start of one.
class PlainFilter final : public Filter {
 public:
  PlainFilter(Scrubbing& scrubbing, bool may_resize)
      : scrubbing_(scrubbing), may_resize_(may_resize) {}

  std::string_view pass(std::string_view bytes, bool last) override;
  bool holding() const { return !held_.empty(); }
  bool changed() const { return changed_; }

 private:
  Scrubbing& scrubbing_;
  bool may_resize_;
  bool changed_ = false;
  std::string held_;
  std::string joined_;
  std::string output_;
};

}  // namespace stashbase::proxy
