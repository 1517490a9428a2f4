#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "policy/request.h"
#include "policy/text.h"
#include "proxy/http/message.h"
#include "proxy/scrub/finder.h"
#include "proxy/secrets/aws_key.h"
#include "proxy/secrets/secret.h"

namespace stashbase::proxy {

struct BoundSecret {
  std::string name;
  std::size_t policy_index = 0;  // in Policy::secrets()
  std::string placeholder;
  std::string header;          // lower case; if set, the only header that may carry it
  std::string value_template;  // if set, the only form of that header, with "{value}" in it
  Secret value;
  std::string query;        // if set, a query parameter that may carry it
  std::string path_prefix;  // if set, it may follow this at the start of the path, to end a segment
  bool signs = false;       // it is an AWS key (see aws_key.h), which signs and is never sent
};

// What must be kept from the agent: the value, or each part of an AWS key.
std::vector<std::string_view> parts_of(const BoundSecret& secret);

// Why `value` cannot travel in a header, or empty. The reason holds nothing of the value.
std::string_view header_problem(const Secret& value);

// Finds placeholders in credential headers, and swaps them for their secrets.
class Credentials {
 public:
  // A placeholder in a request.
  struct Place {
    static constexpr std::size_t kTarget = SIZE_MAX;
    static constexpr std::size_t kSignature = SIZE_MAX - 1;  // it is the key of an AWS signature
    std::size_t field;                                       // or one of those
    std::size_t secret;
    bool in_basic;
  };

  explicit Credentials(std::vector<BoundSecret> secrets);

  // Fills in the request's `secrets` and `other_credential`, and `places`. It reads no secret.
  void find(const Head& head, policy::Request& request, std::vector<Place>& places) const;
  // For a request that the policy has allowed.
  void inject(Head& head, const std::vector<Place>& places);
  // Returns whether the value is a new one. Earlier values are still scrubbed.
  bool replace(std::string_view name, Secret value);
  // Knows every form in which a secret has left or can come back.
  Finder& finder();
  aws::SigningKeys& signing_keys() { return signing_keys_; }

  const std::vector<BoundSecret>& secrets() const { return secrets_; }
  bool is_credential_header(std::string_view name) const;
  // The secret whose placeholder is somewhere in `text`, or null.
  const BoundSecret* mentioned_in(std::string_view text) const;

 private:
  class Search;
  using Header = policy::TextMap<bool>::value_type;

  // Returns the field of the header that is signed with the placeholder, or one that no header has.
  std::size_t find_signature(const Head& head, policy::Request& request,
                             std::vector<Place>& places) const;

  std::vector<BoundSecret> secrets_;
  policy::TextMap<std::size_t> by_placeholder_;
  // By name, whether it is a usual one, as opposed to one that only a secret's `header` names.
  policy::TextMap<bool> headers_;
  std::vector<std::size_t> in_target_;  // the secrets that have opted in
  std::optional<std::size_t> signer_;
  aws::SigningKeys signing_keys_;
  Finder finder_;
  std::size_t secrets_in_finder_ = 0;
  std::set<std::string, std::less<>> basic_values_;
};

}  // namespace stashbase::proxy
