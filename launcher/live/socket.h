#pragma once

#include <boost/json/object.hpp>
#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proxy/net/descriptor.h"

// A run's socket is the file SESSION in a folder that only the user can enter. A connection carries
// one request and one reply, each a JSON object on one line.
namespace stashbase::launcher::live {

using Deadline = std::chrono::steady_clock::time_point;
using Message = boost::json::object;

class Listener {
 public:
  // Throws std::system_error.
  Listener(const std::filesystem::path& folder, const std::string& session);
  ~Listener();
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  int descriptor() const { return socket_.get(); }
  proxy::Descriptor accept() const;

 private:
  std::filesystem::path file_;
  proxy::Descriptor socket_;
};

// Empty if that is no event's id.
std::string session_of(std::string_view event_id);
// Those that have a socket; some may have been killed.
std::vector<std::string> sessions_in(const std::filesystem::path& folder);
// Nothing if the run is gone; then what it left behind is removed. A run that takes no more
// connections gives one that never answers.
std::optional<proxy::Descriptor> connect_to(const std::filesystem::path& folder,
                                            const std::string& session);

void send_message(const proxy::Descriptor& socket, const Message& message, Deadline deadline);
// Nothing if no whole message came in time.
std::optional<Message> receive_message(const proxy::Descriptor& socket, Deadline deadline);

// What is absent, or of another type, is empty: the two ends may be of different releases.
std::string text_in(const Message& message, std::string_view key);
std::vector<std::string> texts_in(const Message& message, std::string_view key);
std::int64_t number_in(const Message& message, std::string_view key);
bool flag_in(const Message& message, std::string_view key);
boost::json::array array_of(const std::vector<std::string>& texts);

}  // namespace stashbase::launcher::live
