#include "proxy/net/channel.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <system_error>

namespace stashbase::proxy {
namespace {

constexpr std::size_t kRecordSize = SSL3_RT_MAX_PLAIN_LENGTH;

bool would_block() { return errno == EAGAIN || errno == EINTR; }

std::string tls_error(const SSL* tls) {
  const long verification = SSL_get_verify_result(tls);
  const char* reason = verification == X509_V_OK ? ERR_reason_error_string(ERR_peek_error())
                                                 : X509_verify_cert_error_string(verification);
  ERR_clear_error();
  return reason ? reason : "TLS failed";
}

}  // namespace

Channel::Channel(Loop& loop, Descriptor socket) : loop_(loop) {
  const int on = 1;
  setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  watch_.emplace(loop, std::move(socket), static_cast<Watch::Handler&>(*this)).await_readable();
}

Channel::~Channel() { loop_.cancel(*this); }

// OpenSSL reads from and writes to our buffers, so it never blocks and never calls the kernel.
BIO* Channel::new_bio() {
  static BIO_METHOD* const method = [] {
    BIO_METHOD* made = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "channel");
    BIO_meth_set_read_ex(made, [](BIO* bio, char* into, std::size_t room, std::size_t* read) {
      std::string_view& available = static_cast<Channel*>(BIO_get_data(bio))->ciphertext_;
      *read = available.copy(into, room);
      available.remove_prefix(*read);
      BIO_clear_retry_flags(bio);
      if (*read == 0) BIO_set_retry_read(bio);
      return *read == 0 ? 0 : 1;
    });
    BIO_meth_set_write_ex(made, [](BIO* bio, const char* from, std::size_t size, std::size_t* put) {
      auto* channel = static_cast<Channel*>(BIO_get_data(bio));
      channel->loop_.lend(channel->wire_);
      channel->wire_.append(from, *put = size);
      channel->loop_.defer(*channel);
      return 1;
    });
    BIO_meth_set_ctrl(made, [](BIO*, int command, long, void*) -> long {
      return command == BIO_CTRL_FLUSH ? 1 : 0;
    });
    return made;
  }();
  BIO* bio = BIO_new(method);
  ca::require(bio != nullptr, "start TLS");
  BIO_set_data(bio, this);
  BIO_set_init(bio, 1);
  return bio;
}

void Channel::start_tls(ca::Owned<SSL> tls) {
  tls_ = std::move(tls);
  BIO* bio = new_bio();
  SSL_set_bio(tls_.get(), bio, bio);
  SSL_set_mode(tls_.get(), SSL_MODE_RELEASE_BUFFERS);
  held_is_ciphertext_ = true;
  loop_.defer(*this);
}

void Channel::set_owner(Owner& owner) {
  resumed_ |= std::exchange(owner_, &owner) != nullptr;
  if (resumed_) loop_.defer(*this);
}

void Channel::set_paused(bool paused) {
  if (std::exchange(paused_, paused) && !paused) {
    resumed_ = true;
    loop_.defer(*this);
  }
}

bool Channel::quiet() const {
  char byte = 0;
  return watch_ && recv(watch_->socket(), &byte, 1, MSG_PEEK) < 0 && would_block();
}

bool Channel::hung_up() const {
  if (!watch_ || input_end_) return true;
#ifdef POLLRDHUP
  pollfd state{.fd = watch_->socket(), .events = POLLRDHUP};
#else
  pollfd state{.fd = watch_->socket(), .events = POLLIN};  // the end comes as POLLHUP
#endif
  return poll(&state, 1, 0) == 1 && (state.revents & ~POLLIN) != 0;
}

void Channel::on_readable() {
  if (paused_ || input_end_ || !watch_) return;
  const ssize_t size = recv(watch_->socket(), loop_.scratch(0), Loop::kScratchSize, 0);
  if (size > 0) {
    const std::string_view bytes(loop_.scratch(0), static_cast<std::size_t>(size));
    loop_.count_input(bytes.size());
    tls_ ? decrypt(bytes) : deliver(bytes);
  } else if (size == 0 || !would_block()) {
    input_end_ = size == 0 ? "" : std::generic_category().message(errno);
    deliver({});
  }
  loop_.defer(*this);
}

