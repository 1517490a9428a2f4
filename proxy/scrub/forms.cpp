#include "proxy/scrub/forms.h"

#include <fmt/format.h>

#include <algorithm>

#include "policy/text.h"
#include "proxy/secrets/base64.h"

namespace stashbase::proxy {
namespace {

constexpr std::size_t kShortestStrong = 16;
// Valid in a URL, a JSON string and a header alike.
constexpr char kFiller = '_';

// Encoders differ in which characters they escape, and in the case of their digits.
constexpr std::string_view kJsonUnicodeSets[] = {"", "<>&", "<>&='", "<>&'+`\""};
constexpr std::string_view kUrlSafeSets[] = {"-_.~", "-_.~:", "-_.~/", "-_.~!*'()",
                                             "-_.*", "-_.",   ""};

std::string hex(char c, bool upper) {
  const std::string digits = fmt::format("{:02x}", static_cast<unsigned char>(c));
  return upper ? policy::uppered(digits) : digits;
}

std::string json_escaped(std::string_view text, std::string_view as_unicode, bool slash,
                         bool upper) {
  std::string result;
  for (const char c : text) {
    if (as_unicode.find(c) != std::string_view::npos) {
      result += "\\u00" + hex(c, upper);
      continue;
    }
    if (c == '"' || c == '\\' || (c == '/' && slash)) result += '\\';
    result += c;
  }
  return result;
}

std::string url_encoded(std::string_view text, std::string_view safe, bool plus, bool upper) {
  std::string result = policy::percent_encoded(text, std::string(safe) + (plus ? " " : ""), upper);
  std::ranges::replace(result, ' ', '+');
  return result;
}

// The digits that `text` alone determines, when `offset` bytes of a group stand before it.
std::string base64_core(std::string_view text, std::size_t offset) {
  const std::size_t first = (offset * 8 + 5) / 6;
  const std::size_t end = (offset + text.size()) * 8 / 6;
  return to_base64(std::string(offset, '\0').append(text)).substr(first, end - first);
}

std::string url_safe(std::string base64) {
  std::ranges::replace(base64, '+', '-');
  std::ranges::replace(base64, '/', '_');
  return base64;
}

std::string fitted(std::string_view text, std::size_t size) {
  std::string result(text);
  result.resize(size, kFiller);
  return result;
}

}  // namespace

Form make_form(std::string_view name, std::string_view text, std::string_view replacement) {
  return {Secret(text), std::string(replacement), fitted(replacement, text.size()),
          std::string(name), text.size() < kShortestStrong};
}

std::vector<Form> forms_of(std::string_view name, const Secret& value,
                           std::string_view placeholder) {
  const std::string_view secret = value.reveal();
  std::vector<Form> forms;
  if (secret.size() < kShortestScrubbed) return forms;
  const auto add = [&](auto encode, std::string_view replacement) {
    const std::string text = encode(secret);
    const auto same = [&](const Form& form) { return form.text.reveal() == text; };
    if (std::ranges::any_of(forms, same)) return;
    forms.push_back(make_form(name, text, encode(replacement)));
    forms.back().weak = secret.size() < kShortestStrong;
  };

  add([](std::string_view text) { return std::string(text); }, placeholder);
  for (const bool upper : {false, true}) {
    for (const bool variant : {false, true}) {
      for (const std::string_view set : kJsonUnicodeSets) {
        add([&](auto text) { return json_escaped(text, set, variant, upper); }, placeholder);
      }
      for (const std::string_view set : kUrlSafeSets) {
        add([&](auto text) { return url_encoded(text, set, variant, upper); }, placeholder);
      }
    }
  }
  // Inside longer base64, a replacement of another size would shift all that follows.
  const std::string stand_in = fitted(placeholder, secret.size());
  for (std::size_t offset = 0; offset < 3; ++offset) {
    const bool whole_groups = offset == 0 && secret.size() % 3 == 0;
    const std::string replacement =
        whole_groups ? fitted(placeholder, (placeholder.size() + 2) / 3 * 3) : stand_in;
    add([&](auto text) { return base64_core(text, offset); }, replacement);
    add([&](auto text) { return url_safe(base64_core(text, offset)); }, replacement);
  }
  add(to_base64, placeholder);
  return forms;
}

}  // namespace stashbase::proxy
