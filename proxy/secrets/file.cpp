#include "proxy/secrets/file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <stdexcept>

#include "proxy/secrets/formats.h"

namespace stashbase::proxy {
namespace {

using secret_formats::Buffer;
using secret_formats::view_of;

std::string name_of(const std::filesystem::path& file) { return policy::printable(file.native()); }

Buffer with_plain_line_ends(std::string_view text) {
  Buffer result;
  result.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text.substr(i).starts_with("\r\n")) continue;
    result.push_back(text[i] == '\r' ? '\n' : text[i]);
  }
  return result;
}

auto reader_of(std::string_view text, const std::filesystem::path& file) {
  const std::string extension = policy::lowered(file.extension().native());
  if (extension == ".json") return secret_formats::read_json;
  if (extension == ".yaml" || extension == ".yml") return secret_formats::read_yaml;
  while (!text.empty()) {
    const std::string_view line = policy::trimmed(policy::take_until(text, '\n'));
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with('{')) return secret_formats::read_json;
    if (line == "---" || line.find(": ") < line.find('=')) return secret_formats::read_yaml;
    break;
  }
  return secret_formats::read_dotenv;
}

// What pasting from a page or a chat leaves behind confuses each reader in another way.
std::string_view cause_of(const secret_formats::Malformed& error, std::string_view text) {
  for (std::size_t number = 1; number <= error.line; ++number) {
    const std::string_view line = policy::take_until(text, '\n');
    if (number == error.line && line.starts_with("```")) {
      return "a Markdown fence. Remove the ``` lines.";
    }
    if (number + 1 >= error.line &&
        line.find(secret_formats::kNoBreakSpace) != std::string_view::npos) {
      return "a no-break space, on this line or the one before. Retype it.";
    }
  }
  return error.cause;
}

}  // namespace

std::size_t secret_formats::line_at(std::string_view text, std::size_t offset) {
  return static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n')) + 1;
}

SecretValues read_secret_file(const std::filesystem::path& file) {
  const auto unreadable = [&] {
    const char* cause = std::strerror(errno);
    return std::runtime_error(
        fmt::format("cannot read the secret file {}: {}. Create it with NAME=value lines, or "
                    "correct `file` in the profile.",
                    name_of(file), cause));
  };
  const auto close = [](std::FILE* open) { std::fclose(open); };
  const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(file.c_str(), "rbe"), close);
  if (!stream) throw unreadable();
  std::setvbuf(stream.get(), nullptr, _IONBF, 0);  // A buffer of stdio's would not be wiped.
  // Read to the end, whatever size it claims: password managers serve this file as a pipe.
  Buffer text;
  while (std::feof(stream.get()) == 0 && text.size() <= kMaxSecretFileBytes) {
    constexpr std::size_t kBlock = 4096;
    const std::size_t size = text.size();
    text.resize(size + kBlock);
    text.resize(size + std::fread(&text[size], 1, kBlock, stream.get()));
    if (std::ferror(stream.get()) != 0) throw unreadable();
  }
  return parse_secret_file(view_of(text), file);
}

SecretValues parse_secret_file(std::string_view text, const std::filesystem::path& file) {
  if (text.size() > kMaxSecretFileBytes) {
    throw std::runtime_error(
        fmt::format("{} is larger than a secret file may be ({} MiB). Check `file` in the profile.",
                    name_of(file), kMaxSecretFileBytes >> 20));
  }
  if (text.find('\0') != std::string_view::npos) {
    throw std::runtime_error(name_of(file) + " is UTF-16 or is not text. Save it as UTF-8.");
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  const Buffer clean = with_plain_line_ends(text);
  if (policy::trimmed(view_of(clean)).empty()) return {};
  try {
    return reader_of(view_of(clean), file)(view_of(clean));
  } catch (const secret_formats::Malformed& error) {
    throw std::runtime_error(
        fmt::format("{}:{}: {}", name_of(file), error.line, cause_of(error, view_of(clean))));
  }
}

}  // namespace stashbase::proxy
