#pragma once

#include <list>
#include <memory>
#include <vector>

#include "proxy/failure.h"
#include "proxy/net/channel.h"
#include "proxy/upstream/origin.h"
#include "proxy/upstream/resolver.h"
#include "proxy/upstream/verifier.h"

namespace stashbase::proxy {

// What all dials share.
struct Network {
  Network(Loop& in, UpstreamSettings chosen)
      : loop(in), settings(std::move(chosen)), resolver(in), verifier(settings.ca_files) {}

  Loop& loop;
  UpstreamSettings settings;
  Resolver resolver;
  Verifier verifier;
};

// Makes one connection: resolves the name, keeps the addresses within reach, races them, and
// verifies the server. The address that was checked is the one that is dialled.
class Dial final : Channel::Owner {
 public:
  // Exactly one of these is called, in a later event.
  class Caller {
   public:
    // `needed` is the reach that the connection's address calls for.
    virtual void on_dialled(std::unique_ptr<Channel> channel, policy::Reach needed) = 0;
    virtual void on_dial_failed(const Failure& failure) = 0;

   protected:
    ~Caller() = default;
  };

  Dial(Network& network, Origin origin, policy::Reach reach, Caller& caller);
  ~Dial();

  const Origin& origin() const { return origin_; }
  // The caller hears nothing more.
  void cancel();

 private:
  class Attempt;

  void on_resolved(const Resolver::Answer& answer);
  void try_next();
  void on_attempt_ended(Attempt& attempt, int error);
  void fail(Failure::Kind kind, std::string_view problem);

  std::size_t on_input(std::string_view) override { return 0; }
  void on_input_end(std::string_view error) override;
  void on_secured() override;

  Network& network_;
  Origin origin_;
  const policy::Authority* route_;
  policy::Reach reach_;
  policy::Reach needed_ = policy::Reach::kPublic;
  Caller& caller_;
  std::shared_ptr<Resolver::Callback> lookup_;
  std::vector<policy::Address> untried_;
  std::list<Attempt> attempts_;
  int last_error_ = 0;
  std::unique_ptr<Channel> channel_;
  Timer deadline_;
  Timer stagger_;
};

}  // namespace stashbase::proxy
