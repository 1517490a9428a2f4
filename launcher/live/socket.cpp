#include "launcher/live/socket.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <algorithm>
#include <array>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <cerrno>

#include "launcher/sandbox/check.h"
#include "profiles/parse.h"
#include "proxy/audit/reader.h"

namespace stashbase::launcher::live {
namespace {

namespace fs = std::filesystem;
namespace json = boost::json;
using proxy::Descriptor;
using sandbox::check;

// Two texts of a profile, with room for their escapes.
constexpr std::size_t kMaxMessageBytes = 8 * profiles::kMaxProfileBytes;

// A path of more than about 100 bytes does not fit, and is reached through its open folder.
class Address {
 public:
  Address(const fs::path& folder, const std::string& name) {
    std::string path = folder / name;
    if (path.size() >= sizeof address_.sun_path) {
      folder_.reset(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
      path = fmt::format("/proc/self/fd/{}/{}", folder_.get(), name);
    }
    address_.sun_family = AF_UNIX;
    path.copy(address_.sun_path, sizeof address_.sun_path - 1);
  }
  const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&address_); }

 private:
  Descriptor folder_;
  sockaddr_un address_{};
};

Descriptor new_socket() {
  return Descriptor(
      check(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "open a socket"));
}

bool wait_for(const Descriptor& socket, short events, Deadline deadline) {
  pollfd watched{socket.get(), events, 0};
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(deadline - Deadline::clock::now()).count();
  return TEMP_FAILURE_RETRY(poll(&watched, 1, left > 0 ? static_cast<int>(left) : 0)) > 0;
}

}  // namespace

Listener::Listener(const fs::path& folder, const std::string& session)
    : file_(folder / session), socket_(new_socket()) {
  fs::create_directories(folder);
  check(chmod(folder.c_str(), 0700), "make its folder private");
  // It gets its name once it listens, or a client could take it for what a killed run left.
  const std::string early = '.' + session;
  check(bind(socket_.get(), Address(folder, early).get(), sizeof(sockaddr_un)), "create a socket");
  check(chmod((folder / early).c_str(), 0600), "make a socket private");
  check(listen(socket_.get(), SOMAXCONN), "listen on a socket");
  fs::rename(folder / early, file_);
}

Listener::~Listener() { unlink(file_.c_str()); }

Descriptor Listener::accept() const {
  return Descriptor(accept4(socket_.get(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
}

std::string session_of(std::string_view event_id) {
  return std::string(proxy::audit::session_of(event_id));
}

std::vector<std::string> sessions_in(const fs::path& folder) {
  std::vector<std::string> sessions;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    const std::string name = entry.path().filename();
    if (proxy::audit::is_session(name) && entry.is_socket(absent)) sessions.push_back(name);
  }
  return sessions;
}

std::optional<Descriptor> connect_to(const fs::path& folder, const std::string& session) {
  if (!proxy::audit::is_session(session)) return std::nullopt;
  Descriptor socket = new_socket();
  const Address address(folder, session);
  if (connect(socket.get(), address.get(), sizeof(sockaddr_un)) == 0 || errno == EAGAIN)
    return socket;
  if (errno == ECONNREFUSED) unlink((folder / session).c_str());
  return std::nullopt;
}

void send_message(const Descriptor& socket, const Message& message, Deadline deadline) {
  const std::string line = json::serialize(message) + '\n';
  for (std::string_view rest = line; !rest.empty() && wait_for(socket, POLLOUT, deadline);) {
    const ssize_t sent = send(socket.get(), rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EAGAIN) return;
    rest.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
  }
}

std::optional<Message> receive_message(const Descriptor& socket, Deadline deadline) {
  std::string line;
  std::array<char, 16384> block{};
  while (!line.ends_with('\n')) {
    if (line.size() > kMaxMessageBytes || !wait_for(socket, POLLIN, deadline)) return std::nullopt;
    const ssize_t size = read(socket.get(), block.data(), block.size());
    if (size <= 0) return std::nullopt;
    line.append(block.data(), static_cast<std::size_t>(size));
  }
  json::parse_options options;
  options.allow_invalid_utf8 = true;  // A file's name or an agent's text may be any bytes.
  json::error_code damaged;
  json::value value = json::parse(line, damaged, {}, options);
  if (!value.is_object()) return std::nullopt;
  return std::move(value.as_object());
}

std::string text_in(const Message& message, std::string_view key) {
  const json::value* value = message.if_contains(key);
  return value != nullptr && value->is_string() ? std::string(value->get_string()) : "";
}

std::vector<std::string> texts_in(const Message& message, std::string_view key) {
  std::vector<std::string> texts;
  const json::value* value = message.if_contains(key);
  if (value == nullptr || !value->is_array()) return texts;
  for (const json::value& item : value->get_array()) {
    if (item.is_string()) texts.emplace_back(item.get_string());
  }
  return texts;
}

std::int64_t number_in(const Message& message, std::string_view key) {
  const json::value* value = message.if_contains(key);
  return value != nullptr && value->is_int64() ? value->get_int64() : 0;
}

bool flag_in(const Message& message, std::string_view key) {
  const json::value* value = message.if_contains(key);
  return value != nullptr && *value == true;
}

json::array array_of(const std::vector<std::string>& texts) {
  json::array array;
  for (const std::string& text : texts) array.emplace_back(text);
  return array;
}

}  // namespace stashbase::launcher::live
