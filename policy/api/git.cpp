#include "policy/api/readers.h"

namespace stashbase::policy {

Reading read_git(const Message&) { return Reading::unreadable("it is not supported"); }

}  // namespace stashbase::policy
