#include "proxy/scrub/coding.h"

#include "policy/text.h"

namespace stashbase::proxy {

std::unique_ptr<Decoder> new_decoder(std::string_view coding, bool by_block) {
  const std::string name = policy::lowered(coding);
  if (name == "gzip" || name == "x-gzip" || name == "deflate") return new_deflate_decoder(by_block);
  if (name == "br") return new_brotli_decoder();
  if (name == "zstd") return new_zstd_decoder();
  return nullptr;
}

}  // namespace stashbase::proxy
