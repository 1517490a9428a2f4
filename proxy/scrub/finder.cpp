#include "proxy/scrub/finder.h"

#include <algorithm>
#include <cstring>

#include "policy/text.h"

namespace stashbase::proxy {
namespace {

constexpr int kWordBits = 12;            // 32 KiB of words, which stay in the processor's cache
constexpr int kMaxFormsOfASecret = 256;  // its latest values: usually dozens
constexpr std::size_t kMaxStride = 32;
constexpr std::size_t kShortestRevealingWait = 4;
constexpr int kMaxRevealingWaits = 6;

// A gram sets three bits of one word, so that few others pass for it even among many secrets.
struct Slot {
  std::size_t word;
  std::uint64_t bits;
};

Slot slot_of(std::uint64_t gram) {
  const std::uint64_t hash = gram * 0x9e3779b97f4a7c15;
  const auto bit = [&](int nth) {
    return std::uint64_t{1} << (hash >> (64 - kWordBits - 6 * nth)) % 64;
  };
  return {hash >> (64 - kWordBits), bit(1) | bit(2) | bit(3)};
}

std::string_view text_of(const Form* form) { return form->text.reveal(); }

}  // namespace

void Finder::add(std::vector<Form> forms) {
  if (forms.empty()) return;
  const std::string name = forms.back().name;
  std::ranges::move(forms, std::back_inserter(forms_));
  auto surplus = std::ranges::count(forms_, name, &Form::name) - kMaxFormsOfASecret;
  forms_.remove_if([&](const Form& form) {
    if (form.name != name || surplus-- <= 0) return false;
    deepest_wait_.erase(&form);
    return true;
  });
  index();
}

void Finder::index() {
  sorted_.clear();
  std::size_t shortest = SIZE_MAX;
  for (const Form& form : forms_) {
    const std::string_view text = text_of(&form);
    sorted_.push_back(&form);
    shortest = std::min(shortest, text.size());
    longest_ = std::max(longest_, text.size());
    first_bytes_.set(static_cast<unsigned char>(text[0]));
    for (const char c : text) alphabet_.set(static_cast<unsigned char>(c));
  }
  for (char c = '0'; c <= 'z'; ++c) {
    if (policy::is_letter(c) || policy::is_digit(c)) alphabet_.set(static_cast<unsigned char>(c));
  }
  std::ranges::sort(sorted_, {}, text_of);

  gram_size_ = shortest >= 16 ? 8 : 4;
  stride_ = std::min(shortest - gram_size_ + 1, kMaxStride);
  filter_.assign(std::size_t{1} << kWordBits, 0);
  anchors_.clear();
  for (const Form* form : sorted_) {
    for (std::size_t offset = 0; offset < stride_; ++offset) {
      const std::uint64_t gram = gram_at(text_of(form).data() + offset);
      const auto [word, bits] = slot_of(gram);
      filter_[word] |= bits;
      anchors_[gram].push_back({form, offset});
    }
  }
}

std::uint64_t Finder::gram_at(const char* bytes) const {
  std::uint64_t gram = 0;
  gram_size_ == 8 ? std::memcpy(&gram, bytes, 8) : std::memcpy(&gram, bytes, 4);
  return gram;
}

Finder::Match Finder::find(std::string_view text, bool weak_too) const {
  Match best;
  if (empty()) return best;
  // The matches that cover one sample start after those that cover the sample before.
  for (std::size_t sample = stride_ - 1; sample + gram_size_ <= text.size(); sample += stride_) {
    const std::uint64_t gram = gram_at(text.data() + sample);
    if (const auto [word, bits] = slot_of(gram); (filter_[word] & bits) != bits) [[likely]]
      continue;
    const auto candidates = anchors_.find(gram);
    if (candidates == anchors_.end()) continue;
    for (const auto& [form, offset] : candidates->second) {
      const std::size_t at = sample - offset;
      if ((form->weak && !weak_too) || !text.substr(at).starts_with(text_of(form))) continue;
      // Of two forms that match at one place, the longer sorts later.
      if (!best.form || at <= best.at) best = {at, form};
    }
    if (best.form) break;
  }
  return best;
}

std::size_t Finder::unsettled(std::string_view text, bool weak_too) {
  if (empty()) return 0;
  std::size_t run = 0;
  while (run < std::min(text.size(), longest_ - 1) &&
         alphabet_[static_cast<unsigned char>(text[text.size() - run - 1])]) {
    ++run;
  }
  // Whoever chooses what a server sends can see whether a guess is held back, and so learn a secret
  // letter by letter. After a few such letters, the wait no longer depends on the secrets.
  if (revealing_waits_ >= kMaxRevealingWaits) return run;
  return longest_prefix(text.substr(text.size() - run), weak_too);
}

std::size_t Finder::longest_prefix(std::string_view tail, bool weak_too) {
  for (; !tail.empty(); tail.remove_prefix(1)) {
    if (!first_bytes_[static_cast<unsigned char>(tail[0])]) continue;
    for (auto form = std::ranges::upper_bound(sorted_, tail, {}, text_of);
         form != sorted_.end() && text_of(*form).starts_with(tail); ++form) {
      if ((*form)->weak && !weak_too) continue;
      if (tail.size() >= kShortestRevealingWait && tail.size() > deepest_wait_[*form]) {
        deepest_wait_[*form] = tail.size();
        ++revealing_waits_;
      }
      return tail.size();
    }
  }
  return 0;
}

}  // namespace stashbase::proxy
