#pragma once

namespace stashbase::launcher::guard {

enum class Authentication {
  kPassed,
  kFailed,
  kNoSudo,
  kNotAsked,  // sudo lets this user through unasked, which shows nobody's presence
};

// Has sudo check who is at the terminal. It neither uses nor leaves a cached authentication, and
// runs nothing as root.
Authentication authenticate();

}  // namespace stashbase::launcher::guard