void Channel::decrypt(std::string_view ciphertext) {
  ciphertext_ = ciphertext;
  char* const plain = loop_.scratch(1);
  for (bool more = true; more && watch_;) {
    std::size_t filled = 0;
    while (more && filled + kRecordSize <= Loop::kScratchSize) {
      std::size_t size = 0;
      const int result = SSL_read_ex(tls(), plain + filled, kRecordSize, &size);
      filled += size;
      more = result == 1 && !ciphertext_.empty();
      if (result == 1) continue;
      const int error = SSL_get_error(tls(), result);
      if (error == SSL_ERROR_ZERO_RETURN)
        input_end_ = "";
      else if (error != SSL_ERROR_WANT_READ)
        input_end_ = tls_error(tls());
    }
    if (!secured_ && SSL_is_init_finished(tls())) {
      secured_ = true;
      owner_->on_secured();
    }
    deliver({plain, filled});
  }
  ciphertext_ = {};
  // A session ticket makes OpenSSL take a write buffer, which it would keep until the next write.
  const bool between_records = std::string_view(SSL_rstate_string(tls())) == "RH";
  if (between_records && !input_end_) SSL_free_buffers(tls());
}

void Channel::deliver(std::string_view fresh) {
  const bool from_held = !held_.empty();
  std::string_view bytes = from_held ? held_.append(fresh) : fresh;
  const auto flowing = [&] { return watch_ && !paused_ && !held_is_ciphertext_; };
  while (!bytes.empty() && flowing()) {
    const std::size_t used = owner_->on_input(bytes);
    if (used == 0) break;
    bytes.remove_prefix(used);
  }
  if (bytes.empty()) {
    loop_.take_back(held_);
  } else if (from_held) {
    held_.erase(0, held_.size() - bytes.size());
  } else {
    loop_.lend(held_);
    held_ = bytes;
  }
  if (input_end_ && flowing() && !std::exchange(end_reported_, true)) {
    owner_->on_input_end(*input_end_);
  }
}

void Channel::write(std::string_view bytes) {
  if (output_ != Output::kOpen || !watch_) return;
  loop_.defer(*this);
  if (tls_ && unsealed_.size() + bytes.size() >= kRecordSize) {
    // Whole records are encrypted from where they lie.
    const std::size_t top_up = unsealed_.empty() ? 0 : kRecordSize - unsealed_.size();
    unsealed_ += bytes.substr(0, top_up);
    seal();
    bytes.remove_prefix(top_up);
    const std::size_t whole = bytes.size() - bytes.size() % kRecordSize;
    encrypt(bytes.substr(0, whole));
    bytes.remove_prefix(whole);
  }
  std::string& buffer = tls_ ? unsealed_ : wire_;
  loop_.lend(buffer);
  buffer += bytes;
}

void Channel::encrypt(std::string_view bytes) {
  std::size_t written = 0;
  if (bytes.empty() || SSL_write_ex(tls(), bytes.data(), bytes.size(), &written) == 1) return;
  // What follows a gap must not arrive. Both directions then report the failure by themselves.
  ERR_clear_error();
  if (watch_) shutdown(watch_->socket(), SHUT_RDWR);
}

void Channel::seal() {
  encrypt(unsealed_);
  loop_.take_back(unsealed_);
}

void Channel::finish_output(bool whole) {
  if (output_ != Output::kOpen) return;
  output_ = Output::kFinishing;
  seal();
  if (whole && secured_ && SSL_shutdown(tls()) < 0) ERR_clear_error();
  loop_.defer(*this);
}

void Channel::run_deferred() {
  if (!watch_) return;
  if (std::exchange(held_is_ciphertext_, false)) decrypt(std::exchange(held_, {}));
  if (std::exchange(resumed_, false)) deliver({});
  seal();
  if (!congested_) send();
  if (watch_ && !paused_ && !input_end_) watch_->await_readable();
}

void Channel::on_writable() { send(); }

void Channel::send() {
  if (!watch_) return;
  if (output_ == Output::kFinished) return loop_.take_back(wire_);
  if (sent_ < wire_.size()) {
    const ssize_t size =
        ::send(watch_->socket(), wire_.data() + sent_, wire_.size() - sent_, MSG_NOSIGNAL);
    if (size < 0 && !would_block()) {
      output_ = Output::kFinished;
      congested_ = false;
      return owner_->on_output_failed();
    }
    sent_ += static_cast<std::size_t>(std::max<ssize_t>(size, 0));
    if (sent_ < wire_.size()) {
      congested_ = true;
      return watch_->await_writable();
    }
  }
  sent_ = 0;
  loop_.take_back(wire_);
  if (output_ == Output::kFinishing) {
    shutdown(watch_->socket(), SHUT_WR);
    output_ = Output::kFinished;
  }
  if (std::exchange(congested_, false) || output_finished()) owner_->on_drained();
}

void Channel::close(bool reset) {
  if (!watch_) return;
  if (reset) {
    const linger at_once{.l_onoff = 1, .l_linger = 0};
    setsockopt(watch_->socket(), SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
  }
  // Without this mark, OpenSSL bars the session from being resumed.
  if (tls_) SSL_set_shutdown(tls(), SSL_SENT_SHUTDOWN);
  watch_.reset();
}

}  // namespace stashbase::proxy
