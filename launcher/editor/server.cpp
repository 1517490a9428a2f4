#include "launcher/editor/server.h"

#include <fmt/core.h>
#include <openssl/crypto.h>

#include <algorithm>
#include <utility>

#include "launcher/editor/embedded.h"
#include "launcher/sandbox/listener.h"
#include "policy/text.h"
#include "profiles/parse.h"
#include "proxy/audit/log.h"
#include "proxy/http/http1_reader.h"
#include "proxy/http/http1_writer.h"
#include "proxy/net/reserved_port.h"
#include "proxy/net/thread.h"
#include "proxy/secrets/random.h"

namespace stashbase::launcher::editor {
namespace {

using proxy::Head;
using proxy::Http1Reader;

constexpr std::string_view kApi = "/api/";
constexpr std::size_t kTokenBytes = 32;
// Two of the largest profiles, with room for JSON's escapes.
constexpr std::size_t kLargestBody = 4 * profiles::kMaxProfileBytes;
constexpr std::size_t kMostConnections = 128;
constexpr auto kRequestPatience = std::chrono::seconds(30);

constexpr std::pair<std::string_view, std::string_view> kFieldsOfEveryReply[] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
     "require-trusted-types-for 'script'; trusted-types 'none'"},
    {"Cross-Origin-Opener-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"X-Frame-Options", "DENY"},
    {"Referrer-Policy", "no-referrer"},
    {"Cache-Control", "no-store"},
};

Reply too_large() {
  return failure(413, fmt::format("a request may hold {} MiB at most.", kLargestBody >> 20));
}

Reply page_file(std::string_view target) {
  const std::string_view path = policy::take_until(target, '?');
  const std::string_view name = path == "/" ? "index.html" : path.substr(1);
  const auto files = embedded_files();
  const auto file = std::ranges::find(files, name, &EmbeddedFile::name);
  if (file == files.end()) return failure(404, "there is no such file.");
  return {.body = std::string(file->text),
          .type = name.ends_with(".js")    ? "text/javascript; charset=utf-8"
                  : name.ends_with(".css") ? "text/css; charset=utf-8"
                  : name.ends_with(".svg") ? "image/svg+xml"
                                           : "text/html; charset=utf-8"};
}

bool equal_in_constant_time(std::string_view a, std::string_view b) {
  return a.size() == b.size() && CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0;
}

}  // namespace

Reply failure(int status, std::string_view message) {
  Reply reply{.status = status, .body = R"({"error":)"};
  proxy::audit::append_quoted(reply.body, message);
  reply.body += '}';
  return reply;
}

class Server::Connection final : proxy::Channel::Owner {
 public:
  Connection(Server& server, proxy::Descriptor socket)
      : server_(server),
        channel_(server.loop_, std::move(socket)),
        deadline_(server.loop_, [this] { close(); }) {
    channel_.set_owner(*this);
    deadline_.expire_after(kRequestPatience);
    ++server_.open_;
  }

 private:
  std::size_t on_input(std::string_view bytes) override {
    std::string_view rest = bytes;
    while (!finished_ && !channel_.paused()) {
      const Http1Reader::Step step = reader_.next(rest);
      if (step.event == Http1Reader::Event::kNeedMore) break;
      take(step);
    }
    // After a refusal the rest is read and dropped: a reset could overtake the reply.
    return finished_ ? bytes.size() : bytes.size() - rest.size();
  }

  void take(const Http1Reader::Step& step) {
    switch (step.event) {
      case Http1Reader::Event::kHead:
        if (const auto refusal = server_.refusal_of(reader_.head())) send(*refusal, true);
        return;
      case Http1Reader::Event::kBody:
        if (body_.size() + step.text.size() > kLargestBody) return send(too_large(), true);
        body_ += step.text;
        return;
      case Http1Reader::Event::kEnd:
        return answer();
      case Http1Reader::Event::kTooLarge:
        return send(failure(431, "the request's head is too large."), true);
      default:
        return send(failure(400, "this is not an HTTP request."), true);
    }
  }

