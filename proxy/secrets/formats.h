#pragma once

#include <openssl/crypto.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "proxy/secrets/file.h"

// The readers behind file.h. Each takes UTF-8 without a byte order mark, whose lines end in "\n".
namespace stashbase::proxy::secret_formats {

inline constexpr std::string_view kNoBreakSpace = "\u00A0";

struct Malformed {
  std::size_t line;
  std::string cause;  // and the fix; nothing from the file
};

SecretValues read_dotenv(std::string_view text);
SecretValues read_json(std::string_view text);
SecretValues read_yaml(std::string_view text);

// The number of the line that holds text[offset].
std::size_t line_at(std::string_view text, std::size_t offset);

// Wipes what it frees, so a buffer leaves no copy behind as it grows.
template <typename T>
struct WipingAllocator {
  using value_type = T;
  WipingAllocator() = default;
  template <typename Other>
  explicit WipingAllocator(const WipingAllocator<Other>&) {}
  T* allocate(std::size_t count) { return std::allocator<T>().allocate(count); }
  void deallocate(T* data, std::size_t count) {
    OPENSSL_cleanse(data, count * sizeof(T));
    std::allocator<T>().deallocate(data, count);
  }
  bool operator==(const WipingAllocator&) const = default;
};
using Buffer = std::vector<char, WipingAllocator<char>>;

inline std::string_view view_of(const Buffer& buffer) { return {buffer.data(), buffer.size()}; }

}  // namespace stashbase::proxy::secret_formats
