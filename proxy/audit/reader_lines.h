#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace stashbase::proxy::audit {

// A position between two lines of a file, which moves either way. It holds no descriptor between
// reads, so thousands of files can be merged. A line lasts until the next move.
class LineCursor {
 public:
  // It reads up to `block` bytes at a time, and more only for a longer line.
  LineCursor(std::filesystem::path file, std::uint64_t size, std::size_t block)
      : file_(std::move(file)), size_(size), block_(block) {}

  std::optional<std::string_view> next();
  std::optional<std::string_view> previous();

  // Just past the last whole line.
  void seek_to_end();

  const std::filesystem::path& file() const { return file_; }
  std::uint64_t position() const { return position_; }
  std::uint64_t size() const { return size_; }
  void seek(std::uint64_t position) { position_ = position; }

 private:
  bool load(std::uint64_t from, std::uint64_t to);
  std::size_t next_length(std::size_t held);

  std::filesystem::path file_;
  std::uint64_t size_;  // when it was listed: what is appended later is left for the next reader
  std::size_t block_;
  std::size_t length_ = 0;
  std::uint64_t position_ = 0;
  std::string window_;
  std::uint64_t window_start_ = 0;
};

}  // namespace stashbase::proxy::audit
