#include "proxy/proxy.h"

#include <fcntl.h>
#include <sys/socket.h>

#include <thread>
#include <unordered_map>

#include "proxy/client/connection.h"
#include "proxy/net/thread.h"

namespace stashbase::proxy {
namespace {

// Out of descriptors, the listener stays readable: waiting on it would spin.
constexpr auto kAcceptPause = std::chrono::milliseconds(50);

}  // namespace

class Proxy::Server final : Watch::Handler {
 public:
  Server(Settings settings, ca::Authority& authority)
      : pipeline_{loop_,
                  std::move(settings.policy),
                  Credentials(std::move(settings.secrets)),
                  Pool(loop_, std::move(settings.upstream)),
                  audit::Recorder(loop_),
                  settings.silence_timeout},
        reception_{pipeline_, Interceptor(authority), std::move(settings.token),
                   settings.head_timeout,
                   [this](ClientConnection& client) {
                     loop_.retire(std::move(clients_.extract(&client).mapped()));
                   }},
        accept_pause_(loop_, [this] { on_readable(); }) {}

  void start(Descriptor listener, audit::Log& log) {
    pipeline_.recorder.write_to(log);
    fcntl(listener.get(), F_SETFL, O_NONBLOCK);
    listener_ =
        std::make_unique<Watch>(loop_, std::move(listener), static_cast<Watch::Handler&>(*this));
    listener_->await_readable();
    thread_ = thread_without_signals([this] { loop_.run(); });
  }

  audit::Summary stop() {
    if (thread_.joinable()) {
      loop_.stop();
      thread_.join();
    }
    listener_.reset();
    clients_.clear();
    return std::move(pipeline_.recorder.summary());
  }

  void with_pipeline(std::function<void(Pipeline&)> work) {
    loop_.post([this, work = std::move(work)] { work(pipeline_); });
  }

 private:
  void on_readable() override {
    Descriptor socket(accept4(listener_->socket(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
    if (socket) {
      auto client = std::make_unique<ClientConnection>(reception_, std::move(socket));
      ClientConnection* key = client.get();
      clients_.emplace(key, std::move(client));
    } else if (errno != EAGAIN && errno != ECONNABORTED) {
      return accept_pause_.expire_after(kAcceptPause);
    }
    listener_->await_readable();
  }

  Loop loop_;
  Pipeline pipeline_;
  Reception reception_;
  std::unique_ptr<Watch> listener_;
  Timer accept_pause_;
  std::unordered_map<ClientConnection*, std::unique_ptr<ClientConnection>> clients_;
  std::jthread thread_;
};

Proxy::Proxy(Settings settings, ca::Authority& authority)
    : server_(std::make_unique<Server>(std::move(settings), authority)) {}

Proxy::~Proxy() { stop(); }

void Proxy::start(Descriptor listener, audit::Log& log) {
  server_->start(std::move(listener), log);
}

void Proxy::refresh_secret(const std::string& name, Secret value) {
  server_->with_pipeline([name, fresh = std::make_shared<Secret>(std::move(value))](Pipeline& in) {
    if (in.credentials.replace(name, std::move(*fresh))) in.recorder.record_refresh(name, {});
  });
}

void Proxy::report_failed_refresh(const std::string& name, const std::string& problem) {
  server_->with_pipeline([=](Pipeline& in) { in.recorder.record_refresh(name, problem); });
}

audit::Summary Proxy::stop() { return server_->stop(); }

}  // namespace stashbase::proxy
