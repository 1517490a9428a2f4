#pragma once

#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>

// Carries values between two of our processes. Both are the same program, so one function that
// names the fields serves for a Writer and for a Reader.
namespace stashbase::sandbox {

struct Writer {
  std::string bytes;

  void plain(const auto& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void size(std::size_t value) { plain(value); }
  void text(const std::string& value) {
    size(value.size());
    bytes += value;
  }
  void list(const auto& items, const auto& each) {
    size(items.size());
    for (const auto& item : items) each(item);
  }
};

struct Reader {
  std::string_view bytes;

  std::string_view take(std::size_t count) {
    const std::string_view taken = bytes.substr(0, count);
    bytes = bytes.substr(count);
    return taken;
  }
  void plain(auto& value) {
    std::memcpy(static_cast<void*>(&value), take(sizeof value).data(), sizeof value);
  }
  std::size_t size() {
    std::size_t value = 0;
    plain(value);
    return value;
  }
  void text(auto& value) { value = take(size()); }
  void list(auto& items, const auto& each) {
    items.resize(size());
    for (auto& item : items) each(item);
  }
};

}  // namespace stashbase::sandbox
