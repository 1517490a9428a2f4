#include "launcher/editor/stand_ins.h"

#include <algorithm>

#include "profiles/placeholder.h"
#include "profiles/redact.h"
#include "proxy/secrets/random.h"

namespace stashbase::launcher::editor {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::string_view kPrefix = "hidden-";
constexpr std::size_t kRandomBytes = 6;
constexpr std::size_t kShortestKey = 20;

// Up to a space, or to a double quote that is not escaped.
std::size_t end_of_run(std::string_view text, std::size_t at) {
  while (at < text.size() && std::string_view(" \t\r\n\"").find(text[at]) == kNone)
    at += text[at] == '\\' ? 2 : 1;
  return std::min(at, text.size());
}

// The "user:password" of a run that is a URL, or that is a proxy's address without a scheme.
std::string_view login_in(std::string_view run, bool after_proxy_key) {
  if (run.find('@') == kNone) return {};
  run = run.substr(0, run.rfind('@'));
  if (const std::size_t scheme = run.find("://"); scheme != kNone) {
    run.remove_prefix(scheme + 3);
    return run.find('/') < run.find(':') ? "" : run;  // Else the @ is in its path.
  }
  if (const std::size_t quote = run.find('\''); quote < run.find(':')) run.remove_prefix(quote + 1);
  return after_proxy_key && run.find(':') != kNone ? run : "";
}

}  // namespace

const std::string& StandIns::stand_in_for(std::string_view original) {
  auto known = by_original_.find(original);
  if (known == by_original_.end()) {
    known = by_original_.emplace(original, std::string(kPrefix) + proxy::random_hex(kRandomBytes))
                .first;
    by_stand_in_.emplace(known->second, original);
  }
  return known->second;
}

std::string StandIns::without_logins(std::string_view text) {
  std::string result;
  std::size_t copied = 0;
  bool after_proxy_key = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view run = text.substr(at, end_of_run(text, at) - at);
    at += run.size();
    after_proxy_key |= run.find("proxy") != kNone;
    if (const std::string_view login = login_in(run, after_proxy_key); !login.empty()) {
      const auto from = static_cast<std::size_t>(login.data() - text.data());
      result.append(text.substr(copied, from - copied)).append(stand_in_for(login));
      copied = from + login.size();
    }
    after_proxy_key &= !text.substr(at).starts_with('\n');
  }
  return result.append(text.substr(copied));
}

std::string StandIns::without_keys(std::string_view text) {
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t from = at;
    while (at < text.size() && profiles::is_word_part(text[at])) ++at;
    const std::string_view word = text.substr(from, at - from);
    if (word.size() < kShortestKey || !profiles::has_key_prefix(word)) continue;
    result.append(text.substr(copied, from - copied)).append(stand_in_for(word));
    copied = at;
  }
  return result.append(text.substr(copied));
}

std::string StandIns::hide(std::string_view text) {
  return text.find('@') == kNone ? without_keys(text) : without_keys(without_logins(text));
}

std::string StandIns::restore(std::string_view text) const {
  std::string result;
  for (std::size_t at = text.find(kPrefix); at != kNone; at = text.find(kPrefix)) {
    const auto known = by_stand_in_.find(text.substr(at, kPrefix.size() + 2 * kRandomBytes));
    const bool is_ours = known != by_stand_in_.end();
    result.append(text.substr(0, at)).append(is_ours ? std::string_view(known->second) : kPrefix);
    text.remove_prefix(at + (is_ours ? known->first.size() : kPrefix.size()));
  }
  return result.append(text);
}

}  // namespace stashbase::launcher::editor
