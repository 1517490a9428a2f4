#include "launcher/sandbox/channel.h"

#include <sys/socket.h>

#include <cstring>
#include <stdexcept>

#include "launcher/sandbox/archive.h"
#include "launcher/sandbox/check.h"

namespace stashbase::sandbox {
namespace {

struct Header {
  int type;
  int value;
  std::size_t text_size;
};

// A header with room for one descriptor beside it.
struct Envelope {
  Header header{};
  iovec part{&header, sizeof header};
  alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int))]{};
  msghdr message{
      .msg_iov = &part, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
};

// Both ends are the same program, so one description of the fields serves both directions.
template <typename Archive, typename LaunchType>
void transfer(Archive& archive, LaunchType& launch) {
  const auto texts = [&](auto& list) {
    archive.list(list, [&](auto& item) { archive.text(item); });
  };
  texts(launch.command);
  texts(launch.environment);
  texts(launch.hidden);
  texts(launch.read_only);
  texts(launch.reserved);
  archive.text(launch.quarantine);
  archive.text(launch.command_rules);
  archive.plain(launch.user);
  archive.plain(launch.group);
  archive.plain(launch.landlock_compatibility);
  archive.list(launch.loopback_ports, [&](auto& port) { archive.plain(port); });
  archive.list(launch.areas, [&](auto& area) {
    archive.plain(area.kind);
    archive.text(area.path);
    archive.text(area.source);
  });
  archive.list(launch.files, [&](auto& file) {
    archive.text(file.name);
    archive.text(file.content);
    texts(file.shown_at);
  });
}

void transfer_event(auto& archive, auto& event) {
  archive.text(event.action);
  archive.text(event.notice);
  archive.list(event.fields, [&](auto& field) {
    archive.text(field.first);
    archive.text(field.second);
  });
}

}  // namespace

std::pair<Channel, Channel> Channel::open() {
  int ends[2];
  check(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), "create a socket pair");
  std::pair<Channel, Channel> channels;
  channels.first.socket_.reset(ends[0]);
  channels.second.socket_.reset(ends[1]);
  return channels;
}

void Channel::send(Message::Type type, int value, std::string_view text, int descriptor) const {
  Envelope envelope{.header = {static_cast<int>(type), value, text.size()}};
  if (descriptor >= 0) {
    cmsghdr* rights = CMSG_FIRSTHDR(&envelope.message);
    rights->cmsg_len = CMSG_LEN(sizeof descriptor);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(rights), &descriptor, sizeof descriptor);
  } else {
    envelope.message.msg_controllen = 0;
  }
  const std::lock_guard lock(*sending_);
  ssize_t sent = TEMP_FAILURE_RETRY(sendmsg(socket_.get(), &envelope.message, MSG_NOSIGNAL));
  while (sent > 0 && !text.empty()) {
    sent = TEMP_FAILURE_RETRY(::send(socket_.get(), text.data(), text.size(), MSG_NOSIGNAL));
    if (sent > 0) text.remove_prefix(sent);
  }
  if (errno != EPIPE && errno != ECONNRESET) check(sent, "talk to the sandbox");
}

std::optional<Message> Channel::receive() const {
  Envelope envelope;
  const ssize_t received =
      TEMP_FAILURE_RETRY(recvmsg(socket_.get(), &envelope.message, MSG_WAITALL | MSG_CMSG_CLOEXEC));
  if (received != sizeof(Header)) return std::nullopt;

  Message message{static_cast<Message::Type>(envelope.header.type), envelope.header.value};
  if (const cmsghdr* rights = CMSG_FIRSTHDR(&envelope.message)) {
    int descriptor = -1;
    std::memcpy(&descriptor, CMSG_DATA(rights), sizeof descriptor);
    message.descriptor.reset(descriptor);
  }
  message.text.resize(envelope.header.text_size);
  for (std::size_t done = 0; done < message.text.size();) {
    const ssize_t count = TEMP_FAILURE_RETRY(
        recv(socket_.get(), message.text.data() + done, message.text.size() - done, 0));
    if (count <= 0) return std::nullopt;
    done += count;
  }
  if (message.type == Message::Type::kFailed) throw std::runtime_error(message.text);
  return message;
}

Message Channel::expect(Message::Type type) const {
  std::optional<Message> message = receive();
  if (!message || message->type != type) {
    throw std::runtime_error("the sandbox ended before the agent could start");
  }
  return std::move(*message);
}

std::string encode(const Launch& launch) {
  // Room that stays unused costs nothing, and growing would copy the trust bundle.
  constexpr std::size_t kUsualSize = std::size_t{1} << 20;
  Writer writer;
  writer.bytes.reserve(kUsualSize);
  transfer(writer, launch);
  return std::move(writer.bytes);
}

std::string encode(const proxy::audit::Event& event) {
  Writer writer;
  transfer_event(writer, event);
  return std::move(writer.bytes);
}

proxy::audit::Event decode_event(std::string_view text) {
  Reader reader{text};
  proxy::audit::Event event;
  transfer_event(reader, event);
  return event;
}

Launch decode_launch(std::string_view text) {
  Reader reader{text};
  Launch launch;
  transfer(reader, launch);
  return launch;
}

}  // namespace stashbase::sandbox
