#include "proxy/api/refusals.h"

namespace stashbase::proxy {

bool refuse_git(Stream&, const Refusal&) { return false; }

}  // namespace stashbase::proxy
