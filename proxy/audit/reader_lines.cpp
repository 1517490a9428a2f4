#include "proxy/audit/reader_lines.h"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <stdexcept>

#include "policy/text.h"
#include "proxy/net/descriptor.h"

namespace stashbase::proxy::audit {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::size_t kFirstRead = 1024;
// Far longer than any event. Past it, a line comes in pieces, none of which is an event.
constexpr std::size_t kLongestLine = std::size_t{1} << 20;

}  // namespace

bool LineCursor::load(std::uint64_t from, std::uint64_t to) {
  const Descriptor file(open(file_.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file && errno != ENOENT) {
    const char* cause = std::strerror(errno);
    throw std::runtime_error("cannot read " + policy::printable(file_.native()) + ": " + cause +
                             ". Check its owner and permissions.");
  }
  window_start_ = from;
  window_.resize(to - from);
  // It may have been removed or cut short since it was listed.
  if (pread(file.get(), window_.data(), window_.size(), static_cast<off_t>(from)) !=
      std::ssize(window_)) {
    window_.clear();
  }
  return !window_.empty();
}

// Reads start small, since of most files only one line is needed.
std::size_t LineCursor::next_length(std::size_t held) {
  length_ = std::max(kFirstRead, std::min(2 * length_, block_));
  return std::max(length_, 2 * held);
}

std::optional<std::string_view> LineCursor::next() {
  while (position_ < size_) {
    const bool inside = position_ >= window_start_ && position_ - window_start_ < window_.size();
    const std::string_view held =
        inside ? std::string_view(window_).substr(position_ - window_start_) : "";
    const std::size_t end = held.find('\n');
    if (end != kNone || held.size() >= kLongestLine) {
      position_ += end == kNone ? held.size() : end + 1;
      return held.substr(0, end);
    }
    if (position_ + held.size() == size_) break;
    if (!load(position_, std::min(size_, position_ + next_length(held.size())))) break;
  }
  window_ = std::string();
  window_.shrink_to_fit();
  return std::nullopt;
}

std::optional<std::string_view> LineCursor::previous() {
  while (position_ > 0) {
    const bool inside = position_ > window_start_ && position_ - window_start_ <= window_.size();
    std::string_view held =
        inside ? std::string_view(window_).substr(0, position_ - window_start_) : "";
    const std::size_t end = held.size() < 2 ? kNone : held.rfind('\n', held.size() - 2);
    if (end != kNone || held.size() == position_ || held.size() >= kLongestLine) {
      if (end != kNone) held.remove_prefix(end + 1);
      position_ -= held.size();
      if (held.ends_with('\n')) return held.substr(0, held.size() - 1);
    } else if (!load(position_ - std::min<std::uint64_t>(position_, next_length(held.size())),
                     position_)) {
      break;
    }
  }
  return std::nullopt;
}

void LineCursor::seek_to_end() {
  position_ = size_;
  if (const auto last = previous()) position_ += last->size() + 1;
}

}  // namespace stashbase::proxy::audit
