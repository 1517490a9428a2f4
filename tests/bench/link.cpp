#include "link.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <system_error>

namespace bench {
namespace {

constexpr std::size_t kRecordSize = 16384;
std::array<char, kRecordSize> filler{};

char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

}  // namespace

TlsContext make_tls_context(const SSL_METHOD* method) {
  TlsContext context(SSL_CTX_new(method), SSL_CTX_free);
  SSL_CTX_set_min_proto_version(context.get(), TLS1_3_VERSION);
  SSL_CTX_set_ciphersuites(context.get(), "TLS_AES_128_GCM_SHA256");
  SSL_CTX_set1_groups_list(context.get(), "X25519");
  SSL_CTX_set_num_tickets(context.get(), 0);
  SSL_CTX_set_read_ahead(context.get(), 1);
  return context;
}

int checked(int result, const char* action) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), action);
  return result;
}

int listen_on(int port) {
  const int listener = checked(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0), "socket");
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  checked(bind(listener, reinterpret_cast<const sockaddr*>(&address), sizeof address), "bind");
  checked(listen(listener, SOMAXCONN), "listen");
  return listener;
}

int connect_to(int port) {
  const int caller = checked(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0), "socket");
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  if (connect(caller, reinterpret_cast<const sockaddr*>(&address), sizeof address) < 0) {
    checked(errno == EINPROGRESS ? 0 : -1, "connect");
  }
  return caller;
}

Descriptor::~Descriptor() { close(number_); }

Poller::Poller() : epoll_(checked(epoll_create1(0), "epoll_create1")) {}

void Poller::watch(int descriptor, int tag) {
  epoll_event event{.events = EPOLLIN | EPOLLOUT | EPOLLET, .data = {.fd = tag}};
  checked(epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, descriptor, &event), "epoll_ctl");
}

const std::vector<int>& Poller::wait(int timeout_ms) {
  std::array<epoll_event, 64> events;
  int count = 0;
  do {
    count = epoll_wait(epoll_.get(), events.data(), events.size(), timeout_ms);
  } while (count < 0 && errno == EINTR);
  ready_.resize(checked(count, "epoll_wait"));
  for (int i = 0; i < count; ++i) ready_[i] = events[i].data.fd;
  return ready_;
}

void fill_bodies_with(std::string_view text) {
  for (std::size_t at = 0; at < filler.size(); ++at) filler[at] = text.at(at % text.size());
}

Link::Link(int connected_socket) : socket_(connected_socket) {
  const int on = 1;
  checked(setsockopt(socket(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on), "TCP_NODELAY");
  checked(fcntl(socket(), F_SETFL, O_NONBLOCK), "O_NONBLOCK");
}

SSL* Link::start_tls(SSL_CTX* context) {
  tls_.reset(SSL_new(context));
  SSL_set_fd(tls_.get(), socket());
  return tls_.get();
}

void Link::send(std::string_view head, std::uint64_t body_size) {
  // A small message travels in one record, as real programs send it.
  const std::uint64_t first_part = std::min<std::uint64_t>(body_size, kRecordSize - head.size());
  output_.assign(head).append(filler.data(), first_part);
  filler_left_ = body_size - first_part;
}

bool Link::advance() {
  if (!output_.empty() || filler_left_ > 0) {
    // The peer speaks only after this message, so a read now would be a wasted system call.
    flush();
    return false;
  }
  if (expect_ == Expect::kNothing) {
    expect_ = Expect::kHead;
    head_.clear();
    body_size_ = 0;
  }
  std::array<char, kRecordSize> buffer;
  while (expect_ != Expect::kNothing) {
    const std::size_t size = read_some(buffer.data(), buffer.size());
    if (size == 0) return false;
    consume({buffer.data(), size});
  }
  return true;
}

void Link::flush() {
  while (!output_.empty()) {
    const std::size_t size = write_some(output_);
    if (size == 0) return;
    output_.erase(0, size);
  }
  while (filler_left_ > 0) {
    const std::size_t size =
        write_some({filler.data(), std::min<std::uint64_t>(filler_left_, filler.size())});
    if (size == 0) return;
    filler_left_ -= size;
  }
}

void Link::consume(std::string_view input) {
  while (!input.empty()) {
    if (expect_ == Expect::kNothing) throw std::runtime_error("bytes after the end of a message");
    if (expect_ == Expect::kBody || expect_ == Expect::kChunk) {
      const std::uint64_t size = std::min<std::uint64_t>(input.size(), input_left_);
      input.remove_prefix(size);
      body_size_ += size;
      input_left_ -= size;
      if (input_left_ > 0) return;
      expect_ = expect_ == Expect::kBody ? Expect::kNothing : Expect::kChunkEnd;
      continue;
    }
    const std::size_t size = std::min(input.find('\n'), input.size() - 1) + 1;
    line_.append(input.substr(0, size));
    input.remove_prefix(size);
    if (line_.ends_with('\n')) {
      read_line();
      line_.clear();
    }
  }
}

void Link::read_line() {
  const bool blank = line_ == "\r\n";
  if (expect_ == Expect::kHead && !blank) {
    std::ranges::transform(line_, line_.begin(), to_lower);
    constexpr std::string_view kLength = "content-length:";
    if (line_.starts_with(kLength)) input_left_ = std::stoull(line_.substr(kLength.size()));
    head_ += line_;
  } else if (expect_ == Expect::kHead) {
    const bool chunked = head_.find("\ntransfer-encoding: chunked") != std::string::npos;
    expect_ = chunked ? Expect::kChunkSize : input_left_ > 0 ? Expect::kBody : Expect::kNothing;
  } else if (expect_ == Expect::kChunkSize) {
    input_left_ = std::stoull(line_, nullptr, 16);
    expect_ = input_left_ > 0 ? Expect::kChunk : Expect::kTrailer;
  } else if (expect_ == Expect::kChunkEnd) {
    expect_ = Expect::kChunkSize;
  } else if (blank) {
    expect_ = Expect::kNothing;
  }
}

std::size_t Link::write_some(std::string_view bytes) {
  return transferred(tls_ ? SSL_write(tls_.get(), bytes.data(), static_cast<int>(bytes.size()))
                          : write(socket(), bytes.data(), bytes.size()));
}

std::size_t Link::read_some(char* buffer, std::size_t size) {
  return transferred(tls_ ? SSL_read(tls_.get(), buffer, static_cast<int>(size))
                          : read(socket(), buffer, size));
}

std::size_t Link::transferred(long result) const {
  if (result > 0) return result;
  if (tls_) {
    const int error = SSL_get_error(tls_.get(), static_cast<int>(result));
    if (error == SSL_ERROR_WANT_READ || error == SSL_ERROR_WANT_WRITE) return 0;
  } else if (result < 0 && errno == EAGAIN) {
    return 0;
  }
  const char* reason = ERR_reason_error_string(ERR_peek_error());
  ERR_clear_error();
  throw std::runtime_error(reason != nullptr ? reason : "the connection ended");
}

}  // namespace bench
