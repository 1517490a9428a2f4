#include "proxy/scrub/filter.h"

namespace stashbase::proxy {

std::string_view PlainFilter::pass(std::string_view bytes, bool last) {
  if (holding()) bytes = joined_.assign(held_).append(bytes);
  Finder& finder = scrubbing_.finder;
  std::size_t waiting = last ? 0 : finder.unsettled(bytes, scrubbing_.strict);
  output_.clear();
  for (;;) {
    const auto [at, form] = finder.find(bytes, scrubbing_.strict);
    // A match among the waiting bytes may yet turn out to be part of a longer one.
    if (!form || at + waiting >= bytes.size()) break;
    output_.append(bytes.substr(0, at)).append(may_resize_ ? form->replacement : form->same_size);
    bytes.remove_prefix(at + form->text.reveal().size());
    waiting = std::min(waiting, bytes.size());
    ++scrubbing_.hits[form->name];
    changed_ = true;
  }
  held_ = bytes.substr(bytes.size() - waiting);
  bytes.remove_suffix(waiting);
  return output_.empty() ? bytes : output_.append(bytes);
}

}  // namespace stashbase::proxy
