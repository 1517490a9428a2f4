#pragma once

#include <openssl/ssl.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// The two ends of the benchmark share no code with the proxy between them, and cost as little as
// they can. Failures throw std::runtime_error.
namespace bench {

using TlsContext = std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)>;
// TLS 1.3 with X25519 and AES-128-GCM, and no resumption, whoever the peer is.
TlsContext make_tls_context(const SSL_METHOD* method);

// Returns `result`, or throws the error in errno if it is negative.
int checked(int result, const char* action);

// Both return a socket on loopback that does not block. The connection may still be on its way.
int listen_on(int port);
int connect_to(int port);

// From now on, bodies repeat this text in place of zeros.
void fill_bodies_with(std::string_view text);

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  ~Descriptor();
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  int get() const { return number_; }

 private:
  int number_;
};

// Edge-triggered readiness. Closing a descriptor takes it off the list.
class Poller {
 public:
  Poller();
  void watch(int descriptor, int tag);
  // The tags of the descriptors that are ready; none after the timeout (-1: never).
  const std::vector<int>& wait(int timeout_ms);

 private:
  Descriptor epoll_;
  std::vector<int> ready_;
};

// An HTTP/1.1 connection that takes turns to send and receive. Bodies are counted, never kept.
class Link {
 public:
  explicit Link(int connected_socket);
  int socket() const { return socket_.get(); }
  SSL* start_tls(SSL_CTX* context);

  // Starts a message of `head` and `body_size` filler bytes.
  void send(std::string_view head, std::uint64_t body_size);
  // Goes on sending, or else receiving. True when a whole message has arrived; after false, call
  // it again once the socket is ready.
  bool advance();

  // Of the message that arrived. The head is in lower case.
  const std::string& head() const { return head_; }
  std::uint64_t body_size() const { return body_size_; }

 private:
  enum class Expect { kHead, kBody, kChunkSize, kChunk, kChunkEnd, kTrailer, kNothing };

  void flush();
  void consume(std::string_view input);
  void read_line();
  // Both return 0 if the socket is not ready.
  std::size_t write_some(std::string_view bytes);
  std::size_t read_some(char* buffer, std::size_t size);
  std::size_t transferred(long result) const;

  Descriptor socket_;
  std::unique_ptr<SSL, decltype(&SSL_free)> tls_{nullptr, SSL_free};
  std::string output_;
  std::uint64_t filler_left_ = 0;
  Expect expect_ = Expect::kNothing;
  std::string head_;
  std::string line_;
  std::uint64_t body_size_ = 0;
  std::uint64_t input_left_ = 0;
};

}  // namespace bench
