#include "proxy/secrets/base64.h"

#include <openssl/evp.h>

#include "policy/text.h"

namespace stashbase::proxy {
namespace {

std::string convert(int (*codec)(unsigned char*, const unsigned char*, int),
                    std::string_view from) {
  std::string to(from.size() / 3 * 4 + 5, '\0');
  const int size =
      codec(reinterpret_cast<unsigned char*>(to.data()),
            reinterpret_cast<const unsigned char*>(from.data()), static_cast<int>(from.size()));
  to.resize(static_cast<std::size_t>(std::max(size, 0)));
  return to;
}

}  // namespace

std::string to_base64(std::string_view bytes) { return convert(EVP_EncodeBlock, bytes); }

std::optional<std::string> from_base64(std::string_view text) {
  std::string bytes = convert(EVP_DecodeBlock, text);
  if (bytes.empty()) return std::nullopt;
  bytes.resize(bytes.size() - (text.ends_with("==") ? 2 : text.ends_with('=') ? 1 : 0));
  return bytes;
}

std::optional<std::string> basic_credentials(std::string_view value) {
  if (!policy::equal_ignoring_case(policy::take_until(value, ' '), "basic")) return std::nullopt;
  return from_base64(policy::trimmed(value));
}

}  // namespace stashbase::proxy
