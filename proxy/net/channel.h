#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ca/openssl.h"
#include "proxy/net/loop.h"

namespace stashbase::proxy {

// A TCP connection as a stream of plain bytes, with or without TLS beneath. An event costs one
// read; whatever is written during it leaves as one record in one write.
class Channel final : Watch::Handler, Loop::Deferred {
 public:
  // Never called from within a method of the channel.
  class Owner {
   public:
    // Returns how many bytes it used. The rest is offered again with whatever follows.
    virtual std::size_t on_input(std::string_view bytes) = 0;
    // `error` is empty for an orderly end. Output may go on.
    virtual void on_input_end(std::string_view error) = 0;
    // The channel is no longer congested, or finish_output() is complete.
    virtual void on_drained() {}
    // The peer takes no more. Later writes are dropped, and input may go on.
    virtual void on_output_failed() {}
    virtual void on_secured() {}

   protected:
    ~Owner() = default;
  };

  // It needs an owner before the next event.
  Channel(Loop& loop, Descriptor socket);
  ~Channel();

  // A new owner is offered the input that has not been used.
  void set_owner(Owner& owner);
  // Input that has not been used yet is taken as the start of the handshake.
  void start_tls(ca::Owned<SSL> tls);
  SSL* tls() const { return tls_.get(); }

  void set_paused(bool paused);
  bool paused() const { return paused_; }
  // Whether the kernel holds nothing for us: no bytes, no end, no error.
  bool quiet() const;
  // Whether the end of the input has arrived, even behind bytes that have not been read.
  bool hung_up() const;

  void write(std::string_view bytes);
  bool congested() const { return congested_; }
  // Sends what was written, then the end. Unless `whole`, TLS does not vouch for that end.
  void finish_output(bool whole = true);
  bool output_finished() const { return output_ == Output::kFinished; }

  // The owner hears nothing more. With `reset`, the peer sees an error in place of an end.
  void close(bool reset = false);

 private:
  enum class Output { kOpen, kFinishing, kFinished };

  void on_readable() override;
  void on_writable() override;
  void run_deferred() override;

  void decrypt(std::string_view ciphertext);
  void deliver(std::string_view fresh);
  void encrypt(std::string_view bytes);
  void seal();
  void send();
  BIO* new_bio();

  Loop& loop_;
  Owner* owner_ = nullptr;
  std::optional<Watch> watch_;  // empty once closed
  ca::Owned<SSL> tls_;

  std::string_view ciphertext_;  // what OpenSSL has yet to read
  std::string held_;             // input that the owner has not used
  std::string unsealed_;         // output that waits to fill a record
  std::string wire_;             // output that waits for the kernel
  std::size_t sent_ = 0;         // of wire_

  std::optional<std::string> input_end_;
  Output output_ = Output::kOpen;
  bool end_reported_ = false;
  bool paused_ = false;
  bool resumed_ = false;
  bool held_is_ciphertext_ = false;
  bool secured_ = false;
  bool congested_ = false;
};

}  // namespace stashbase::proxy