  void answer() {
    const std::string& target = reader_.head().target;
    if (!target.starts_with(kApi)) return send(page_file(target), !reader_.keep_alive());
    // Nothing can end the connection meanwhile: it is not read, and has nothing to write.
    channel_.set_paused(true);
    deadline_.cancel();
    worker_ = proxy::thread_without_signals(
        [this, route = target.substr(kApi.size()), body = std::exchange(body_, {})] {
          server_.loop_.post([this, reply = server_.handler_(route, body)] {
            send(reply, !reader_.keep_alive());
          });
        });
  }

  void send(const Reply& reply, bool last) {
    Head head{.status = reply.status,
              .reason = std::string(proxy::reason_phrase(reply.status)),
              .length = reply.body.size(),
              .has_body = true};
    head.fields.add("Content-Type", reply.type);
    for (const auto& [name, value] : kFieldsOfEveryReply) head.fields.add(name, value);
    proxy::Http1Writer(channel_).head(head, {.close = last});
    channel_.write(reply.body);
    deadline_.expire_after(kRequestPatience);
    finished_ = last;
    // One request at a time, so that a client that does not read cannot pile up replies.
    channel_.set_paused(!last);
    last ? channel_.finish_output() : resume_.expire_after({});
  }

  void on_drained() override {
    resume_.cancel();
    channel_.set_paused(false);
    if (input_ended_ && channel_.output_finished()) close();
  }
  void on_output_failed() override { close(); }
  void on_input_end(std::string_view) override {
    input_ended_ = true;
    channel_.output_finished() ? close() : channel_.finish_output();
  }

  void close() {
    channel_.close();
    deadline_.cancel();
    resume_.cancel();
    --server_.open_;
    server_.connections_.retire(server_.loop_, *this);
  }

  Server& server_;
  proxy::Channel channel_;
  proxy::Timer deadline_;
  proxy::Timer resume_{server_.loop_, [this] { channel_.set_paused(channel_.congested()); }};
  Http1Reader reader_{Http1Reader::Kind::kRequests};
  std::string body_;
  bool finished_ = false;
  bool input_ended_ = false;
  std::jthread worker_;
};

Server::Server(proxy::Loop& loop, int port, Handler handler)
    : loop_(loop),
      port_(port),
      token_(proxy::random_hex(kTokenBytes)),
      handler_(std::move(handler)) {
  proxy::Descriptor listener = sandbox::listen_on_loopback(port_);
  reservation_ = proxy::reserve_port(static_cast<std::uint16_t>(port_));
  acceptor_.emplace(loop, std::move(listener), [this](proxy::Descriptor socket) {
    if (open_ < kMostConnections) connections_.add(*this, std::move(socket));
  });
}

Server::~Server() = default;

// A browser sends no fragment to a server, nor in a Referer.
std::string Server::url() const {
  return fmt::format("http://127.0.0.1:{}/#token={}", port_, token_);
}

std::optional<Reply> Server::refusal_of(const Head& head) const {
  // Any other name could be one that a web site has pointed at this machine.
  const std::string host = policy::lowered(head.fields.joined("Host"));
  const auto authority = policy::parse_authority(host, 80);
  if (!authority || authority->port != port_ ||
      (authority->host != "127.0.0.1" && authority->host != "localhost")) {
    return failure(403, fmt::format("the editor answers only as 127.0.0.1:{}.", port_));
  }
  if (head.fields.find("Origin") && head.fields.joined("Origin") != "http://" + host)
    return failure(403, "the editor answers only its own page.");
  if (!head.target.starts_with(kApi)) {
    if (head.method == "GET" && head.target.starts_with('/') && !head.has_body) return std::nullopt;
    return failure(405, "the page's files take a GET without a body.");
  }
  if (!equal_in_constant_time(head.fields.joined("Authorization"), "Bearer " + token_))
    return failure(401,
                   "open the address that `stashbase agent ui` printed: it changes each time.");
  if (head.method != "POST") return failure(405, "the API takes a POST.");
  if (head.length.value_or(0) > kLargestBody) return too_large();
  return std::nullopt;
}

}  // namespace stashbase::launcher::editor
