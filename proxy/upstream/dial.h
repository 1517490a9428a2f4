#pragma once

#include <list>
#include <memory>
#include <vector>

#include "proxy/failure.h"
#include "proxy/http/http1_reader.h"
#include "proxy/net/channel.h"
#include "proxy/upstream/resolver.h"
#include "proxy/upstream/settings.h"
#include "proxy/upstream/verifier.h"

namespace stashbase::proxy {

// What all dials share.
struct Network {
  Network(Loop& in, UpstreamSettings chosen)
      : loop(in), settings(std::move(chosen)), resolver(in), verifier(settings) {}

  Loop& loop;
  UpstreamSettings settings;
  Resolver resolver;
  Verifier verifier;
};

struct Dialled {
  Origin origin;
  std::unique_ptr<Channel> channel;
  policy::Reach needed = policy::Reach::kPublic;  // what its address calls for
  bool http2 = false;
  const Gateway* gateway = nullptr;  // set if the channel leads only to this proxy
};

// Makes one connection: resolves the name, keeps the addresses within reach, races them, and
// verifies the server. The address that was checked is the one that is dialled, except
// through a gateway, which resolves the name again.
class Dial final : Channel::Owner {
 public:
  // Exactly one of these is called, in a later event.
  class Caller {
   public:
    virtual void on_dialled(Dialled dialled) = 0;
    virtual void on_dial_failed(const Failure& failure) = 0;

   protected:
    ~Caller() = default;
  };

  Dial(Network& network, Origin origin, policy::Reach reach, bool offer_http2, Caller& caller);
  ~Dial();

  // The caller hears nothing more.
  void cancel();

 private:
  class Attempt;

  void resolve(const std::string& host, void (Dial::*then)(const Resolver::Answer&));
  void on_checked(const Resolver::Answer& answer);
  void refuse(const policy::Address& address);
  const policy::Authority& first_hop() const;
  void on_through();
  void on_resolved(const Resolver::Answer& answer);
  void try_next();
  void on_attempt_ended(Attempt& attempt, int error);
  void fail(Failure::Kind kind, std::string_view problem);

  std::size_t on_input(std::string_view bytes) override;
  void on_input_end(std::string_view error) override;
  void on_secured() override;

  Network& network_;
  Origin origin_;
  const policy::Authority* route_;
  const Gateway* gateway_;
  bool offer_http2_;
  policy::Reach reach_;
  policy::Reach needed_ = policy::Reach::kPublic;
  Caller& caller_;
  std::shared_ptr<Resolver::Callback> lookup_;
  std::vector<policy::Address> untried_;
  std::list<Attempt> attempts_;
  int last_error_ = 0;
  std::unique_ptr<Channel> channel_;
  std::unique_ptr<Http1Reader> gateway_answer_;  // while it is awaited
  Timer deadline_;
  Timer stagger_;
};

}  // namespace stashbase::proxy
