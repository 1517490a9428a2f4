#include <algorithm>
#include <charconv>
#include <utility>

#include "policy/api/git.h"
#include "policy/text.h"

namespace stashbase::policy::git {
namespace {

using Lines = std::vector<std::string_view>;

constexpr std::size_t kLengthDigits = 4;
constexpr std::size_t kSha1Digits = 40;
constexpr std::size_t kSha256Digits = 64;
// The head is read anew as more of it comes, so this bounds the work.
constexpr std::size_t kMaxLines = 10'000;
constexpr std::string_view kHexDigits = "0123456789abcdefABCDEF";
constexpr std::string_view kMalformed = "its commands are not those of a git push";

// Takes pkt-lines off `rest`, up to and with a flush. False if there is none yet, or a problem.
bool take_section(std::string_view& rest, Lines& lines, std::string_view& problem) {
  while (rest.size() >= kLengthDigits) {
    std::size_t size = 0;
    const char* const end = rest.data() + kLengthDigits;
    if (std::from_chars(end - kLengthDigits, end, size, 16).ptr != end ||
        (size != 0 && size <= kLengthDigits)) {
      problem = kMalformed;
    } else if (size == 0) {
      rest.remove_prefix(kLengthDigits);
      return true;
    } else if (lines.size() == kMaxLines) {
      problem = "it has over 10,000 commands: push fewer refs at a time";
    }
    if (!problem.empty() || size > rest.size()) break;
    lines.push_back(rest.substr(kLengthDigits, size - kLengthDigits));
    rest.remove_prefix(size);
  }
  return false;
}

std::string_view chomped(std::string_view line) {
  if (line.ends_with('\n')) line.remove_suffix(1);
  return line;
}

bool is_id(std::string_view text) {
  return (text.size() == kSha1Digits || text.size() == kSha256Digits) &&
         text.find_first_not_of(kHexDigits) == std::string_view::npos;
}

// As git-check-ref-format(1) has it. A laxer server might take refs/heads/agent/../main for main.
bool is_ref(std::string_view name) {
  const auto has = [&](std::string_view part) { return name.find(part) != std::string_view::npos; };
  const auto forbidden = [](char c) {
    return static_cast<unsigned char>(c) <= ' ' ||
           std::string_view("~^:?*[\\\x7f").find(c) != std::string_view::npos;
  };
  return name.starts_with("refs/") && std::ranges::none_of(name, forbidden) && !has("..") &&
         !has("//") && !has("/.") && !has("@{") && !has(".lock/") && !name.ends_with(".lock") &&
         !name.ends_with('/') && !name.ends_with('.');
}

std::string_view add_command(std::string_view line, Push& push) {
  const std::string_view from = take_until(line, ' ');
  const std::string_view to = take_until(line, ' ');
  if (!is_id(from) || !is_id(to) || from.size() != to.size()) return kMalformed;
  if (!is_ref(line)) return "it names a ref that is not valid";
  push.commands.push_back({line, to.find_first_not_of('0') == std::string_view::npos});
  return {};
}

// A server joins a certificate's lines before it looks for the commands, and servers differ on
// where those end. So each line must be whole, and counts wherever it stands.
std::string_view add_certified(std::string_view line, Push& push) {
  if (line.find('\n') != line.size() - 1 || line.find('\0') != std::string_view::npos)
    return kMalformed;
  const bool is_command = line.find(' ') != std::string_view::npos &&
                          is_id(line.substr(0, std::min(line.find(' '), kSha1Digits)));
  return is_command ? add_command(chomped(line), push) : "";
}

std::string_view add_commands(const Lines& lines, Push& push) {
  bool first = true;
  bool in_certificate = false;
  for (std::string_view line : lines) {
    std::string_view problem;
    if (in_certificate) {
      in_certificate = line != "push-cert-end\n";
      problem = add_certified(line, push);
    } else if (line = chomped(line); line.starts_with("shallow ")) {
      if (!is_id(line.substr(line.find(' ') + 1))) problem = kMalformed;
    } else {
      const bool has_capabilities = std::exchange(first, false);
      const std::string_view command = has_capabilities ? take_until(line, '\0') : line;
      if (has_capabilities) push.capabilities = line;
      in_certificate = has_capabilities && command == "push-cert";
      if (!in_certificate) problem = add_command(command, push);
    }
    if (!problem.empty()) return problem;
  }
  return in_certificate ? kMalformed : "";
}

}  // namespace

bool Push::asks_for(std::string_view capability) const {
  // Git takes any white space between them, and a value after any of them.
  for (std::size_t at = capabilities.find(capability); at != std::string_view::npos;
       at = capabilities.find(capability, at + 1)) {
    if (at == 0 || static_cast<unsigned char>(capabilities[at - 1]) <= ' ') return true;
  }
  return false;
}

Push read_push(const Message& message) {
  Push push;
  std::string_view rest = message.body;
  Lines lines;
  if (take_section(rest, lines, push.problem)) {
    push.problem = add_commands(lines, push);
    if (push.commands.empty()) {
      // The probe before a large push. No server should read on, and none gets the chance.
      if (!rest.empty() && push.problem.empty()) push.problem = kMalformed;
      push.complete = message.whole;
    } else if (push.problem.empty()) {
      push.complete =
          !push.asks_for("push-options") || take_section(rest, push.options, push.problem);
    }
  }
  if (!push.complete && message.whole && push.problem.empty()) push.problem = kMalformed;
  return push;
}

}  // namespace stashbase::policy::git
