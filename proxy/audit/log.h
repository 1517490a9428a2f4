#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "proxy/net/descriptor.h"

namespace stashbase::proxy::audit {

// Writes one run's audit log. One thread uses it at a time.
class Log {
 public:
  // One event, which ends with this object.
  class Line {
   public:
    ~Line() { text_ += "}\n"; }
    Line(const Line&) = delete;
    Line& operator=(const Line&) = delete;

    // An empty text or list is left out.
    Line& text(std::string_view name, std::string_view value);
    Line& list(std::string_view name, std::span<const std::string> values);
    Line& number(std::string_view name, std::uint64_t value);
    Line& flag(std::string_view name, bool value);

   private:
    friend class Log;
    explicit Line(std::string& text) : text_(text) {}
    std::string& start(std::string_view name);

    std::string& text_;
  };

  // Creates the file, or with an empty `folder` keeps nothing. Throws std::runtime_error with the
  // fix.
  Log(const std::filesystem::path& folder, std::string_view profile);
  ~Log() { flush(); }

  bool kept() const { return static_cast<bool>(file_); }
  Line add(std::string_view action);
  // The id that the next event will have.
  std::string next_id() const;

  std::size_t unwritten() const { return lines_.size(); }
  // Lines that could not be written are kept for the next try.
  void flush();
  // Why the last flush failed, or empty.
  const std::string& problem() const { return problem_; }

 private:
  void add_timestamp();

  std::string session_;
  std::string after_event_id_;
  Descriptor file_;
  std::uint64_t count_ = 0;
  std::string lines_;
  std::string problem_;
  std::time_t second_ = 0;
  std::string second_text_;
};

// Appends `text` as a JSON string, with whatever is not printable spelled out.
void append_quoted(std::string& json, std::string_view text);

}  // namespace stashbase::proxy::audit
