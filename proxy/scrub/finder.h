#pragma once

#include <bitset>
#include <cstdint>
#include <list>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "proxy/scrub/forms.h"

namespace stashbase::proxy {

// Searches for all forms of all secrets at once, at a cost that does not grow with their number.
class Finder {
 public:
  struct Match {
    std::size_t at = 0;
    const Form* form = nullptr;  // lasts until the next add()
  };

  void add(std::vector<Form> forms);
  bool empty() const { return forms_.empty(); }

  // The leftmost match, and of those the longest.
  Match find(std::string_view text, bool weak_too) const;
  // How many bytes at the end of `text` must wait for what follows.
  std::size_t unsettled(std::string_view text, bool weak_too);

 private:
  struct Anchor {
    const Form* form;
    std::size_t offset;
  };
  void index();
  std::uint64_t gram_at(const char* bytes) const;
  std::size_t longest_prefix(std::string_view tail, bool weak_too);

  std::list<Form> forms_;
  std::size_t longest_ = 0;

  // Every form is long enough to cover one of the grams that are sampled `stride_` bytes apart.
  std::size_t gram_size_ = 0;
  std::size_t stride_ = 0;
  std::vector<std::uint64_t> filter_;
  std::unordered_map<std::uint64_t, std::vector<Anchor>> anchors_;

  std::vector<const Form*> sorted_;
  std::bitset<256> first_bytes_;
  std::bitset<256> alphabet_;
  std::unordered_map<const Form*, std::size_t> deepest_wait_;
  int revealing_waits_ = 0;
};

}  // namespace stashbase::proxy
