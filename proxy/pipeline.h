#pragma once

#include <boost/intrusive/list.hpp>
#include <list>
#include <memory>
#include <unordered_set>

#include "proxy/api/budgets.h"
#include "proxy/approval/approvals.h"
#include "proxy/audit/recorder.h"
#include "proxy/capture/names.h"
#include "proxy/login/grant.h"
#include "proxy/secrets/credentials.h"
#include "proxy/upstream/pool.h"

namespace stashbase::proxy {

// Whatever goes on only for as long as the policy allows it.
class Passage : public boost::intrusive::list_base_hook<
                    boost::intrusive::link_mode<boost::intrusive::auto_unlink>> {
 public:
  using List = boost::intrusive::list<Passage, boost::intrusive::constant_time_size<false>>;
  enum class Fate : std::uint8_t { kKept, kEnded, kReleased };
  // Pipeline::policy is a new one.
  virtual Fate judge_again() = 0;

 protected:
  ~Passage() = default;
};

// What all exchanges of a run share.
struct Pipeline {
  Loop& loop;
  // Every policy of a run has the first one's secrets at the same indexes.
  std::shared_ptr<const policy::Policy> policy;
  Credentials credentials;
  Pool pool;
  audit::Recorder recorder;
  Clock::duration silence_timeout;
  std::unordered_set<Origin, Origin::Hash> sent_secrets;
  Budgets budgets{*policy};
  Approvals approvals{loop, recorder};
  Passage::List passages;
  std::size_t held_bytes = 0;  // of bodies that had to be read before they could be sent
  Names names;
  std::list<login::Login> logins;
  OwnedSet<login::Grant> grants;
  std::size_t open_grants = 0;
  bool stopping = false;  // open grants are awaited, and no more are taken
};

}  // namespace stashbase::proxy
