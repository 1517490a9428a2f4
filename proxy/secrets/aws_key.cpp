#include "proxy/secrets/aws_key.h"

#include <fmt/format.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>

#include <array>
#include <span>
#include <stdexcept>

namespace stashbase::proxy::aws {
namespace {

// The agent chooses the region, so it could ask for any number of them.
constexpr std::size_t kMaxSigningKeys = 256;

using Digest = std::array<unsigned char, 32>;

std::string hex(std::string_view bytes) {
  std::string text;
  for (const unsigned char byte : bytes) {
    text += "0123456789abcdef"[byte >> 4];
    text += "0123456789abcdef"[byte & 15];
  }
  return text;
}

std::string_view bytes_of(const Digest& digest) {
  return {reinterpret_cast<const char*>(digest.data()), digest.size()};
}

Secret taken(std::span<char> bytes) {
  Secret secret({bytes.data(), bytes.size()});
  OPENSSL_cleanse(bytes.data(), bytes.size());
  return secret;
}

Secret hmac(const Secret& key, std::string_view text) {
  Digest digest{};
  const std::string_view bytes = key.reveal();
  if (!HMAC(EVP_sha256(), bytes.data(), static_cast<int>(bytes.size()),
            reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data(),
            nullptr)) {
    throw std::runtime_error("OpenSSL cannot compute HMAC-SHA256");
  }
  return taken({reinterpret_cast<char*>(digest.data()), digest.size()});
}

}  // namespace

Key Key::in(const Secret& packed) {
  std::string_view rest = packed.reveal();
  const std::string_view id = policy::take_until(rest, ' ');
  const std::string_view secret = policy::take_until(rest, ' ');
  return {id, secret, rest};
}

Secret Key::packed() const {
  std::string text = fmt::format("{} {} {}", id, secret, token);
  return taken(text);
}

std::string sha256_hex(std::string_view bytes) {
  Digest digest{};
  if (!EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, EVP_sha256(), nullptr))
    throw std::runtime_error("OpenSSL cannot compute SHA-256");
  return hex(bytes_of(digest));
}

std::string as_listed_bytes(std::string_view text) {
  std::string list;
  for (const char& c : text) list.append(list.empty() ? "" : " ").append(hex({&c, 1}));
  return list;
}

std::string Signer::sign(std::string_view kind, std::string_view hashes) const {
  const std::string text =
      fmt::format("AWS4-HMAC-SHA256{}\n{}\n{}\n{}", kind, time_, scope_, hashes);
  return hex(hmac(signing_key_, text).reveal());
}

Secret SigningKeys::get(const Key& key, std::string_view scope) {
  auto found = by_scope_.find(scope);
  if (found == by_scope_.end()) {
    if (by_scope_.size() == kMaxSigningKeys) clear();
    std::string start = fmt::format("AWS4{}", key.secret);
    Secret derived = taken(start);
    for (std::string_view rest = scope; !rest.empty();)
      derived = hmac(derived, policy::take_until(rest, '/'));
    found = by_scope_.emplace(scope, std::move(derived)).first;
  }
  return Secret(found->second.reveal());
}

}  // namespace stashbase::proxy::aws
