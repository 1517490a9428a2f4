#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "policy/api/facts.h"
#include "policy/host.h"
#include "policy/path.h"

namespace stashbase::policy {

// The facts that a decision rests on. It holds no secret.
struct Request {
  Authority authority;
  // Upper case. First the request's own method, then each that an override asks for.
  std::vector<std::string> methods;
  std::string path;  // as sent, without the query
  PathReadings readings;
  // Secrets whose placeholders are in credential headers, as indexes into Policy::secrets().
  std::vector<std::size_t> secrets;
  // Whether it carries a credential that is not one of our placeholders.
  bool other_credential = false;
  std::size_t credential_parameters = 0;  // in its query
  // Whether it would leave this machine unencrypted.
  bool cleartext = false;
  Facts facts;  // from an Inspection

  // Forgets all but the authority.
  void clear();
  // Starts over from a method and a target ("/path?query"). Returns false, for a request that must
  // be refused, if either is malformed. Buffers are reused from one request to the next.
  bool assign(const Authority& to, std::string_view method, std::string_view target);
  // Notes a header that makes some servers act on another method. Returns false, for a request that
  // must be refused, if the method is malformed or the header names another path.
  bool read_header(std::string_view name, std::string_view value);
  bool add_method(std::string_view method);
};

// Whether a query parameter of this name, in lower case, usually holds a key.
bool is_credential_parameter(std::string_view name);
// Whether read_header() looks at a header of this name.
bool affects_routing(std::string_view name);

// Whether `text` is a token as HTTP defines it: a valid method or header name.
bool is_token(std::string_view text);

}  // namespace stashbase::policy
