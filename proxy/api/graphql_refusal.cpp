#include "proxy/api/refusals.h"

namespace stashbase::proxy {

bool refuse_graphql(Stream&, const Refusal&) { return false; }

}  // namespace stashbase::proxy
